# Lists, maps, structs and pairs are built and taken apart in any order.
# query: out(Member, Entry, Field, First, Rest)
# want: 1 "one" 7 /x [2]
# want: 2 "two" 7 /x [2]
item([1, 2], [1: "one", 2: "two"], {/size: 7}, fn:pair(/x, /y)).
out(M, E, F, A, R) :-
  :match_entry(Map, M, E), :match_field(S, /size, F), :list:member(M, L), :match_pair(P, A, _),
  :match_cons(L, _, R), item(L, Map, S, P).
