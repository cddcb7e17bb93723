; query: guessed_type(F, 1, Type)
; rules: habits.mg
; By the /page_habit, neighbours in a binary take the same types.

define void @sub_1000(i8 %x, i16 signext %y) !irlog.address !{i64 4096} { ; want int16_t
  ret void
}

define void @sub_1020(i32 %x, i16 %y) !irlog.address !{i64 4128} { ; want int16_t
  ret void
}

define void @sub_9000(float %x, i16 %y) !irlog.address !{i64 36864} { ; want uint16_t
  ret void
}

!irlog.machine = !{!0}
!0 = !{!"x86_64"}
