; query: recovered_type(F, 0, Type)
; Alias metadata names the struct, and joins its pointers.

define void @key(ptr %p) { ; want item *
  %key = load i32, ptr %p, !tbaa !4
  ret void
}

define void @hits(ptr %p) { ; want item *
  %at = getelementptr i8, ptr %p, i64 4
  %hits = load i32, ptr %at, !tbaa !5
  ret void
}

!0 = !{!"Simple C/C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"item", !2, i64 0, !2, i64 4}
!4 = !{!3, !2, i64 0}
!5 = !{!3, !2, i64 4}
