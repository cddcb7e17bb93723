# query: total(N)
# want: 12
Decl score(Round, Who, N) descr [staged(Round, 2, /fixed)].
score(0, /a, 1). score(0, /b, 2).
who(/a). who(/b).
score(Next, W, Sum) :- who(W), score(R, Other, N), Next = fn:plus(R, 1) |> do fn:group_by(Next, W), let Sum = fn:sum(N).
total(Sum) :- score(_, W, N) |> do fn:group_by(), let Sum = fn:sum(N).
