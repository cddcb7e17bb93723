# An unknown predicate gets its place, its line and a suggestion.
# query: out(X)
# error: error-misspelt.mg:6:11: unknown predicate egde; did you mean edge\?
# error: (?m)^    out\(X\) :- egde\(X, _\)\.\n {14}\^
edge(1, 2).
out(X) :- egde(X, _).
