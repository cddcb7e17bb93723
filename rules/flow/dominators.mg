# Immediate dominators.
#
# A block's dominators lie on any one path to it, and on the paths of any part of the graph. So they are among
# its ancestors in a first tree, where each block hangs from the common ancestor of two of its predecessors.
# The parent is the first candidate. A candidate is refuted by a way to the block that goes round it, and
# its own parent is then tried. Ways are traced through the candidates of other blocks, not block by block.

block_edge(From, To) :- successor(I, _, To), inst_block(I, From).

# Most blocks are reached by going down the text, and rank by their place in it. The others rank after those, by how far
# they are from them.

in_order(Entry) :- basic_block(Entry, _, 0).
in_order(To) :- in_order(From), block_edge(From, To), basic_block(From, _, Index), basic_block(To, _, Later), Index < Later.

Decl wavefront(Round, Block, Rank) descr [private(), staged(Round, "most_blocks")] bound [/number, /block, /number].

wavefront(0, To, Most) :- basic_block(To, _, _), !in_order(To), block_edge(From, To), in_order(From), most_blocks(Most).
wavefront(Next, To, Later) :-
  wavefront(R, From, Rank), block_edge(From, To), !in_order(To), !met(R, To, _), Later = fn:plus(Rank, 1), Next = fn:plus(R, 1).

met(R, B, Rank) :- wavefront(R, B, Rank).
met(Next, B, Rank) :- met(R, B, Rank), Next = fn:plus(R, 1).

block_rank(B, Index) :- in_order(B), basic_block(B, _, Index).
block_rank(B, Rank) :- met(_, B, Rank).

reachable_block(B) :- block_rank(B, _).

# The first tree.

outermost(B, First, Last) :-
  block_edge(From, B), block_rank(From, Rank), block_rank(B, Later), Rank < Later
  |> do fn:group_by(B), let First = fn:min(From), let Last = fn:max(From).

# Two blocks climb until they meet. Many climbs pass through one pair, and share the rest of the way.
climbs(B, B, X, Y) :- outermost(B, X, Y), X != Y.
climbs(X, Y, A, Y) :- climbs(_, _, X, Y), X != Y, block_rank(X, XRank), block_rank(Y, YRank), XRank >= YRank, parent(X, A).
climbs(X, Y, X, A) :- climbs(_, _, X, Y), block_rank(X, XRank), block_rank(Y, YRank), XRank < YRank, parent(Y, A).

common(X, Y, A) :- climbs(X, Y, A, A).
common(X, Y, A) :- climbs(X, Y, U, V), U != V, common(U, V, A).

parent(B, A) :- outermost(B, A, A).
parent(B, A) :- common(B, B, A).

# In most functions every edge comes from below its target's parent, and the first tree is the answer.

expected_below(A, From) :- block_edge(From, B), parent(B, A), From != A, reachable_block(From).
expected_below(A, Above) :- expected_below(A, X), block_rank(A, Least), block_rank(X, Rank), Rank > Least, parent(X, Above), Above != A.

doubtful(F) :- expected_below(A, X), block_rank(A, Least), block_rank(X, Rank), Rank <= Least, basic_block(X, F, _).
doubted(B) :- doubtful(F), basic_block(B, F, _).

# Refutation.

level(Entry, 0) :- doubtful(F), basic_block(Entry, F, 0).
level(B, Deeper) :- level(A, Level), parent(B, A), Deeper = fn:plus(Level, 1).

candidate(B, Level, A) :- parent(B, A), level(A, Level).
candidate(B, Level, Above) :- refuted(B, A), parent(A, Above), level(Above, Level).

# A block on some way to B, which B's immediate dominator dominates.
on_the_way(B, Level, From) :- block_edge(From, B), From != B, !parent(B, From), level(From, Level).
on_the_way(B, Level, A) :- passed(B, X), candidate(X, Level, A), A != B.

highest_predecessor(B, Least) :- block_edge(From, B), !outermost(B, From, From), level(From, Level) |> do fn:group_by(B), let Least = fn:min(Level).

refuted(B, A) :- candidate(B, Level, A), highest_predecessor(B, Least), Least < Level.

# It is not that dominator itself.
passed(B, X) :- on_the_way(B, Level, X), level(B, Own), Level >= Own.
passed(B, X) :- on_the_way(B, Level, X), candidate(B, Level, A), X != A.
passed(B, A) :- refuted(B, A).

refuted(B, A) :- on_the_way(B, Level, X), candidate(B, Level, A), X != A.
refuted(B, A) :- on_the_way(B, Level, _), Below = fn:plus(Level, 1), candidate(B, Below, A), Level = fn:minus(Below, 1).

immediate_dominator(A, B) :- parent(B, A), !doubted(B).
immediate_dominator(A, B) :- candidate(B, _, A), !refuted(B, A).

block_dominates(B, B) :- reachable_block(B).
block_dominates(A, B) :- block_dominates(A, Parent), immediate_dominator(Parent, B).
