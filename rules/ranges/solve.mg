# Evaluates the graph. A round sets some of the solver's own nodes, and evaluates what depends on them.
#
# If a loop does not hold, the next round widens it. If all hold, every range is true: the next round narrows the
# summaries and cuts dead edges, and the loops that depend on those start again from nothing.

# The node is evaluated again in this round. The first round evaluates all.
Decl stale(Round, Node) descr [private(), staged(Round, "most_rounds")] bound [/number, /vertex].

# Each range that a node has had in an earlier round, and the rounds whose range has been replaced.
Decl history(Round, Node, Since, Range) descr [private()] bound [/number, /vertex, /number, /range].
Decl replaced(Round, Node, Since) descr [private()] bound [/number, /vertex, /number].

# All loops held in the round before, for the Count-th time.
Decl refining(Round, Count) descr [private()] bound [/number, /number].

# The node changed before the Count-th refinement, and after the one before that.
Decl touched(Round, Count, Node) descr [private()] bound [/number, /number, /vertex].

# The answer: a node's last range.
Decl node_range(Node, Range) descr [private()] bound [/vertex, /range].

# A range that is a node.
Decl literal(Range) descr [private()] bound [/range].

first_round(0, /yes).

literal(Range) :- step(_, _, _, Range, _), :match_field(Range, /bits, _).
literal(Range) :- step(_, _, _, _, Range), :match_field(Range, /bits, _).
literal(Range) :- own_node(_, Range), :match_field(Range, /bits, _).
literal(Range) :- full_range(_, Range).
literal(/nothing).
literal(/anything).

renewed(R, Node, Since, Range) :- stale(R, Node), known(R, Node, Range), history(R, Node, Since, Old), Old != Range, !replaced(R, Node, Since).

history(Next, Node, R, Range) :- first_round(R, _), known(R, Node, Range), Next = fn:plus(R, 1).
history(Next, Node, R, Range) :- renewed(R, Node, _, Range), Next = fn:plus(R, 1).
history(Next, Node, Since, Range) :- history(R, Node, Since, Range), Next = fn:plus(R, 1).

replaced(Next, Node, Since) :- renewed(R, Node, Since, _), Next = fn:plus(R, 1).
replaced(Next, Node, Since) :- replaced(R, Node, Since), Next = fn:plus(R, 1).

node_range(Node, Range) :- history(_, Node, Since, Range), !replaced(_, Node, Since).

# One pass over the graph, or over its stale nodes.

stale(R, Node) :- stale(R, A), step(Node, _, _, A, _).
stale(R, Node) :- stale(R, B), step(Node, _, _, _, B).

pending(R, Node, Operation, Bits, A, B) :- stale(R, Node), step(Node, Operation, Bits, A, B), !closed_gate(R, Node, _).
pending(R, Node, Operation, Bits, /nothing, B) :- gated(R, Node, /left, Operation, Bits, _, B), !closed_gate(R, Node, /right).
pending(R, Node, Operation, Bits, A, /nothing) :- gated(R, Node, /right, Operation, Bits, A, _), !closed_gate(R, Node, /left).
pending(R, Node, Operation, Bits, /nothing, /nothing) :- gated(R, Node, /left, Operation, Bits, _, _), closed_gate(R, Node, /right).

gated(R, Node, Side, Operation, Bits, A, B) :- stale(R, Node), closed_gate(R, Node, Side), step(Node, Operation, Bits, A, B).

kept(R, A) :- pending(R, _, _, _, A, _), !stale(R, A).
kept(R, B) :- pending(R, _, _, _, _, B), !stale(R, B).

known(0, Range, Range) :- literal(Range).
known(R, Node, Range) :- kept(R, Node), history(R, Node, Since, Range), !replaced(R, Node, Since).
known(R, Node, Range) :- asks(R, Node, Operation, Bits, Left, Right), answer(R, Operation, Bits, Left, Right, Range).
known(R, Node, Range) :- asks(R, Node, Operation, Bits, Left, Right), answered(R, Operation, Bits, Left, Right, Range).

asks(0, Node, Operation, Bits, Left, Right) :- step(Node, Operation, Bits, A, B), !closed_gate(0, Node, _), known(0, A, Left), known(0, B, Right).
asks(R, Node, Operation, Bits, Left, Right) :- pending(R, Node, Operation, Bits, A, B), known(R, A, Left), known(R, B, Right).

question(R, Operation, Bits, Left, Right) :- asks(R, _, Operation, Bits, Left, Right), !answered(R, Operation, Bits, Left, Right, _).

answered(Next, Operation, Bits, Left, Right, Range) :- answer(R, Operation, Bits, Left, Right, Range), Next = fn:plus(R, 1).
answered(Next, Operation, Bits, Left, Right, Range) :- answered(R, Operation, Bits, Left, Right, Range), Next = fn:plus(R, 1).

# Loops.

watched(Node, Node) :- loop(Node, _, _, _).
watched(Back, Node) :- loop(Node, _, _, Back).

recheck(Next, Node) :- first_round(R, _), loop(Node, _, _, _), Next = fn:plus(R, 1).

# A loop that starts from the full range holds.
recheck(Next, Node) :- stale(R, Part), watched(Part, Node), !restart(R, /anything), Next = fn:plus(R, 1).

checked(R, Assumed, Bits, Held, Came) :-
  recheck(R, Node), loop(Node, Bits, Assumed, Back), history(R, Node, Since, Held), !replaced(R, Node, Since),
  history(R, Back, BackSince, Came), !replaced(R, Back, BackSince), Came != /nothing .

