; query: reachable_block(B), !feasible_block(B)

define void @f(i8 %c) {
  %byte = zext i8 %c to i32
  switch i32 %byte, label %default [i32 1, label %one
                                    i32 256, label %never]
never:
  br label %after ; want
after:
  ret void ; want
default:
  ret void
one:
  switch i32 %byte, label %not_one [i32 1, label %default]
not_one:
  ret void ; want
}
