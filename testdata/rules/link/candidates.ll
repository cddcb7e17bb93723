; query: may_call(I, F), module_symbol(F, _, Name, _, /defined) |> do fn:group_by(I, Name), let Definitions = fn:count()
; input: linked.ll
; input: copy.ll

declare void @twice()

@chosen = internal ifunc void (), ptr @pick

define internal void @fast() {
  ret void
}

define internal void @slow() {
  ret void
}

define internal ptr @pick(i1 %modern) {
  %f = select i1 %modern, ptr @fast, ptr @slow
  ret ptr %f
}

define void @caller() {
  call void @twice() ; want twice 2
  call void @chosen() ; want fast 1 | slow 1
  ret void
}
