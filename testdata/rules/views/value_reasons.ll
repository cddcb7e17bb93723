; query: value_reason(V, Rank, Message), param(_, _, V), Rank != 3
; Rank 3 has the points, which change with the weights.

define i32 @half(i32 %n) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 1 For signed: it is divided as signed, at @half:#0. | 2 For signed: so is @passed:arg0, and one is passed as the other. | 2 For signed: so is the result of @half, and one is the other, divided or shifted right.
  %h = sdiv i32 %n, 2
  ret i32 %h
}

define void @passed(i32 %n) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 2 For signed: so is @half:arg0, and one is passed as the other.
  %r = call i32 @half(i32 %n)
  ret void
}

define void @record(ptr %p) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 1 Memory is accessed through it, first by @record:#2. | 4 It shares struct_record_arg0 with the pointers that it meets; that page has the evidence.
  %at = getelementptr i8, ptr %p, i64 8
  store i32 0, ptr %at
  store i8 0, ptr %p
  ret void
}

define void @untouched(i16 %n) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 5 generic16_t stands for bits that the program only moves: nothing shows whether they are a number, or of which sign. | 6 It lacks a declaration, or a use that shows its sign, such as a division, a widening or an ordered comparison.
  ret void
}

define void @never_followed(ptr %p) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 5 What it points to is not known: nothing declares that, and no access through it was found.
  ret void
}

define i64 @both(i64 %n) { ; want 0 Nothing declares it, so it is recovered from the whole program. | 1 For signed: it is divided as signed, at @both:#0. | 1 For unsigned: it is divided as unsigned, at @both:#1. | 5 number64_t is an integer whose sign is not known. | 6 The evidence above conflicts, or is too weak. A declaration in debug info or a model would settle it.
  %a = sdiv i64 %n, 3
  %b = udiv i64 %n, 3
  ret i64 0
}
