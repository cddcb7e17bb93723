; query: recovered_type(F, Slot, Type)
; Code as a lifter writes it: every address is an integer.

declare i64 @strlen(i64)
declare i64 @malloc(i64)

; Two levels of pointer, ending in text.
define i64 @first_length(i64 %list) { ; want 0 int8_t ** | /return uint64_t
  %address = inttoptr i64 %list to ptr
  %text = load i64, ptr %address
  %length = call i64 @strlen(i64 %text)
  ret i64 %length
}

; An array, by its stride.
define float @element(i64 %array, i32 %index) { ; want 0 float32_t * | 1 int32_t | /return float32_t
  %wide = sext i32 %index to i64
  %offset = shl i64 %wide, 2
  %sum = add i64 %offset, %array
  %address = inttoptr i64 %sum to ptr
  %value = load float, ptr %address
  ret float %value
}

; Without evidence, and with evidence for both signs, the answer stays vague.
define void @vague(i64 %unused, i32 %mixed) { ; want 0 generic64_t | 1 number32_t | /return void
  %slot = alloca [4 x i8]
  store i32 %mixed, ptr %slot
  %value = load i32, ptr %slot
  sdiv i32 %value, 3
  udiv i32 %value, 3
  ret void
}

define void @contested(i32 %mixed) { ; want 0 number32_t | /return void
  sdiv i32 %mixed, 3
  udiv i32 %mixed, 3
  ret void
}

; A helper that serves a pointer and a number joins neither to the other.
define internal i64 @same(i64 %x) { ; want 0 pointer_or_number64_t | /return pointer_or_number64_t
  ret i64 %x
}

define double @reads(i64 %p) { ; want 0 float64_t * | /return float64_t
  %back = call i64 @same(i64 %p)
  %address = inttoptr i64 %back to ptr
  %value = load double, ptr %address
  ret double %value
}

define i64 @divides(i64 %n) { ; want 0 uint64_t | /return uint64_t
  %back = call i64 @same(i64 %n)
  %tenth = udiv i64 %back, 10
  ret i64 %tenth
}
