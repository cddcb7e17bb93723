# The loops and merges that follow from the dominators.

# An edge that is not from its target's immediate dominator, A, is from below a child of A.

leaves(From, B, A) :- block_edge(From, B), immediate_dominator(A, B), From != A, reachable_block(From).

below(A, From) :- leaves(From, _, A).
below(A, Above) :- below(A, X), immediate_dominator(Above, X), Above != A.

branch(A, X, X) :- below(A, X), immediate_dominator(A, X).
branch(A, X, Child) :- branch(A, Above, Child), immediate_dominator(Above, X), below(A, X).

side_edge(From, B, Child) :- leaves(From, B, A), branch(A, From, Child).

back_edge(From, B) :- side_edge(From, B, B).

sibling_edge(Child, B) :- side_edge(_, B, Child), Child != B.

# Frontiers. Where a child leads to many siblings, it answers for the blocks below it, or a ladder of jumps would be quadratic.

siblings(Child, Count) :- sibling_edge(Child, B) |> do fn:group_by(Child), let Count = fn:count().
wide(Child) :- siblings(Child, Count), widest_frontier(Most), Count > Most.

frontier_holder(X, Child) :- wide(Child), branch(_, X, Child), X != Child.

merge_frontier(From, B) :- side_edge(From, B, Child), !wide(Child).
merge_frontier(Child, B) :- wide(Child), side_edge(_, B, Child).
merge_frontier(A, B) :- merge_frontier(X, B), immediate_dominator(A, X), !immediate_dominator(A, B).

# A loop with several entrances is a cycle among the children of one block. It is cut where it goes up the text.
upward(Child, B) :- sibling_edge(Child, B), B < Child.

# Where many children are jumped up to, one search serves for all, and may cut more than it must.
jumped_to(A, B) :- upward(_, B), immediate_dominator(A, B).
jumps(A, Count) :- jumped_to(A, B) |> do fn:group_by(A), let Count = fn:count().

search(B, B) :- jumped_to(A, B), jumps(A, Count), most_searches(Most), Count <= Most.
search(B, A) :- jumped_to(A, B), jumps(A, Count), most_searches(Most), Count > Most.

leads(Search, B) :- search(B, Search).
leads(Search, Further) :- leads(Search, Child), sibling_edge(Child, Further).

crossing_edge(From, B) :- upward(Child, B), search(B, Search), leads(Search, Child), side_edge(From, B, Child).

sole_entrance(From, B) :- immediate_dominator(From, B), !sibling_edge(_, B).

forward_edge(From, To) :- block_edge(From, To), reachable_block(From), !back_edge(From, To), !crossing_edge(From, To).
