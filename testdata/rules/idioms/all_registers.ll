; query: recovered_type(F, Slot, Type), :list:member(Slot, [0, 1, /return])
; A lifter that knows no prototypes passes all six registers, and returns rax from every function.

declare i64 @strlen(i64, i64, i64, i64, i64, i64)
declare i64 @abs(i64, i64, i64, i64, i64, i64)
declare i64 @unknown(i64, i64, i64, i64, i64, i64)

; strlen reads one register, so the second is stale.
define i64 @length(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9) { ; want 0 int8_t * | 1 pointer_or_number64_t | /return uint64_t
  %rax = call i64 @strlen(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9)
  %half = lshr i64 %rax, 1
  ret i64 %half
}

define i64 @magnitude(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9) { ; want 0 int32_t | 1 generic64_t | /return int32_t
  %rax = call i64 @abs(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9)
  ret i64 %rax
}

; Passing a register on shows no width, and nor does comparing its masked half. A small constant is an int.
define i64 @status(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9) { ; want 0 number32_t | 1 generic64_t | /return number32_t
  %edi = and i64 %rdi, 4294967295
  %one = icmp eq i64 %edi, 1
  %tail = call i64 @unknown(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9)
  %rax = select i1 %one, i64 2, i64 %tail
  ret i64 %rax
}

; This has no result, and leaves in rax either a pointer or the result of status, which stays narrow.
define i64 @no_result(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9) { ; want 0 generic8_t * | 1 pointer_or_number64_t | /return pointer_or_number64_t
  %at = inttoptr i64 %rdi to ptr
  %flag = load i1, ptr %at
  %status = call i64 @status(i64 0, i64 0, i64 0, i64 0, i64 0, i64 0)
  %rax = select i1 %flag, i64 %rdi, i64 %status
  ret i64 %rax
}
