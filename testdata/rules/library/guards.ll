; query: inst(I, _, /sdiv), operand_guard(I, 1, Relation, Other)

define void @registers(i32 %n, i1 %c) {
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %join, label %safe
safe:
  sdiv i32 1, %n ; want /ne 0
  %small = icmp sgt i32 9, %n
  %both = select i1 %small, i1 %c, i1 false
  br i1 %both, label %inner, label %join
inner:
  sdiv i32 2, %n ; want /ne 0 | /slt 9
  br label %join
join:
  sdiv i32 3, %n
  ret void
}

; Unoptimised code loads the variable for each use, and a store ends what the guard showed.
define void @slots(i32 %n, i32 %other) {
  %slot = alloca i32
  store i32 %n, ptr %slot
  %tested = load i32, ptr %slot
  %positive = icmp sgt i32 %tested, 0
  br i1 %positive, label %then, label %end
then:
  %used = load i32, ptr %slot
  sdiv i32 1, %used ; want /sgt 0
  store i32 %other, ptr %slot
  %replaced = load i32, ptr %slot
  sdiv i32 2, %replaced
  br label %end
end:
  ret void
}
