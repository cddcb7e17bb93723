# Built-in predicates may be negated, with wildcards for their outputs.
# query: out(X)
# want: "b"
v("ab"). v("b"). v({/size: 1}).
out(X) :- v(X), !:string:starts_with(X, "a"), !:match_field(X, /size, _).
