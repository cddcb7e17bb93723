; query: immediate_dominator(Parent, B), inst_block(I, B), inst(I, _, /freeze)
; A diamond, a loop with two entries, and a block that only a jump backwards reaches.

define void @f(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  freeze i1 %c ; want @f:bb0 @f:bb1
  br i1 %c, label %right, label %join
right:
  freeze i1 %c ; want @f:bb0 @f:bb2
  br i1 %c, label %left, label %join
behind:
  freeze i1 %c ; want @f:bb4 @f:bb3
  br label %last
join:
  freeze i1 %c ; want @f:bb0 @f:bb4
  br i1 %c, label %behind, label %last
last:
  freeze i1 %c ; want @f:bb4 @f:bb5
  ret void
dead:
  freeze i1 %c
  br label %last
}
