# query: p(_, X)
# error: :5:12: this reads the last round of the cycle of p
Decl p(Round, X) descr [staged(Round, 5)].
p(0, 1).
last(X) :- p(_, X).
p(Next, Y) :- p(R, X), last(Y), Next = fn:plus(R, 1).
