# Dominators. Testing every pair of blocks would be quadratic. But a block's dominators lie on any
# one path to it, so only its ancestors in a spanning tree are tested.

forward_edge(From, To, Index) :-
  block_edge(From, To), basic_block(From, _, Index), basic_block(To, _, Later), Index < Later.

in_order(Entry) :- basic_block(Entry, _, 0).
in_order(To) :- in_order(From), forward_edge(From, To, _).

# The earliest predecessor keeps the tree shallow.
parent_index(To, First) :-
  forward_edge(From, To, Index), in_order(From) |> do fn:group_by(To), let First = fn:min(Index).

spanning_edge(From, To) :- parent_index(To, Index), forward_edge(From, To, Index).

# A block that only a jump backwards reaches keeps all its edges, which costs time but no precision.
spanning_edge(From, To) :- reachable_block(From), block_edge(From, To), !in_order(To).

ancestor(B, B) :- reachable_block(B).
ancestor(A, To) :- ancestor(A, From), spanning_edge(From, To).

# Some path reaches the block without passing this ancestor of it.
bypassed(A, To) :-
  block_edge(From, To), reachable_block(From), !spanning_edge(From, To), ancestor(A, To), A != To, !ancestor(A, From).
bypassed(A, To) :-
  block_edge(From, To), reachable_block(From), !in_order(To), ancestor(A, To), A != To, !ancestor(A, From).
bypassed(A, To) :- bypassed(A, From), block_edge(From, To), ancestor(A, To), A != To.

block_dominates(A, B) :- ancestor(A, B), !bypassed(A, B).

depth(B, Depth) :- block_dominates(A, B) |> do fn:group_by(B), let Depth = fn:count().

immediate_dominator(A, B) :- depth(B, Depth), block_dominates(A, B), depth(A, Above), Depth = fn:plus(Above, 1).
