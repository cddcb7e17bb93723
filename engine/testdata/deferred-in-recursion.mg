# A deferred predicate sees the rows that its caller's recursion adds.
# query: out(X)
# want: 1
# want: 2
# want: 3
Decl follows(X) descr [mode("+"), deferred()].
follows(X) :- X > 0, out(fn:minus(X, 1)).
n(2). n(3). n(5).
out(1).
out(X) :- n(X), follows(X).