covers(R, Held, Came) :-
  checked(R, _, _, Held, Came),
  :match_field(Held, /least, Least), :match_field(Came, /least, OwnLeast), Least <= OwnLeast,
  :match_field(Held, /most, Most), :match_field(Came, /most, OwnMost), OwnMost <= Most,
  :match_field(Held, /low, Low), :match_field(Came, /low, OwnLow), :unsigned:le(Low, OwnLow),
  :match_field(Held, /high, High), :match_field(Came, /high, OwnHigh), :unsigned:le(OwnHigh, High).

broken(R, Assumed, Bits, Held, Came) :- checked(R, Assumed, Bits, Held, Came), !covers(R, Held, Came).

widenings(0, 0).
widenings(Next, More) :- widening(R, Count), More = fn:plus(Count, 1), Next = fn:plus(R, 1).
widenings(Next, 0) :- widenings(R, _), !widening(R, _), Next = fn:plus(R, 1).

widening(R, Count) :- widenings(R, Count), broken(R, _, _, _, _).

stale(R, Assumed) :- broken(R, Assumed, _, _, _).
asks(R, Assumed, /widen, Bits, Held, Came) :- broken(R, Assumed, Bits, Held, Came), !restart(R, _).

# Every loop that a change can reach starts again: from nothing, or at last from the full range.
restart(R, /nothing) :- refining(R, _).
restart(R, /anything) :- widening(R, Count), most_widenings(Most), Count >= Most.

stale(R, Assumed) :- restart(R, _), stale(R, Part), watched(Part, Node), loop(Node, _, Assumed, _).

known(0, Assumed, /nothing) :- loop(_, _, Assumed, _).
known(R, Assumed, /nothing) :- restart(R, /nothing), stale(R, Assumed), loop(_, _, Assumed, _).
known(R, Assumed, Range) :- restart(R, /anything), stale(R, Assumed), loop(_, Bits, Assumed, _), full_range(Bits, Range).

# Summaries.

refinements(0, 0).
refinements(Next, More) :- refining(R, Count), More = fn:plus(Count, 1), Next = fn:plus(R, 1).
refinements(Next, Count) :- refinements(R, Count), !refining(R, _), Next = fn:plus(R, 1).

period(R, Count) :- refinements(R, Count), !refining(R, _).
period(R, More) :- refining(R, Count), More = fn:plus(Count, 1).

busy(Next, 0) :- first_round(R, _), Next = fn:plus(R, 1).
busy(Next, Count) :- period(R, Count), stale(R, _), Next = fn:plus(R, 1).
busy(Next, Count) :- period(R, Count), newly_halting(R, _), Next = fn:plus(R, 1).
busy(Next, 0) :- first_round(R, _), Next = fn:plus(R, 1).

refining(R, Count) :- busy(R, Count), !widening(R, _), most_refinements(Most), Count < Most.

touched(Next, Count, Node) :- period(R, Count), Count > 0, renewed(R, Node, _, _), Next = fn:plus(R, 1).
touched(Next, Count, Node) :- touched(R, Count, Node), Next = fn:plus(R, 1).

# At first, only what is given as a constant is known.
varies(Summary) :- contribution(Summary, Node, _), !literal(Node).
unbounded(Summary) :- full_range(_, Range), contribution(Summary, Range, _).

offered(0, Summary, Range) :- contribution(Summary, Range, _), !varies(Summary), Range != /nothing .
offered(0, Summary, Range) :- initially(Summary, Range), !varies(Summary).

review(R, Summary) :- refining(R, 0), varies(Summary), !unbounded(Summary).
review(R, Summary) :- refining(R, Count), touched(R, Count, Node), contribution(Summary, Node, _).
review(R, Summary) :- refining(R, _), newly_dead(R, B), contribution(Summary, _, B).

offered(R, Summary, Range) :- review(R, Summary), initially(Summary, Range).
offered(R, Summary, Range) :-
  review(R, Summary), contribution(Summary, Node, B), !dead_block(R, B), history(R, Node, Since, Range), !replaced(R, Node, Since), Range != /nothing .

# Flipping the top bit puts unsigned numbers in signed order.
offered_ends(R, Summary, Bits, Least, Most, Low, High) :-
  offered(R, Summary, Range), :match_field(Range, /bits, Bits), :match_field(Range, /least, Least), :match_field(Range, /most, Most),
  :match_field(Range, /low, OwnLow), :match_field(Range, /high, OwnHigh), extent(/signed, 64, Top, _),
  Low = fn:bit:xor(OwnLow, Top), High = fn:bit:xor(OwnHigh, Top).

outermost(R, Summary, Bits, Least, Most, Low, High) :-
  offered_ends(R, Summary, Bits, A, B, C, D)
  |> do fn:group_by(R, Summary, Bits), let Least = fn:min(A), let Most = fn:max(B), let Low = fn:min(C), let High = fn:max(D).

hull(R, Summary, Range) :-
  outermost(R, Summary, Bits, Least, Most, Low, High), extent(/signed, 64, Top, _),
  Range = {/bits: Bits, /least: Least, /most: Most, /low: fn:bit:xor(Low, Top), /high: fn:bit:xor(High, Top)}.

changed(R, Summary, Range) :- hull(R, Summary, Range), history(R, Summary, Since, Old), Old != Range, !replaced(R, Summary, Since).

stale(R, Summary) :- changed(R, Summary, _).

known(0, Summary, Range) :- hull(0, Summary, Range).
known(0, Summary, Range) :- summary(Summary, Bits), !hull(0, Summary, _), full_range(Bits, Range).
known(R, Summary, Range) :- changed(R, Summary, Range).
