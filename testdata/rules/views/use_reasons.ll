; query: use_reason(I, N, Rank, Message), use_cast(I, N, _, _, _)
declare i32 @rand()
declare i64 @strlen(ptr)
declare void @srand(i32)
declare ptr @malloc(i64)

define void @f(ptr %s) {
  %n = call i32 @rand()
  call void @srand(i32 %n) ; want 0 0 C converts @f:#0 here without being asked. | 0 1 A negative value comes out as a large one. | 0 2 It is argument 1 of @srand, which takes uint32_t there. | 0 3 The function's prototype in the C library has this type here.
  %wide = sext i32 %n to i64 ; want 0 0 C converts @f:#0 here without being asked. | 0 1 A negative value comes out as a large one. | 0 2 It becomes @f:#2. The IR does not show its type, so it has the one that this use takes: @f:#3.
  %p = call ptr @malloc(i64 %wide)
  %length = call i64 @strlen(ptr %s)
  %third = sdiv i64 %length, 3 ; want 0 0 C converts @f:#4 so only if the source has a cast. | 0 1 A large value comes out negative. | 0 2 The operation is done in int64_t. Its other operand, i64 3, is int64_t. | 0 3 The opcode, or the predicate of a comparison, fixes this kind of operand.
  ret void
}
