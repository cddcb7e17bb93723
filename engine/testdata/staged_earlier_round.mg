# query: first(X)
# error: :5:13: outside its cycle, p has only its last round
Decl p(Round, X) descr [staged(Round, 5)].
p(0, 1).
first(X) :- p(0, X).
