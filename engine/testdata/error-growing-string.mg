# query: r(X)
# error: fn:string:replace.* longer than the limit
r("aaaa").
r(Y) :- r(X), Y = fn:string:replace(X, "a", X, -1).
