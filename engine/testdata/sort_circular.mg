# query: p(X)
# error: the sort /. is one of its own alternatives
Decl a(X) descr [sort()] bound [/b].
Decl b(X) descr [sort()] bound [/number] bound [/a].
Decl p(X) bound [/a].
p(1).
