# Immediate dominators, and the loops and merges that follow from them.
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

edge(From, To) :- block_edge(From, To), reachable_block(From).

# The first tree.

outermost(B, First, Last) :-
  block_edge(From, B), block_rank(From, Rank), block_rank(B, Later), Rank < Later
  |> do fn:group_by(B), let First = fn:min(From), let Last = fn:max(From).

parent(B, A) :- outermost(B, A, A).
parent(B, A) :- climbing(B, A, A).

climbing(B, X, Y) :- outermost(B, X, Y), X != Y.
climbing(B, A, Y) :- climbing(B, X, Y), X != Y, block_rank(X, XRank), block_rank(Y, YRank), XRank >= YRank, parent(X, A).
climbing(B, X, A) :- climbing(B, X, Y), block_rank(X, XRank), block_rank(Y, YRank), XRank < YRank, parent(Y, A).

level(Entry, 0) :- basic_block(Entry, _, 0).
level(B, Deeper) :- level(A, Level), parent(B, A), Deeper = fn:plus(Level, 1).

# Refutation.

candidate(B, Level, A) :- parent(B, A), level(A, Level).
candidate(B, Level, Above) :- refuted(B, A), parent(A, Above), level(Above, Level).

# A block on some way to B, which B's immediate dominator dominates.
on_the_way(B, Level, From) :- edge(From, B), From != B, !parent(B, From), level(From, Level).
on_the_way(B, Level, A) :- passed(B, X), candidate(X, Level, A), A != B.

highest_predecessor(B, Least) :- edge(From, B), !outermost(B, From, From), level(From, Level) |> do fn:group_by(B), let Least = fn:min(Level).

refuted(B, A) :- candidate(B, Level, A), highest_predecessor(B, Least), Least < Level.

# It is not that dominator itself.
passed(B, X) :- on_the_way(B, Level, X), level(B, Own), Level >= Own.
passed(B, X) :- on_the_way(B, Level, X), candidate(B, Level, A), X != A.
passed(B, A) :- refuted(B, A).

refuted(B, A) :- on_the_way(B, Level, X), candidate(B, Level, A), X != A.
refuted(B, A) :- on_the_way(B, Level, _), Below = fn:plus(Level, 1), candidate(B, Below, A), Level = fn:minus(Below, 1).

immediate_dominator(A, B) :- candidate(B, _, A), !refuted(B, A).

block_dominates(B, B) :- reachable_block(B).
block_dominates(A, B) :- block_dominates(A, Parent), immediate_dominator(Parent, B).

merge_frontier(From, B) :- edge(From, B), !immediate_dominator(From, B).
merge_frontier(A, B) :- merge_frontier(X, B), immediate_dominator(A, X), !immediate_dominator(A, B).

# The child of B's immediate dominator that dominates X.
branch(B, X, X) :- merge_frontier(X, B), immediate_dominator(A, B), immediate_dominator(A, X).
branch(B, X, Child) :- branch(B, A, Child), immediate_dominator(A, X), merge_frontier(X, B).

back_edge(From, B) :- branch(B, From, B), block_edge(From, B).

# A loop with several entrances is a cycle among such children. It is cut where it goes up the text.
sibling_edge(Child, B) :- branch(B, From, Child), block_edge(From, B), Child != B.
upward(Child, B) :- sibling_edge(Child, B), B < Child.

# Where many children are jumped up to, one search serves for all, and may cut more than it must.
jumped_to(A, B) :- upward(_, B), immediate_dominator(A, B).
jumps(A, Count) :- jumped_to(A, B) |> do fn:group_by(A), let Count = fn:count().

search(B, B) :- jumped_to(A, B), jumps(A, Count), most_searches(Most), Count <= Most.
search(B, A) :- jumped_to(A, B), jumps(A, Count), most_searches(Most), Count > Most.

leads(Search, B) :- search(B, Search).
leads(Search, Further) :- leads(Search, Child), sibling_edge(Child, Further).

crossing_edge(From, B) :- upward(Child, B), search(B, Search), leads(Search, Child), branch(B, From, Child), block_edge(From, B).

sole_entrance(From, B) :- immediate_dominator(From, B), !sibling_edge(_, B).

forward_edge(From, To) :- edge(From, To), !back_edge(From, To), !crossing_edge(From, To).
