# A breadth-first search. Nothing in the cycle reads depth, which still sees every round.
# query: depth(_, X, D)
# want: /a 0
# want: /b 1
# want: /c 1
# want: /d 2
Decl frontier(Round, Node) descr [staged(Round, 10)].
edge(/a, /b). edge(/a, /c). edge(/b, /c). edge(/c, /d). edge(/d, /a).
frontier(0, /a).
frontier(Next, Y) :- frontier(R, X), edge(X, Y), !seen(R, Y), Next = fn:plus(R, 1).
seen(R, X) :- frontier(R, X).
seen(Next, X) :- seen(R, X), Next = fn:plus(R, 1).
depth(R, X, R) :- frontier(R, X).
depth(fn:plus(R, 1), X, D) :- depth(R, X, D).
