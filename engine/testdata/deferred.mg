# A deferred predicate may recurse, and may be negated.
# query: out(N, F)
# want: 3 6
# want: 5 120
Decl factorial(N, F) descr [mode("+", "-"), deferred()].
Decl even(N) descr [mode("+"), deferred()].
factorial(0, 1).
factorial(N, F) :- N > 0, factorial(fn:minus(N, 1), G), F = fn:mult(N, G).
even(N) :- fn:mod(N, 2) = 0.
n(3). n(4). n(5).
out(N, F) :- factorial(N, F), !even(N), n(N).
