# query: p(0, X)
# warning: a query sees only the last round of p, which is 2; write _ for the round
Decl p(Round, X) descr [staged(Round, 2, /fixed)].
p(0, 0).
p(Next, Y) :- p(R, X), Y = fn:plus(X, 1), Next = fn:plus(R, 1).
