; A function's parameters have the types of its own prototype's argument list.
; model: model.yml
; query: param(F, N, V), value_type(V, T)

define void @typedef_of_prototype(i64 %c) !revng.tags !0 !revng.function.entry !1 { ; want 0 %c cell *
  unreachable
}

define void @register_order(i64 %rcx, i64 %rdi, i64 %stack) !revng.tags !0 !revng.function.entry !2 { ; want 0 %rcx cell * | 1 %rdi int64_t | 2 %stack pair
  unreachable
}

define void @too_few(i64 %rcx) !revng.tags !0 !revng.function.entry !2 {
  unreachable
}

define void @too_many(i64 %c, i64 %d) !revng.tags !0 !revng.function.entry !1 {
  unreachable
}

define void @weigh(i64 %c) !revng.tags !3 { ; want 0 %c cell *
  unreachable
}

define void @not_lifted(i64 %c) { ; want 0 %c generic64_t
  unreachable
}

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"0x1011:Code_x86_64"}
!3 = !{!"isolated"}
