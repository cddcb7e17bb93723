; query: module_symbol(F, M, "once", _, _), module_symbol(G, M, _, _, _), linked_global(G, One), module_symbol(One, Home, _, Linkage, _), module(Home, _, _), linked_global(Other, One), Other != G |> do fn:group_by(G, Linkage), let Others = fn:count()
; input: copy.ll
; input: other_program.ll
; Also a module of linking.ll and candidates.ll.

@counter = linkonce_odr global i32 0 ; want /linkonce_odr 1
@setting = weak global i32 0 ; want /external 1

define void @once() {
  ret void
}

define internal void @hidden() {
  ret void
}

define void @overridden() {
  ret void
}

define weak void @only_weak() {
  ret void
}

define linkonce_odr void @inlined() {
  ret void
}

define void @twice() {
  ret void
}
