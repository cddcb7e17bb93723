# query: s(S)
# error: :4:1: fn:sum fails: 1.5 is a float, not an integer; use fn:float:sum
n(1.5).
s(S) :- n(X) |> do fn:group_by(), let S = fn:sum(X).
