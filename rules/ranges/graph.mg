# The graph that the other files build and solve.mg evaluates.

# A range is an interval in each view of the bits: signed from /least to /most, unsigned from /low to /high.
# /nothing is the range of what cannot happen, and /anything the full range of any width.
Decl range(Range) descr [sort(), private()]
  bound [.Struct</bits: /number, /least: /number, /most: /number, /low: /number, /high: /number>] bound [fn:Singleton(/nothing, /anything)].

# A node is a value of the program, a range that stands for itself, or a struct that says what it was made for.
Decl vertex(Node) descr [sort(), private()] bound [/value] bound [/range] bound [.Struct<>].

# A part of a block, or a way out of it: /inside is the block itself, a call what follows that call, a struct an arm of a
# select, a block the edge to it, and an outcome the return with that result.
Decl way(Which) descr [sort(), private()] bound [fn:Singleton(/inside)] bound [/inst] bound [.Struct</arm: /number, /of: /inst>] bound [/outcome].

# What a test came to. A switch comes to a block, and a call that might have ended the program has /returned.
Decl outcome(Outcome) descr [sort(), private()] bound [fn:Singleton(/true, /false, /returned)] bound [/block].

# The node's range is that of Operation on those of A and B. An operation with one operand has it twice.
Decl step(Node, Operation, Bits, A, B) descr [private()] bound [/vertex, /name, /number, /vertex, /vertex].

# The node is what all of its conjuncts allow.
Decl conjunct(Node, Bits, Part) descr [private()] bound [/vertex, /number, /vertex].

# The node of an instruction's operand, with the guards that hold there. A getelementptr's literals have none.
Decl argument(Inst, Index, Node) descr [private()] bound [/inst, /number, /vertex].

# The same for the operands that are no literals.
Decl variable_argument(Inst, Index, Node) descr [private()] bound [/inst, /number, /vertex].

Decl full_range(Bits, Range) descr [private()] bound [/number, /range].

# The ends of a view, for each width.
Decl extent(View, Bits, Min, Max) descr [private()] bound [/name, /number, /number, /number].

# The range of just 0, or just -1.
Decl point(Bits, Number, Range) descr [private()] bound [/number, /number, /range].

width(1).
width(Next) :- width(Bits), Bits < 64, Next = fn:plus(Bits, 1).

extent(/unsigned, Bits, 0, Max) :- width(Bits), Max = fn:bit:mask(Bits).
extent(/signed, Bits, Min, Max) :- width(Bits), Max = fn:bit:mask(fn:minus(Bits, 1)), Min = fn:bit:not(Max).

full_range(Bits, Range) :-
  extent(/signed, Bits, Least, Most), extent(/unsigned, Bits, Low, High),
  Range = {/bits: Bits, /least: Least, /most: Most, /low: Low, /high: High}.

point(Bits, N, Range) :-
  width(Bits), :list:member(N, [0, -1]), Signed = fn:bit:sext(N, Bits), Unsigned = fn:bit:zext(N, Bits),
  Range = {/bits: Bits, /least: Signed, /most: Signed, /low: Unsigned, /high: Unsigned}.

# Conjuncts are met one after another, in any fixed order.

ranked(Node, Rank) :- conjunct(Node, _, Part), Rank = [Part].
ends(Node, First, Last) :- ranked(Node, Rank) |> do fn:group_by(Node), let First = fn:least(Rank), let Last = fn:greatest(Rank).
previous(Node, Rank, Nearest) :-
  ranked(Node, Rank), ranked(Node, Earlier), Earlier != Rank, Earlier = fn:least(Earlier, Rank)
  |> do fn:group_by(Node, Rank), let Nearest = fn:greatest(Earlier).

so_far(Node, Rank, Part) :- ends(Node, Rank, Last), Rank != Last, :list:member(Part, Rank).
so_far(Node, Rank, Partial) :- previous(Node, Rank, _), !ends(Node, _, Rank), Partial = {/conjuncts_of: Node, /up_to: Rank}.
so_far(Node, Rank, Node) :- ends(Node, _, Rank).

step(Node, /meet, Bits, Part, /anything) :- ends(Node, Only, Only), conjunct(Node, Bits, Part).
step(Partial, /meet, Bits, Before, Part) :-
  previous(Node, Rank, Earlier), so_far(Node, Earlier, Before), so_far(Node, Rank, Partial), :list:member(Part, Rank), conjunct(Node, Bits, Part).
