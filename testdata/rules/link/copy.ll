; query: module_symbol(V, _, "counter", Linkage, _)
; A module of the other fixtures here.

@counter = linkonce_odr global i32 0 ; want /linkonce_odr

define linkonce_odr void @inlined() {
  ret void
}

define void @twice() {
  ret void
}
