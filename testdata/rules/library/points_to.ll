; query: inst(I, _, /ptrtoint), operand(I, 0, P), points_to(P, Object, Offset)
; Each ptrtoint asks about its operand.

@first = global i32 0
@second = global i32 0
@table = global { ptr, ptr } { ptr @first, ptr @second }

declare ptr @malloc(i64)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal ptr @tail(ptr %pair) {
  %field = getelementptr i8, ptr %pair, i64 8
  %value = load ptr, ptr %field
  ret ptr %value
}

define i32 @main(i64 %i, i1 %c) {
  %local = alloca { ptr, ptr }
  %heap = call ptr @malloc(i64 16)
  %field = getelementptr { ptr, ptr }, ptr %heap, i32 0, i32 1
  ptrtoint ptr %field to i64 ; want %field %heap 8
  store ptr @first, ptr %heap
  store ptr @second, ptr %field
  %head = load ptr, ptr %heap
  ptrtoint ptr %head to i64 ; want %head @first 0
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %heap, i64 16, i1 false)
  %copied = call ptr @tail(ptr %local)
  ptrtoint ptr %copied to i64 ; want %copied @second 0
  %element = getelementptr ptr, ptr @table, i64 %i
  ptrtoint ptr %element to i64 ; want %element @table /any
  %either = load ptr, ptr %element
  ptrtoint ptr %either to i64 ; want %either @first 0 | %either @second 0
  %chosen = select i1 %c, ptr %local, ptr null
  ptrtoint ptr %chosen to i64 ; want %chosen %local 0
  ret i32 0
}
