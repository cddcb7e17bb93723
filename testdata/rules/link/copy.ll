; query: module_symbol(V, _, "setting", Linkage, _)
; A module of the other fixtures here.

@counter = linkonce_odr global i32 0
@setting = global i32 1 ; want /external

define linkonce_odr void @inlined() {
  ret void
}

define void @twice() {
  ret void
}
