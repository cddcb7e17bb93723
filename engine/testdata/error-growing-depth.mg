# query: t(X)
# error: fn:struct fails: its result would be nested more than
t(1).
t({/in: X}) :- t(X).
