# A cycle that never settles ends at its limit, without what the next round would add.
# query: seen(R, N)
# want: 3 1
# want: 3 2
# want: 3 4
# want: 3 8
# warning: limit.mg:8:1: seen was still changing at its limit of 3 rounds
Decl seen(Round, N) descr [staged(Round, 3)].
seen(0, 1).
seen(Next, N) :- seen(R, N), Next = fn:plus(R, 1).
seen(Next, M) :- seen(R, N), M = fn:mult(N, 2), Next = fn:plus(R, 1).
