# query: t(N, _)
# error: fn:pair fails: its result would be too large
t(0, 1).
t(M, Y) :- t(N, X), N < 60, M = fn:plus(N, 1), Y = fn:pair(X, X).
