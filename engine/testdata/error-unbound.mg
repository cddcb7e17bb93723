# A variable that only a negation mentions has no value.
# query: out(X)
# error: error-unbound.mg:5:17: Y never gets a value
a(1). b(1, 2).
out(X) :- a(X), !b(X, Y).
