; Declared types reach fields, elements and loads, and C's rules type the rest.
; model: model.yml
; query: inst(I, _, _), type_origin(I, Origin, _, Name), value_type(I, T), T != "void"

%struct.other = type { i32, i32, ptr, [2 x i32] }

define i32 @f(ptr %c, i32 %i) {
  %n = load i32, ptr %c ; want /load cell.n int32_t
  %at = getelementptr i8, ptr %c, i64 4 ; want /field cell.len uint32_t *
  %len = load i32, ptr %at ; want /load cell.len uint32_t
  %mixed = and i32 %n, %len ; want /arithmetic cell.len uint32_t
  %same = xor i32 %n, 1 ; want /arithmetic cell.n int32_t
  %less = icmp eq i32 %same, %len ; want /comparison bool
  %half = sdiv i32 %len, 2 ; want /operation int32_t
  %shifted = shl i32 %len, %i ; want /arithmetic cell.len uint32_t
  %size = sext i32 %i to i64 ; want /use uint64_t
  %made = call ptr @malloc(i64 %size) ; want /result malloc void *
  %link = getelementptr i8, ptr %c, i64 8 ; want /field cell.next cell **
  store ptr %made, ptr %link
  %either = select i1 %less, ptr %c, ptr null ; want /copy cell *
  %pair = getelementptr i8, ptr %c, i64 16 ; want /field cell.pair uint32_t (*)[2]
  %element = getelementptr i32, ptr %pair, i32 %i ; want /element cell.pair uint32_t *
  store i32 %n, ptr %element
  %by_index = getelementptr %struct.other, ptr %c, i64 0, i32 1 ; want /field cell.len uint32_t *
  ret i32 %mixed
}

declare ptr @malloc(i64)
