# query: p(X)
# error: fn:unsigned:div\(1, 0\) fails: division by zero
n(0).
p(Y) :- n(X), Y = fn:unsigned:div(1, X).
