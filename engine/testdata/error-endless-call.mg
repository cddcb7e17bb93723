# Endless calls of a deferred predicate are an error, not a crash.
# query: out(Y)
# error: nested more than 10000 deep
Decl up(X, Y) descr [mode("+", "-"), deferred()].
up(X, Y) :- up(fn:plus(X, 1), Y).
out(Y) :- up(0, Y).
