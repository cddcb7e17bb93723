# query: s(X)
# error: :4:15: 1.5 < 2.* fails: it takes integers; compare floats with :float:lt
n(1.5).
s(X) :- n(X), X < 2.0 .
