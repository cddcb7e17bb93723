# query: p(X) |> do fn:group_by(), let N = fn:count()
# want: 4
Decl slot(Slot) descr [sort()] bound [/number] bound [fn:Singleton(/return)].
Decl path(Path) descr [sort()] bound [/slot] bound [fn:Pair(/string, /path)] bound [.Struct</at: /slot, opt /in: /path>].
Decl p(Path) bound [/path].
p(1). p(/return). p(fn:pair("a", fn:pair("b", /return))).
p({/at: 1, /in: 2}).
