; query: inst(I, _, /sitofp), operand(I, 0, V), param(_, _, P), value_flows_to(P, V)
; Each sitofp asks which parameters reach its operand.

@kept = internal global i32 0

define void @remember(i32 %remembered) {
  store i32 %remembered, ptr @kept
  ret void
}

define void @f(i32 %a, i32 %b, i1 %c) {
  %slot = alloca i32
  store i32 %a, ptr %slot
  %before = load i32, ptr %slot
  sitofp i32 %before to float ; want %before %a
  br i1 %c, label %then, label %join
then:
  store i32 %b, ptr %slot
  %after = load i32, ptr %slot
  sitofp i32 %after to float ; want %after %b
  br label %join
join:
  %merged = load i32, ptr %slot
  %wide = sext i32 %merged to i64
  sitofp i64 %wide to float ; want %wide %a | %wide %b
  %recalled = load i32, ptr @kept
  sitofp i32 %recalled to float ; want %recalled %remembered
  %sum = add i32 %a, 1
  sitofp i32 %sum to float
  ret void
}
