# A row outside its Decl names the rule that gave it.
# query: out(X)
# error: error-bound.mg:7:1: out\("two"\) breaks the Decl at .*:5:1: X must be a /number
#
Decl out(X) bound [/number].
v(1). v("two").
out(X) :- v(X).
