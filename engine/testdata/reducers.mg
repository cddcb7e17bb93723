# Reducers whose result depends on order take rows in printing order.
# query: out(All, Distinct, Any, Map, Mean, Large)
# want: [1, 1, 4] [1, 4] 1 [/a: 1, /b: 1, /c: 4] 2 6000000000
v(/c, 4). v(/a, 1). v(/b, 1).
out(L, D, A, M, Mean, S) :- v(K, X), Big = fn:mult(X, 1000000000) |> do fn:group_by(),
  let L = fn:collect(X), let D = fn:collect_distinct(X), let A = fn:pick_any(X),
  let M = fn:collect_to_map(K, X), let Mean = fn:avg(X), let S = fn:sum(Big).
