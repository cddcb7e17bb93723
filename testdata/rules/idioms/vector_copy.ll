; query: vector_copy(Load, Store, Bytes)

@xmm0 = global i128 0

define void @through_a_register(i64 %from, i64 %to) {
  %source = inttoptr i64 %from to ptr
  %pair = load i128, ptr %source ; want @through_a_register:#6 16
  store i128 %pair, ptr @xmm0
  %held = load i128, ptr @xmm0
  %vector = bitcast i128 %held to <4 x float>
  %target = inttoptr i64 %to to ptr
  store <4 x float> %vector, ptr %target
  %doubled = fadd <4 x float> %vector, %vector
  store <4 x float> %doubled, ptr %target
  ret void
}
