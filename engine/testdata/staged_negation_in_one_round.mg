# query: p(_, X)
# error: :6:21: a predicate depends on its own negation: q needs p needs q
Decl p(Round, X) descr [staged(Round, 5)].
p(0, 1).
p(R, X) :- q(R, X).
q(R, 2) :- p(R, 1), !p(R, 2).
