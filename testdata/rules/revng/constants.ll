; The types of constants, globals and functions, each as the value that a store writes.
; model: model.yml
; query: inst(I, _, /store), operand(I, 0, V), value_type(V, T)

@word = global i32 0
@words = global [4 x i16] zeroinitializer
@addresses = global [4 x ptr] zeroinitializer
@address = global ptr null
@record = global { i32 } zeroinitializer

define void @f() !revng.tags !0 !revng.function.entry !1 {
  store i1 true, ptr null ; want true generic8_t
  store i16 1, ptr null ; want 1 generic16_t
  store i24 1, ptr null ; want 1 generic32_t
  store i80 1, ptr null ; want 1 generic80_t
  store i96 1, ptr null ; want 1 generic96_t
  store i128 1, ptr null ; want 1 generic128_t
  store ptr null, ptr null ; want null generic64_t
  store i32 undef, ptr null ; want undef generic32_t
  store i8 poison, ptr null ; want poison generic8_t
  store <2 x float> zeroinitializer, ptr null ; want zeroinitializer vector<float32_t, 2>
  store ptr @word, ptr null ; want @word generic32_t *
  store ptr @words, ptr null ; want @words generic16_t *
  store ptr @addresses, ptr null ; want @addresses generic64_t *
  store ptr @address, ptr null
  store ptr @record, ptr null
  store i64 ptrtoint (ptr @word to i64), ptr null ; want ptrtoint (ptr @word to i64) generic32_t *
  store ptr inttoptr (i32 7 to ptr), ptr null ; want inttoptr (i32 7 to ptr) generic64_t
  store i64 ptrtoint (ptr @record to i64), ptr null
  store ptr getelementptr (i8, ptr @word, i64 1), ptr null
  store ptr @f, ptr null ; want @f cabifunction_12 *
  ret void
}

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1012:Code_x86_64"}
