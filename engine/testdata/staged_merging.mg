# Each round has negation, an aggregate and plain recursion. Outside the cycle only the last round shows.
# query: class(R, P, C)
# want: 2 1 1
# want: 2 2 1
# want: 2 3 1
# want: 2 4 1
# want: 2 9 9
rounds(10).
Decl class(Round, Pointer, Class) descr [staged(Round, "rounds")] bound [/number, /number, /number].
pointer(1). pointer(2). pointer(3). pointer(4). pointer(9).
edge(1, 3). edge(2, 4). edge(3, 4).
meets(A, B) :- edge(A, B).
meets(A, B) :- edge(B, A).
class(0, P, P) :- pointer(P).
joins(R, C, Least) :- class(R, P, C), meets(P, Q), class(R, Q, D), D < C |> do fn:group_by(C, R), let Least = fn:min(D).
became(R, C, C) :- class(R, _, C), !joins(R, C, _).
became(R, C, Root) :- joins(R, C, D), became(R, D, Root).
class(Next, P, D) :- class(R, P, C), became(R, C, D), Next = fn:plus(R, 1).
