; query: module_symbol(F, _, _, Linkage, /defined)
; The other module of linking.ll.

define void @once() { ; want /external
  ret void
}

define internal void @hidden() { ; want /internal
  ret void
}
