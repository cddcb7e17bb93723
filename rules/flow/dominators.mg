# Immediate dominators, and the loops and merges that follow from them.
#
# A block's dominators lie on any one path to it, so they are among its ancestors in a breadth-first tree.
# The parent is the first candidate. A candidate is refuted by a way to the block that goes round it, and
# its own parent is then tried. Ways are traced through the candidates of other blocks, not block by block.

block_edge(From, To) :- successor(I, _, To), inst_block(I, From).

Decl wavefront(Round, Block, Depth) descr [private(), staged(Round, "deepest_block")] bound [/number, /block, /number].

wavefront(0, Entry, 0) :- basic_block(Entry, _, 0).
wavefront(Next, To, Deeper) :-
  wavefront(R, From, Depth), block_edge(From, To), !met(R, To, _), Deeper = fn:plus(Depth, 1), Next = fn:plus(R, 1).

met(R, B, Depth) :- wavefront(R, B, Depth).
met(Next, B, Depth) :- met(R, B, Depth), Next = fn:plus(R, 1).

block_depth(B, Depth) :- met(_, B, Depth).

reachable_block(B) :- block_depth(B, _).

edge(From, To, Depth, ToDepth) :- block_edge(From, To), block_depth(From, Depth), block_depth(To, ToDepth).

parent(B, Depth, First) :-
  edge(From, B, Depth, Deeper), Depth < Deeper |> do fn:group_by(B, Depth), let First = fn:min(From).

candidate(B, Depth, A) :- parent(B, Depth, A).
candidate(B, Depth, Above) :- refuted(B, A), parent(A, Depth, Above).

# A block on some way to B, which B's immediate dominator dominates.
on_the_way(B, Depth, From) :- edge(From, B, Depth, _), From != B, !parent(B, Depth, From).
on_the_way(B, Depth, A) :- passed(B, X), candidate(X, Depth, A), A != B.

# It is not that dominator itself.
passed(B, X) :- on_the_way(B, Depth, X), block_depth(B, Own), Depth >= Own.
passed(B, X) :- on_the_way(B, Depth, X), candidate(B, Depth, A), X != A.
passed(B, A) :- refuted(B, A).

refuted(B, A) :- on_the_way(B, Depth, X), candidate(B, Depth, A), X != A.
refuted(B, A) :- on_the_way(B, Depth, _), Below = fn:plus(Depth, 1), candidate(B, Below, A), Depth = fn:minus(Below, 1).

immediate_dominator(A, B) :- candidate(B, _, A), !refuted(B, A).

block_dominates(B, B) :- reachable_block(B).
block_dominates(A, B) :- block_dominates(A, Parent), immediate_dominator(Parent, B).

merge_frontier(From, B) :- edge(From, B, _, _), !immediate_dominator(From, B).
merge_frontier(A, B) :- merge_frontier(X, B), immediate_dominator(A, X), !immediate_dominator(A, B).

# The child of B's immediate dominator that dominates X.
branch(B, X, X) :- merge_frontier(X, B), immediate_dominator(A, B), immediate_dominator(A, X).
branch(B, X, Child) :- branch(B, A, Child), immediate_dominator(A, X), merge_frontier(X, B).

back_edge(From, B) :- branch(B, From, B), block_edge(From, B).

# A loop with several entrances is a cycle among such children. It is cut where it goes up the text.
sibling_edge(Child, B) :- branch(B, From, Child), block_edge(From, B), Child != B.
upward(Child, B) :- sibling_edge(Child, B), basic_block(Child, _, Late), basic_block(B, _, Early), Early < Late.

leads(B, B) :- upward(_, B).
leads(B, Further) :- leads(B, Child), sibling_edge(Child, Further).

crossing_edge(From, B) :- upward(Child, B), leads(B, Child), branch(B, From, Child), block_edge(From, B).

forward_edge(From, To) :- edge(From, To, _, _), !back_edge(From, To), !crossing_edge(From, To).
