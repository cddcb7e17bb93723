# The steps of a join. Its inputs are taken one after another: those that enter its block, and apart from them those
# that come round a loop.

# A step that takes its /left or its /right operand only if control can pass along the edge.
Decl gate(Node, Side, From, To) descr [private(), whole()] bound [/vertex, /name, /block, /block].

# A join at the head of a loop. Assumed is what the solver takes to come round, and Back is what then does.
Decl loop(Node, Bits, Assumed, Back) descr [private()] bound [/vertex, /number, /vertex, /vertex].

join_block(B) :- join_input(_, _, B, _, _).

side(From, B, /entering) :- join_block(B), forward_edge(From, B).
side(From, B, /returning) :- back_edge(From, B), join_block(B).
side(From, B, /returning) :- crossing_edge(From, B), join_block(B).

predecessor(B, Side, Stretch, From) :- side(From, B, Side), basic_block(From, _, Index), stretch_length(Length), Stretch = fn:div(Index, Length).

near(B, Side, From, Nearest) :-
  predecessor(B, Side, Stretch, From), predecessor(B, Side, Stretch, Earlier), Earlier < From
  |> do fn:group_by(B, Side, From), let Nearest = fn:max(Earlier).
stretch(B, Side, Stretch, First, Last) :-
  predecessor(B, Side, Stretch, From) |> do fn:group_by(B, Side, Stretch), let First = fn:min(From), let Last = fn:max(From).
far(B, Side, From, Nearest) :-
  stretch(B, Side, Stretch, From, End), stretch(B, Side, Earlier, Start, Last), Earlier < Stretch
  |> do fn:group_by(B, Side, From), let Nearest = fn:max(Last).

follows(B, From, Earlier) :- near(B, _, From, Earlier).
follows(B, From, Earlier) :- far(B, _, From, Earlier).

last(B, Side, From) :- stretch(B, Side, _, _, From), !follows(B, _, From).

comes_round(B, Node, Bits, From) :- last(B, /returning, From), join_input(Node, Bits, B, From, _).

# The hull of the inputs up to one. For the first it is that input, and if nothing comes round, for the last the join itself.
# Guards are joined only as they enter. A phi with one input is a copy, and no join.

ends_join(B, From, Node) :- last(B, /entering, From), join_input(Node, _, B, From, _), !comes_round(B, Node, _, _).

so_far(Node, B, From, Input) :- join_input(Node, _, B, From, Input), !follows(B, From, _).
so_far(Node, B, From, Node) :- ends_join(B, From, Node).
so_far(Node, B, From, Partial) :- follows(B, From, _), join_input(Node, _, B, From, _), !ends_join(B, From, Node), Partial = {/join: Node, /up_to: From}.

link(Partial, Bits, B, Earlier, Before, From, Input) :-
  follows(B, From, Earlier), join_input(Node, Bits, B, From, Input), so_far(Node, B, From, Partial), so_far(Node, B, Earlier, Before).

step(Partial, /hull, Bits, Before, Input) :- link(Partial, Bits, _, _, Before, _, Input).

gate(Partial, /left, Earlier, B) :- link(Partial, _, B, Earlier, _, _, _), !follows(B, Earlier, _).
gate(Partial, /right, From, B) :- link(Partial, _, B, _, _, From, _).

# What came round once every range was true is a summary, and so narrows the next widening.

header(Node, Bits, B, Round, Back, Proved) :-
  comes_round(B, Node, Bits, From), so_far(Node, B, From, Round), Back = {/back_to: Node}, Proved = {/proved_of: Node}.

summary(Proved, Bits) :- header(_, Bits, _, _, _, Proved).
contribution(Proved, Back, B) :- header(_, _, B, _, Back, Proved).

step(Back, /meet, Bits, Round, Proved) :- header(Node, Bits, B, Round, Back, Proved), !counter_bound(B, Node, _).
step(Back, /meet, Bits, {/counted: Node}, Proved) :- header(Node, Bits, B, _, Back, Proved), counter_bound(B, Node, _).
step({/counted: Node}, /meet, Bits, Round, Bound) :- header(Node, Bits, B, Round, _, _), counter_bound(B, Node, Bound).

sole_latch(Node, Back, From, B) :- comes_round(B, Node, _, From), !follows(B, From, _), header(Node, _, B, _, Back, _).

gate(Back, /left, From, B) :- sole_latch(_, Back, From, B).
gate(Node, /right, From, B) :- sole_latch(Node, _, From, B).

entry(B, Node, Entry) :- header(Node, _, B, _, _, _), last(B, /entering, From), so_far(Node, B, From, Entry).
entry(B, Node, /nothing) :- header(Node, _, B, _, _, _), !last(B, /entering, _).

step(Node, /hull, Bits, Entry, {/carried_to: Node}) :- header(Node, Bits, B, _, _, _), entry(B, Node, Entry).

# A counter that cannot wrap needs no widening.
step({/carried_to: Node}, Operation, Bits, Proved, Entry) :- rises(B, Node, Operation), header(Node, Bits, B, _, _, Proved), entry(B, Node, Entry).

widened(B, Node, Bits, Assumed, Back, Proved) :- header(Node, Bits, B, _, Back, Proved), !rises(B, Node, _), Assumed = {/assumed_of: Node}.

loop(Node, Bits, Assumed, Back) :- widened(_, Node, Bits, Assumed, Back, _).
step({/carried_to: Node}, /meet, Bits, Assumed, Proved) :- widened(_, Node, Bits, Assumed, _, Proved).
