# A package prefixes its predicates.
# query: graph.reaches(1, X)
# want: 2
# want: 3
Package graph!
edge(1, 2). edge(2, 3). edge(4, 1).
reaches(X, Y) :- edge(X, Y).
reaches(X, Z) :- edge(X, Y), reaches(Y, Z).
