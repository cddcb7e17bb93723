; query: recovered_type(F, Slot, Type)
; A register's width is not a type.

; lea eax, [rdi + rsi] adds whole registers and keeps half.
define i64 @sum_halved(i64 %rdi, i64 %rsi, i64 %rdx) { ; want 0 int32_t | 1 int32_t | 2 generic64_t | /return int32_t
  %wide = add i64 %rdi, %rsi
  %eax = trunc i64 %wide to i32
  %negative = icmp slt i32 %eax, 0
  %half = sdiv i32 %eax, 2
  %chosen = select i1 %negative, i32 0, i32 %half
  %rax = zext i32 %chosen to i64
  ret i64 %rax
}

; movsxd as two shifts, and mov edi, edi as a mask.
define void @subscripts(i64 %array, i64 %rsi, i64 %rdx) { ; want 0 float32_t * | 1 int32_t | 2 uint32_t | /return void
  %raised = shl i64 %rsi, 32
  %signed = ashr i64 %raised, 30
  %first = add i64 %array, %signed
  %at_first = inttoptr i64 %first to ptr
  store float 0.0, ptr %at_first
  %unsigned = and i64 %rdx, 4294967295
  %scaled = shl i64 %unsigned, 2
  %second = add i64 %array, %scaled
  %at_second = inttoptr i64 %second to ptr
  store float 0.0, ptr %at_second
  ret void
}

; mov al, dil keeps the rest of rax, which is no part of the result.
define i64 @partial_write(i64 %rdi, i64 %stale) { ; want 0 int8_t | 1 generic64_t | /return int8_t
  %dil = trunc i64 %rdi to i8
  %third = sdiv i8 %dil, 3
  %low = zext i8 %third to i64
  %rest = and i64 %stale, -256
  %rax = or i64 %rest, %low
  ret i64 %rax
}

; The extension is real, since a caller depends on the upper half.
define i64 @really_wide(i32 %n) { ; want 0 uint32_t | /return uint64_t
  %rax = zext i32 %n to i64
  ret i64 %rax
}

define void @depends_on_it() { ; want /return void
  %size = call i64 @really_wide(i32 1)
  udiv i64 %size, 3
  ret void
}

; The width and the sign pass through a wrapper, and through a phi with mov eax, -1.
define i64 @wrapper(i64 %rdi, i1 %fail) { ; want 0 int32_t | 1 uint8_t | /return int32_t
entry:
  br i1 %fail, label %done, label %call
call:
  %result = call i64 @sum_halved(i64 %rdi, i64 0, i64 %rdi)
  br label %done
done:
  %rax = phi i64 [ 4294967295, %entry ], [ %result, %call ]
  ret i64 %rax
}
