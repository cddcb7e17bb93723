; query: param(F, N, _), recovered_type(F, N, Type)
; Registers and frame slots hold unrelated values in turn. Each function first keeps a pointer there, and then a number.

@rbx = global i64 0
@rax = global i64 0
@rsp = global i64 0
@scratch = global i64 0
@total = global i64 0

declare i64 @entry_stack()
declare void @other()
declare void @fill(i64)

; rbx outlives the call, and rax does not.
define void @across_a_call(i64 %p, i64 %lost) { ; want 0 float32_t * | 1 generic64_t
  store i64 %p, ptr @rbx
  store i64 %lost, ptr @rax
  call void @other()
  %kept = load i64, ptr @rbx
  %at = inttoptr i64 %kept to ptr
  store float 0.0, ptr %at
  %result = load i64, ptr @rax
  sdiv i64 %result, 3
  ret void
}

define void @unnamed_first(i64 %p) { ; want 0 float32_t *
  store i64 %p, ptr @scratch
  %v = load i64, ptr @scratch
  %at = inttoptr i64 %v to ptr
  store float 0.0, ptr %at
  ret void
}

define void @unnamed_second(i64 %n) { ; want 0 int64_t
  store i64 %n, ptr @scratch
  %v = load i64, ptr @scratch
  sdiv i64 %v, 3
  ret void
}

; A global that carries a value between functions is a variable.
define void @sets_total(i32 %unused, i64 %n) { ; want 0 generic32_t | 1 uint64_t
  store i64 %n, ptr @total
  ret void
}

define void @reads_total() {
  %v = load i64, ptr @total
  %size = udiv i64 %v, 3
  %again = udiv i64 %v, 5
  %odd = lshr i64 %v, 1
  ret void
}

define void @register_as_alloca(i64 %p, i64 %n) { ; want 0 float32_t * | 1 int64_t
  %rcx = alloca i64
  store i64 %p, ptr %rcx
  %v = load i64, ptr %rcx
  %at = inttoptr i64 %v to ptr
  store float 0.0, ptr %at
  store i64 %n, ptr %rcx
  %w = load i64, ptr %rcx
  sdiv i64 %w, 3
  ret void
}

; The stack pointer is read anew for each access, and moves in between.
define void @below_rsp(i64 %p, i64 %n) { ; want 0 float32_t * | 1 int64_t
  %sp0 = load i64, ptr @rsp
  %slot0 = add i64 %sp0, -8
  %at0 = inttoptr i64 %slot0 to ptr
  store i64 %p, ptr %at0
  %sp1 = load i64, ptr @rsp
  %lower = sub i64 %sp1, 32
  store i64 %lower, ptr @rsp
  call void @other()
  %sp2 = load i64, ptr @rsp
  %slot2 = add i64 %sp2, 24
  %at2 = inttoptr i64 %slot2 to ptr
  %v = load i64, ptr %at2
  %at = inttoptr i64 %v to ptr
  store float 0.0, ptr %at
  store i64 %n, ptr %at2
  %w = load i64, ptr %at0
  sdiv i64 %w, 3
  ret void
}

; A buffer in the frame is handed on, and the spill above it is still a spill.
define void @below_any_pointer(i64 %p, i64 %n) { ; want 0 float32_t * | 1 uint64_t
  %sp = call i64 @entry_stack()
  %top = inttoptr i64 %sp to ptr
  %slot = getelementptr i8, ptr %top, i64 -16
  store i64 %p, ptr %slot
  %buffer = add i64 %sp, -64
  call void @fill(i64 %buffer)
  %v = load i64, ptr %slot
  %at = inttoptr i64 %v to ptr
  store float 0.0, ptr %at
  store i64 %n, ptr %slot
  %w = load i64, ptr %slot
  udiv i64 %w, 3
  ret void
}

; A register is spilled whole, and half of it is read back.
define void @half_of_a_slot(i64 %rdi) { ; want 0 int32_t
  %frame = alloca [16 x i8]
  %slot = getelementptr i8, ptr %frame, i64 8
  store i64 %rdi, ptr %slot
  %edi = load i32, ptr %slot
  sdiv i32 %edi, 3
  ret void
}
