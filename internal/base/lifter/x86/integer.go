package x86

import (
	"bytes"

	"golang.org/x/arch/x86/x86asm"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

var integers = table{
	"MOV MOVNTI":   (*translator).move,
	"MOVZX":        extend(ssa.ZExt),
	"MOVSX MOVSXD": extend(ssa.SExt),
	"MOVBE":        func(t *translator) { t.write(0, t.Builtin(ssa.ByteSwap, t.read(1))) },
	"LEA":          func(t *translator) { t.write(0, t.effective(t.inst.Args[1].(x86asm.Mem), t.bits(0))) },
	"XCHG":         (*translator).exchange,
	"PUSH":         (*translator).push,
	"POP":          (*translator).pop,
	"LEAVE":        func(t *translator) { t.put(rsp, 0, t.get(rbp, 64)); t.put(rbp, 0, t.popped()) },

	"CBW":  func(t *translator) { t.put(rax, 0, t.Resize(ssa.SExt, t.get(rax, 8), 16)) },
	"CWDE": func(t *translator) { t.put(rax, 0, t.Resize(ssa.SExt, t.get(rax, 16), 32)) },
	"CDQE": func(t *translator) { t.put(rax, 0, t.Resize(ssa.SExt, t.get(rax, 32), 64)) },
	"CWD":  func(t *translator) { t.put(rdx, 0, t.With(ssa.AShr, t.get(rax, 16), 15)) },
	"CDQ":  func(t *translator) { t.put(rdx, 0, t.With(ssa.AShr, t.get(rax, 32), 31)) },
	"CQO":  func(t *translator) { t.put(rdx, 0, t.With(ssa.AShr, t.get(rax, 64), 63)) },

	"ADD": arithmetic(ssa.Add, sum),
	"SUB": arithmetic(ssa.Sub, difference),
	"AND": arithmetic(ssa.And, logical),
	"OR":  arithmetic(ssa.Or, logical),
	"XOR": arithmetic(ssa.Xor, logical),
	"ADC": withCarry(ssa.Add, sum),
	"SBB": withCarry(ssa.Sub, difference),
	"INC": step(ssa.Add, sum),
	"DEC": step(ssa.Sub, difference),
	"NOT": func(t *translator) { t.update(ssa.Xor, t.Const(t.bits(0), -1)) },
	"NEG": (*translator).negate,
	"CMP": (*translator).compare,
	"TEST": func(t *translator) {
		t.setFlags(flags{setter: logical, result: t.Binary(ssa.And, t.read(0), t.read(1))})
	},
	"XADD":    (*translator).exchangeAndAdd,
	"CMPXCHG": (*translator).compareAndExchange,
	"MUL":     multiply(ssa.ZExt),
	"IMUL":    multiply(ssa.SExt),
	"MULX":    (*translator).multiplyFlagless,
	"DIV":     divide(ssa.ZExt, ssa.UDiv, ssa.URem),
	"IDIV":    divide(ssa.SExt, ssa.SDiv, ssa.SRem),

	"SHL":  shift(ssa.Shl),
	"SHR":  shift(ssa.LShr),
	"SAR":  shift(ssa.AShr),
	"SHLX": func(t *translator) { t.write(0, t.shifted(ssa.Shl, t.read(1), t.shiftCount(2))) },
	"SHRX": func(t *translator) { t.write(0, t.shifted(ssa.LShr, t.read(1), t.shiftCount(2))) },
	"SARX": func(t *translator) { t.write(0, t.shifted(ssa.AShr, t.read(1), t.shiftCount(2))) },
	"ROL":  func(t *translator) { t.funnel(ssa.FunnelLeft, t.read(0), nil, 1) },
	"ROR":  func(t *translator) { t.funnel(ssa.FunnelRight, t.read(0), nil, 1) },
	"RORX": func(t *translator) { t.funnel(ssa.FunnelRight, t.read(1), nil, 2) },
	"SHLD": func(t *translator) { t.funnel(ssa.FunnelLeft, t.read(0), t.read(1), 2) },
	"SHRD": func(t *translator) { t.funnel(ssa.FunnelRight, t.read(1), t.read(0), 2) },

	"BT":    testBit(nil),
	"BTS":   testBit(func(t *translator, bit value) (ssa.Op, value) { return ssa.Or, bit }),
	"BTR":   testBit(func(t *translator, bit value) (ssa.Op, value) { return ssa.And, t.Not(bit) }),
	"BTC":   testBit(func(t *translator, bit value) (ssa.Op, value) { return ssa.Xor, bit }),
	"BSWAP": func(t *translator) { t.write(0, t.Builtin(ssa.ByteSwap, t.read(0))) },
	"BSF":   scan(func(t *translator, x value) value { return t.Builtin(ssa.TrailingZeros, x) }),
	"BSR": scan(func(t *translator, x value) value {
		return t.With(ssa.Xor, t.Builtin(ssa.LeadingZeros, x), int64(x.Bits-1))
	}),
	"TZCNT":  count(ssa.TrailingZeros),
	"LZCNT":  count(ssa.LeadingZeros),
	"POPCNT": count(ssa.CountOnes),
	"ANDN":   func(t *translator) { t.writeLogical(t.Binary(ssa.And, t.Not(t.read(1)), t.read(2))) },
	"BLSR":   func(t *translator) { x := t.read(1); t.writeLogical(t.Binary(ssa.And, x, t.With(ssa.Add, x, -1))) },
	"BLSMSK": func(t *translator) { x := t.read(1); t.writeLogical(t.Binary(ssa.Xor, x, t.With(ssa.Add, x, -1))) },
	"BLSI":   func(t *translator) { x := t.read(1); t.writeLogical(t.Binary(ssa.And, x, t.With(ssa.Mul, x, -1))) },
	"BZHI":   func(t *translator) { t.writeLogical(t.lowBits(t.read(1), t.Part(t.read(2), 0, 8))) },
	"BEXTR":  (*translator).extractField,

	"STOSB": fill(8),
	"STOSW": fill(16),
	"STOSD": fill(32),
	"STOSQ": fill(64),
	"MOVSB": copyString(8),
	"MOVSW": copyString(16),
	"MOVSD": copyString(32),
	"MOVSQ": copyString(64),

	"CALL":                 func(t *translator) { t.target(); t.setFlags(flags{setter: undefined}) },
	"JMP":                  (*translator).target,
	"JRCXZ":                func(t *translator) { t.outcome = t.CompareWith(ssa.Eq, t.get(rcx, 64), 0) },
	"JECXZ":                func(t *translator) { t.outcome = t.CompareWith(ssa.Eq, t.get(rcx, 32), 0) },
	"LOOP":                 (*translator).loop,
	"HLT UD0 UD1 UD2":      func(t *translator) { t.Emit(ssa.Trap, 0, 0) },
	"MFENCE SFENCE LFENCE": func(t *translator) { t.Emit(ssa.Fence, 0, 0) },
	"NOP":                  (*translator).nop,

	"RET PAUSE CLD FWAIT VZEROUPPER EMMS PREFETCHT0 PREFETCHT1 PREFETCHT2 PREFETCHNTA PREFETCHW": func(*translator) {},
}

func (t *translator) move() {
	if n, is := t.inst.Args[1].(x86asm.Imm); is && !t.isMemory(0) && t.bits(0) == 32 { // this may be a whole address
		t.write(0, t.number(int64(uint32(n)), 64))
	} else {
		t.write(0, t.read(1))
	}
}

func extend(extension ssa.Op) row {
	return func(t *translator) { t.write(0, t.Resize(extension, t.read(1), t.bits(0))) }
}

func (t *translator) exchange() {
	if t.isMemory(0) {
		t.write(1, t.Emit(ssa.Atomic, t.bits(1), int64(ssa.Store), t.address(0), t.read(1)))
		return
	}
	x, y := t.read(0), t.read(1)
	t.write(0, y)
	t.write(1, x)
}

func (t *translator) push() {
	v := t.readAs(0, 64)
	top := t.With(ssa.Add, t.get(rsp, 64), -int64(v.Bits/8))
	t.Store(top, v).Note |= ssa.Pushed
	t.put(rsp, 0, top)
}

func (t *translator) popped() value {
	top := t.get(rsp, 64)
	t.put(rsp, 0, t.With(ssa.Add, top, 8))
	return t.Load(top, 64)
}

// pop is mostly a short way to drop a word; just after a push it is a short way to move one.
func (t *translator) pop() {
	if t.write(0, t.Part(t.popped(), 0, t.bits(0))); t.previous != x86asm.PUSH && !t.isMemory(0) {
		t.disown()
	}
}

// epilogues are leave, pop rbp, add rsp, and the reloading of rbx.
var epilogues = [][]byte{{0xc9}, {0x5d}, {0x48, 0x83, 0xc4}, {0x48, 0x81, 0xc4}, {0x48, 0x8b, 0x5d}}

// nop notes where gcc, without optimisation, marks the end of a function that returns nothing.
func (t *translator) nop() {
	for _, epilogue := range epilogues {
		if t.inst.Len == 1 && bytes.HasPrefix(t.after, epilogue) {
			for _, variable := range []int{rax, xmm(0)} {
				t.registers.Relabel(variable, ssa.Garbage)
			}
		}
	}
}

func (t *translator) target() {
	if _, direct := t.inst.Args[0].(x86asm.Rel); !direct {
		t.outcome = t.Resize(ssa.ZExt, t.read(0), 64)
	}
}

func (t *translator) loop() {
	left := t.With(ssa.Add, t.get(rcx, 64), -1)
	t.put(rcx, 0, left)
	t.outcome = t.CompareWith(ssa.Ne, left, 0)
}

func arithmetic(op ssa.Op, how setter) row {
	return func(t *translator) {
		if t.sameRegister(0, 1) && (op == ssa.Xor || op == ssa.Sub) {
			t.writeLogical(t.Const(t.bits(0), 0))
			return
		}
		y := t.read(1)
		x, result := t.update(op, y)
		if t.setFlags(flags{setter: how, x: x, y: y, result: result}); y.Op == ssa.Canary {
			t.disown()
		}
	}
}

func (t *translator) writeLogical(result value) {
	t.write(0, result)
	t.setFlags(flags{setter: logical, result: result})
}

func withCarry(op ssa.Op, how setter) row {
	return func(t *translator) {
		carry := t.test(below)
		if op == ssa.Sub && t.sameRegister(0, 1) {
			t.writeLogical(t.Resize(ssa.SExt, carry, t.bits(0)))
			t.flags().carry = func() value { return carry }
			return
		}
		x, y := t.read(0), t.read(1)
		result := t.Binary(op, t.Binary(op, x, y), t.Resize(ssa.ZExt, carry, x.Bits))
		t.write(0, result)
		t.setFlags(flags{setter: how, x: x, y: y, result: result, carryIn: carry})
	}
}

// step leaves the carry alone.
func step(op ssa.Op, how setter) row {
	return func(t *translator) {
		before, one := *t.flags(), t.Const(t.bits(0), 1)
		x, result := t.update(op, one)
		carry := before.carry
		if carry == nil {
			carry = func() value { return t.testOf(before, below) }
		}
		t.setFlags(flags{setter: how, x: x, y: one, result: result, carry: carry})
	}
}

func (t *translator) negate() {
	zero, x := t.Const(t.bits(0), 0), t.read(0)
	result := t.Binary(ssa.Sub, zero, x)
	t.write(0, result)
	t.setFlags(flags{setter: difference, x: zero, y: x, result: result})
}

func (t *translator) compare() {
	// A loop that touches each page of a large frame ends when the stack pointer has got there.
	if t.register(0) == x86asm.RSP && t.register(1) != 0 && len(t.after) > 0 && t.after[0]&0xfe == 0x74 {
		t.put(rsp, 0, t.read(1))
	}
	x, y := t.read(0), t.read(1)
	t.setFlags(flags{setter: difference, x: x, y: y, result: t.Binary(ssa.Sub, x, y)})
	if (x.Op == ssa.Canary || y.Op == ssa.Canary) && !t.isMemory(0) {
		t.write(0, x)
		t.disown()
	}
}

func (t *translator) exchangeAndAdd() {
	y := t.read(1)
	x, result := t.update(ssa.Add, y)
	t.write(1, x)
	t.setFlags(flags{setter: sum, x: x, y: y, result: result})
}

func (t *translator) compareAndExchange() {
	if !t.isMemory(0) {
		t.opaque()
		return
	}
	expected := t.get(rax, t.bits(0))
	found := t.Emit(ssa.CompareSwap, expected.Bits, 0, t.address(0), expected, t.read(1))
	t.put(rax, 0, found)
	t.setFlags(flags{setter: difference, x: expected, y: found, result: t.Binary(ssa.Sub, expected, found)})
}

// putPair writes the two results of a multiplication or a division, of which compilers often want one.
func (t *translator) putPair(low, high value) {
	if low.Bits == 8 {
		t.put(rax, 0, t.Join(low, high))
		return
	}
	t.put(rdx, 0, high)
	t.written.MarkRead()
	t.put(rax, 0, low)
	t.written.MarkRead()
}

func (t *translator) wideProduct(extension ssa.Op, x, y value) value {
	return t.Binary(ssa.Mul, t.Resize(extension, x, 2*x.Bits), t.Resize(extension, y, 2*x.Bits))
}

func multiply(extension ssa.Op) row {
	return func(t *translator) {
		var x, y, low value
		if t.count == 1 {
			x, y = t.get(rax, t.bits(0)), t.read(0)
			low = t.Binary(ssa.Mul, x, y)
			t.putPair(low, t.Part(t.wideProduct(extension, x, y), int(x.Bits), x.Bits))
		} else {
			x, y = t.read(t.count-2), t.read(t.count-1)
			low = t.Binary(ssa.Mul, x, y)
			t.write(0, low)
		}
		t.setFlags(flags{setter: product, result: low, carry: func() value {
			return t.Compare(ssa.Ne, t.wideProduct(extension, x, y), t.Resize(extension, low, 2*low.Bits))
		}})
	}
}

func (t *translator) multiplyFlagless() {
	x, y := t.get(rdx, t.bits(0)), t.read(2)
	t.write(1, t.Binary(ssa.Mul, x, y))
	t.write(0, t.Part(t.wideProduct(ssa.ZExt, x, y), int(x.Bits), x.Bits))
}

func divide(extension, quotient, remainder ssa.Op) row {
	return func(t *translator) {
		bits, dividend := t.bits(0), t.get(rax, 16)
		if bits > 8 {
			dividend = t.Join(t.get(rax, bits), t.get(rdx, bits))
		}
		divisor := t.Resize(extension, t.read(0), 2*bits)
		t.putPair(t.Part(t.Binary(quotient, dividend, divisor), 0, bits), t.Part(t.Binary(remainder, dividend, divisor), 0, bits))
		t.setFlags(flags{setter: undefined})
	}
}

// shiftCount returns an operand as the machine masks it. That a count has to be in cl does not make it narrow.
func (t *translator) shiftCount(i int) value {
	count := t.readAs(i, 32)
	if t.register(i) == x86asm.CL {
		count = t.get(rcx, 32)
	}
	return t.With(ssa.And, t.Resize(ssa.ZExt, count, 32), int64(max(t.bits(0), 32)-1))
}

// shifted shifts in 32 bits at least, unless the count is known to be less than the width.
func (t *translator) shifted(op ssa.Op, x, count value) value {
	bits := x.Bits
	if extension := map[bool]ssa.Op{false: ssa.ZExt, true: ssa.SExt}[op == ssa.AShr]; count.Op != ssa.Const || count.Aux >= int64(bits) {
		x = t.Resize(extension, x, max(bits, 32))
	}
	return t.Part(t.Binary(op, x, t.Resize(ssa.ZExt, count, x.Bits)), 0, bits)
}

func shift(op ssa.Op) row {
	return func(t *translator) {
		x, count := t.read(0), t.shiftCount(1)
		t.writeLogical(t.shifted(op, x, count))
		t.flags().carry = func() value {
			last := t.shifted(op, x, t.With(ssa.And, t.With(ssa.Add, count, -1), int64(max(x.Bits, 32)-1)))
			if op == ssa.Shl {
				return t.CompareWith(ssa.Slt, last, 0)
			}
			return t.Part(last, 0, 1)
		}
	}
}

// funnel shifts a pair by the operand at an index. Without a low half it rotates.
func (t *translator) funnel(which ssa.Builtin, high, low value, countAt int) {
	if low == nil {
		low = high
	}
	count := t.Resize(ssa.ZExt, t.shiftCount(countAt), high.Bits)
	result := t.Builtin(which, high, low, count)
	if high == low && high.Bits == 16 && count.Is(8) {
		result = t.Builtin(ssa.ByteSwap, high)
	}
	if t.write(0, result); t.inst.Op != opRORX {
		t.setFlags(flags{setter: mystery, result: result})
	}
}

// testBit tests one bit, and changes it by the operation and operand that change gives.
func testBit(change func(t *translator, bit value) (ssa.Op, value)) row {
	return func(t *translator) {
		bits, index := t.bits(0), t.read(1)
		if t.isMemory(0) && t.register(1) != 0 { // the index may reach beyond the word
			byteOffset := t.With(ssa.AShr, t.Resize(ssa.SExt, index, 64), 3)
			t.memory = t.Binary(ssa.Add, t.address(0), t.With(ssa.And, byteOffset, -int64(bits/8)))
		}
		var old value
		bit := t.Binary(ssa.Shl, t.Const(bits, 1), t.With(ssa.And, index, int64(bits-1)))
		if change == nil {
			old = t.read(0)
		} else {
			old, _ = t.update(change(t, bit))
		}
		*t.flags() = flags{setter: logical, at: t.At, result: t.Undef(8), carry: func() value { return t.CompareWith(ssa.Ne, t.Binary(ssa.And, old, bit), 0) }}
	}
}

// scan finds a set bit. If there is none the destination stays, which compilers rely on only after giving it a constant.
func scan(find func(t *translator, x value) value) row {
	return func(t *translator) {
		variable, _, bits := locate(t.register(0))
		x := t.read(1)
		result := find(t, x)
		if old := t.Part(t.registers.Peek(variable), 0, bits); old.Op == ssa.Const && !old.Is(0) {
			result = t.Choose(t.CompareWith(ssa.Eq, x, 0), old, result)
		}
		t.write(0, result)
		t.setFlags(flags{setter: logical, result: x})
	}
}

func count(which ssa.Builtin) row {
	return func(t *translator) {
		x := t.read(1)
		if t.writeLogical(t.Builtin(which, x)); which != ssa.CountOnes {
			t.flags().carry = func() value { return t.CompareWith(ssa.Eq, x, 0) }
		}
	}
}

// lowBits clears the bits of x from an index up, which may be beyond its width.
func (t *translator) lowBits(x, index value) value {
	above := t.Binary(ssa.Shl, t.Const(x.Bits, -1), t.Resize(ssa.ZExt, index, x.Bits))
	return t.Choose(t.CompareWith(ssa.Ult, index, int64(x.Bits)), t.Binary(ssa.And, x, t.Not(above)), x)
}

func (t *translator) extractField() {
	x, control := t.read(1), t.read(2)
	start := t.Part(control, 0, 8)
	field := t.lowBits(t.Binary(ssa.LShr, x, t.Resize(ssa.ZExt, start, x.Bits)), t.Part(control, 8, 8))
	t.writeLogical(t.Choose(t.CompareWith(ssa.Ult, start, int64(x.Bits)), field, t.Const(x.Bits, 0)))
}

// advance moves the pointers of a string instruction past its elements, and returns their size in bytes.
func (t *translator) advance(bits uint8, pointers ...int) value {
	size := t.Const(64, int64(bits/8))
	if t.hasPrefix(x86asm.PrefixREP) {
		size = t.Binary(ssa.Mul, t.get(rcx, 64), size)
		t.put(rcx, 0, t.Const(64, 0))
		t.disown()
	}
	for _, pointer := range pointers {
		t.put(pointer, 0, t.Binary(ssa.Add, t.get(pointer, 64), size))
		t.disown()
	}
	return size
}

func fill(bits uint8) row {
	return func(t *translator) {
		to, element := t.get(rdi, 64), t.get(rax, bits)
		if t.hasPrefix(x86asm.PrefixREP) {
			t.Emit(ssa.Fill, 0, 0, to, element, t.advance(bits, rdi))
		} else {
			t.Store(to, element)
			t.advance(bits, rdi)
		}
	}
}

func copyString(bits uint8) row {
	return func(t *translator) {
		to, from := t.get(rdi, 64), t.get(rsi, 64)
		if t.hasPrefix(x86asm.PrefixREP) {
			t.Emit(ssa.CopyBytes, 0, 0, to, from, t.advance(bits, rdi, rsi))
		} else {
			t.Store(to, t.Load(from, bits))
			t.advance(bits, rdi, rsi)
		}
	}
}
