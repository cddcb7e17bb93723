; query: param(F, 0, _), recovered_type(F, 0, Type)
; Flags as lifters spell them. Each function compares two numbers, and reads back one condition.

@CF = global i8 0
@SF = global i8 0
@OF = global i8 0
@PF = global i8 0

declare i1 @__remill_flag_computation_sign(i1, ...)
declare i8 @llvm.ctpop.i8(i8)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)

; Overflow as a sum of sign bits, through registers of one byte.
define i1 @less_by_sum(i32 %a, i32 %b) { ; want int32_t
entry:
  %d = sub i32 %a, %b
  %carry = icmp ult i32 %a, %b
  %cf = zext i1 %carry to i8
  store i8 %cf, ptr @CF
  %low = trunc i32 %d to i8
  %ones = call i8 @llvm.ctpop.i8(i8 %low)
  %pf = and i8 %ones, 1
  store i8 %pf, ptr @PF
  %negative = icmp slt i32 %d, 0
  %marked = call i1 (i1, ...) @__remill_flag_computation_sign(i1 %negative, i32 %a, i32 %b, i32 %d)
  %sf = zext i1 %marked to i8
  store i8 %sf, ptr @SF
  %operands = xor i32 %b, %a
  %x = lshr i32 %operands, 31
  %changed = xor i32 %d, %a
  %y = lshr i32 %changed, 31
  %both = add nuw nsw i32 %y, %x
  %overflow = icmp eq i32 %both, 2
  %of = zext i1 %overflow to i8
  store i8 %of, ptr @OF
  br label %branch
branch:
  %s = load i8, ptr @SF
  %o = load i8, ptr @OF
  %s1 = icmp ne i8 %s, 0
  %o1 = icmp ne i8 %o, 0
  %less = xor i1 %s1, %o1
  ret i1 %less
}

; The signed comparison is only there to make OF, which nothing reads.
define i1 @below(i32 %a, i32 %b) { ; want uint32_t
  %d = sub i32 %a, %b
  %sf = icmp slt i32 %d, 0
  %less = icmp slt i32 %a, %b
  %of = icmp ne i1 %sf, %less
  %cf = icmp ult i32 %a, %b
  ret i1 %cf
}

define i1 @at_least(i32 %a, i32 %b) { ; want int32_t
  %d = sub i32 %a, %b
  %cf = icmp ult i32 %a, %b
  %sf = icmp slt i32 %d, 0
  %pair = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %a, i32 %b)
  %of = extractvalue { i32, i1 } %pair, 1
  %ge = icmp eq i1 %sf, %of
  ret i1 %ge
}

; The optimiser takes the sign bit last, and adds the negated constant.
define i32 @less_than_ten(i32 %a) { ; want int32_t
  %d = add i32 %a, -10
  %x = xor i32 %a, 10
  %y = xor i32 %d, %a
  %o = and i32 %x, %y
  %differs = xor i32 %o, %d
  %less = lshr i32 %differs, 31
  ret i32 %less
}

define i32 @borrow(i32 %a, i32 %b) { ; want uint32_t
  %d = sub i32 %a, %b
  %not = xor i32 %a, -1
  %x = and i32 %not, %b
  %either = or i32 %not, %b
  %y = and i32 %either, %d
  %borrows = or i32 %x, %y
  %cf = lshr i32 %borrows, 31
  ret i32 %cf
}

; A flag that is overwritten on every path before it is read.
define i8 @overwritten(i32 %a, i32 %b, i1 %way) { ; want uint32_t
entry:
  %dead = icmp slt i32 %a, %b
  %first = zext i1 %dead to i8
  store i8 %first, ptr @CF
  br i1 %way, label %left, label %right
left:
  %live = icmp ult i32 %a, %b
  %second = zext i1 %live to i8
  store i8 %second, ptr @CF
  br label %done
right:
  store i8 0, ptr @CF
  br label %done
done:
  %cf = load i8, ptr @CF
  ret i8 %cf
}
