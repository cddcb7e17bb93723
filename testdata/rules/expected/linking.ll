; query: calls(I, F), module_symbol(F, _, _, _, State)
; input: linked.ll

declare void @once()
declare void @nowhere()
declare void @hidden()

@alias = alias void (), ptr @own

define internal void @own() {
  ret void
}

define void @caller(ptr %unknown) {
  call void @own() ; want @own /defined
  call void @alias() ; want @own /defined
  call void @once() ; want @once /defined
  call void @nowhere() ; want @nowhere /declared
  call void @hidden() ; want @hidden /declared
  call void %unknown()
  ret void
}
