; query: stack_slot(Slot)
; With typed pointers, a lifetime marker takes the slot through a bitcast.

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @fill(i8*)

define void @f() {
  %marked = alloca i32 ; want
  %lent = alloca i32
  %bytes = bitcast i32* %marked to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  %address = bitcast i32* %lent to i8*
  call void @fill(i8* %address)
  ret void
}
