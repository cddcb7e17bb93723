; query: recovered_global(G, Type), module_symbol(G, _, Name, _, _) |> do fn:group_by(Name, Type), let Count = fn:count()
; want count uint32_t 1
; want samples float32_t[8] 1
; want state struct_state 1
; want idle generic16_t 1

@count = global i32 0
@samples = global [32 x i8] zeroinitializer
@state = global [16 x i8] zeroinitializer
@idle = global i16 0
@text = private constant [2 x i8] c"a\00"
@elsewhere = external global i32

define void @f(i64 %i) {
  %n = load i32, ptr @count
  udiv i32 %n, 3
  %at = getelementptr float, ptr @samples, i64 %i
  %x = load float, ptr %at
  %a = load i32, ptr @state
  %b.at = getelementptr i8, ptr @state, i64 8
  %b = load double, ptr %b.at
  ret void
}
