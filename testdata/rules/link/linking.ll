; query: calls(I, F), module_symbol(F, _, _, Linkage, State)
; input: linked.ll
; input: other_program.ll
; input: copy.ll

declare void @once()
declare void @nowhere()
declare void @hidden()
declare void @twice()
declare void @inlined()
declare void @only_weak()
declare void @beside_another_main()

@alias = alias void (), ptr @own

define internal void @own() {
  ret void
}

define weak void @overridden() {
  ret void
}

define void @main(ptr %unknown) {
  call void @own() ; want @own /internal /defined
  call void @alias() ; want @own /internal /defined
  call void @once() ; want @once /external /defined
  call void @nowhere() ; want @nowhere /external /declared
  call void @hidden() ; want @hidden /external /declared
  call void @overridden() ; want @overridden /external /defined
  call void @only_weak() ; want @only_weak /weak /defined
  call void @inlined() ; want @inlined /linkonce_odr /defined
  call void @twice() ; want @twice /external /declared
  call void @beside_another_main() ; want @beside_another_main /external /declared
  call void %unknown()
  ret void
}
