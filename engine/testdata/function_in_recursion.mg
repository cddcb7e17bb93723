# Added functions and tests in a recursion, negated, and with the result bound.
# query: kept(X)
# want: -1
# want: 255
# want: 65535
# want: 4294967295
ones(255, 8).
ones(Y, M) :- ones(X, N), N < 64, Y = fn:bit:or(X, fn:bit:shl(X, N)), M = fn:mult(N, 2).
ones(254, 64).
kept(X) :- ones(X, _), :unsigned:lt(7, X), !:unsigned:le(X, 3), 1 = fn:bit:and(X, 1).
