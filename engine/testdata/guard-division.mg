# A function fails only where the other premises hold, wherever they stand.
# query: out(X, Y)
# want: 2 2
a(0). a(2). nonzero(2).
out(X, Y) :- a(X), Y = fn:div(4, X), Y > 0, nonzero(X).
