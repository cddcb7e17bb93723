package x86

import (
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// vectorVariable returns the variable of an operand's first word, in the current half.
func (t *translator) vectorVariable(i int) int {
	return xmm(int(t.register(i)-x86asm.X0)%32) + 2*t.half
}

func (t *translator) isWide(i int) bool {
	return t.register(i) >= x86asm.Y0 && t.register(i) <= x86asm.Y31 || t.isMemory(i) && t.inst.MemBytes == 32
}

// halves makes each row of a table run on the upper half of 256-bit operands too.
func halves(narrow table) table {
	both := table{}
	for names, r := range narrow {
		both[names] = func(t *translator) {
			if r(t); t.isWide(0) && t.half == 0 {
				t.half = 1
				r(t)
			}
		}
	}
	return both
}

// sources returns the indices of the last two operands that are no immediate. In SSE the first is the destination too.
func (t *translator) sources() (first, second int) {
	second = t.count - 1
	if _, is := t.immediate(); is {
		second--
	}
	return max(second-1, 0), second
}

// vector reads an operand. What a short memory operand or a general register lacks is zero.
func (t *translator) vector(i int) vector {
	switch zero := t.Const(64, 0); {
	case isVector(t.register(i)):
		return vector{t.registers.Read(t.vectorVariable(i)), t.registers.Read(t.vectorVariable(i) + 1)}
	case t.isMemory(i) && t.inst.MemBytes > 8:
		return vector{t.Load(t.word(i, 0), 64), t.Load(t.word(i, 1), 64)}
	default:
		return vector{t.Resize(ssa.ZExt, t.readAs(i, 64), 64), zero}
	}
}

// word returns the address of a word of a memory operand, in the current half.
func (t *translator) word(i, n int) value {
	address, offset := t.address(i), int64(16*t.half+8*n)
	if address.Op == ssa.Address && t.image.Constant(uint64(address.Aux)) != nil {
		return t.Leaf(ssa.Address, 64, address.Aux+offset) // so that the load is folded
	}
	return t.With(ssa.Add, address, offset)
}

// writeVector writes the first operand.
func (t *translator) writeVector(v vector) {
	for n, word := range v {
		if t.isMemory(0) {
			t.Store(t.word(0, n), word)
			continue
		}
		if t.registers.Write(t.vectorVariable(0)+n, word); t.inst.Prefix[0].IsVEX() && !t.isWide(0) {
			t.registers.Write(t.vectorVariable(0)+2+n, t.Const(64, 0))
		}
	}
}

func (t *translator) lanes(v vector, bits uint8) []value {
	lanes := make([]value, 128/int(bits))
	for i := range lanes {
		lanes[i] = t.Part(v[i*int(bits)/64], i*int(bits)%64, bits)
	}
	return lanes
}

// writeLanes writes the destination, with zeros where the lanes end.
func (t *translator) writeLanes(lanes []value) {
	for len(lanes)*int(lanes[0].Bits) < 128 {
		lanes = append(lanes, t.Const(lanes[0].Bits, 0))
	}
	t.writeVector(vector{t.Join(lanes[:len(lanes)/2]...), t.Join(lanes[len(lanes)/2:]...)})
}

func (t *translator) scalar(i int, bits uint8) value {
	if t.isMemory(i) {
		return t.Load(t.address(i), bits)
	}
	return t.Part(t.vector(i)[0], 0, bits)
}

// writeScalar writes the low lane of the destination. The others come from the first source.
func (t *translator) writeScalar(v value) {
	first, _ := t.sources()
	t.mergeScalar(first, v)
}

func (t *translator) mergeScalar(rest int, v value) {
	variable := t.vectorVariable(rest)
	t.writeVector(vector{t.Replace(t.registers.Peek(variable), 0, v), t.registers.Peek(variable + 1)})
}

func moveScalar(bits uint8) row {
	return func(t *translator) {
		switch v := t.scalar(t.count-1, bits); {
		case t.isMemory(0):
			t.Store(t.address(0), v).Note |= ssa.Floating
		case t.isMemory(1):
			v.Note |= ssa.Floating
			t.writeVector(vector{t.Resize(ssa.ZExt, v, 64), t.Const(64, 0)})
		default:
			t.writeScalar(v)
		}
	}
}

func moveInteger(bits uint8) row {
	return func(t *translator) {
		if v := t.scalar(1, bits); isVector(t.register(0)) {
			t.writeVector(vector{t.Resize(ssa.ZExt, v, 64), t.Const(64, 0)})
		} else {
			t.write(0, v)
		}
	}
}

func moveWord(n int) row {
	return func(t *translator) {
		first, second := t.sources()
		if t.isMemory(0) {
			t.Store(t.address(0), t.vector(1)[n])
			return
		}
		v := t.vector(first)
		v[n] = t.scalar(second, 64)
		t.writeVector(v)
	}
}

func scalar(bits uint8, compute operation) row {
	return func(t *translator) {
		first, second := t.sources()
		t.writeScalar(compute(t, t.scalar(first, bits), t.scalar(second, bits)))
	}
}

func compareFloats(bits uint8) row {
	return func(t *translator) { t.setFlags(flags{setter: floats, x: t.scalar(0, bits), y: t.scalar(1, bits)}) }
}

// fused multiplies and adds. The digits of the mnemonic give the order of the operands.
func fused(negateProduct, negateAddend bool) row {
	return func(t *translator) {
		name, bits := mnemonic(t.inst.Op), uint8(32)
		if strings.HasSuffix(name, "D") {
			bits = 64
		}
		var args [3]value
		for i, negated := range [...]bool{negateProduct, false, negateAddend} {
			if args[i] = t.scalar(int(name[len(name)-5+i]-'1'), bits); negated {
				args[i] = t.Op(ssa.FNeg, bits, 0, args[i])
			}
		}
		t.mergeScalar(0, t.Builtin(ssa.FusedMulAdd, args[:]...))
	}
}

func packed(bits uint8, compute operation) row {
	return func(t *translator) {
		first, second := t.sources()
		x, y := t.lanes(t.vector(first), bits), t.lanes(t.vector(second), bits)
		for i := range x {
			x[i] = compute(t, x[i], y[i])
		}
		t.writeLanes(x)
	}
}

// unlessSame fills the destination with a constant if both sources are one register.
func unlessSame(word int64, otherwise row) row {
	return func(t *translator) {
		if t.sameRegister(t.sources()) {
			t.writeVector(vector{t.Const(64, word), t.Const(64, word)})
		} else {
			otherwise(t)
		}
	}
}

func (t *translator) bothSources(bits uint8) []value {
	first, second := t.sources()
	return slices.Concat(t.lanes(t.vector(first), bits), t.lanes(t.vector(second), bits))
}

func pack(bits uint8, extension ssa.Op) row {
	return func(t *translator) {
		lanes := t.bothSources(bits)
		for i, lane := range lanes {
			lanes[i] = t.clamp(lane, extension)
		}
		t.writeLanes(lanes)
	}
}

// choose writes the lanes that index names, given a position and the immediate. One that is not there is zero.
func (t *translator) choose(from []value, index func(position, immediate int) int) {
	bits := from[0].Bits
	lanes := make([]value, 128/int(bits))
	n, _ := t.immediate()
	if t.half == 1 && (bits == 64 || strings.Contains(mnemonic(t.inst.Op), "BLEND") && bits == 32) {
		n >>= len(lanes) // a bit for each lane, where the others use their immediate twice
	}
	for i := range lanes {
		if lanes[i] = t.Const(bits, 0); uint(index(i, n)) < uint(len(from)) {
			lanes[i] = from[index(i, n)]
		}
	}
	t.writeLanes(lanes)
}

// shuffle chooses among the lanes of both sources.
func shuffle(bits uint8, index func(position, immediate int) int) row {
	return func(t *translator) { t.choose(t.bothSources(bits), index) }
}

// permute chooses among the lanes of one source.
func permute(bits uint8, index func(position, immediate int) int) row {
	return func(t *translator) {
		if _, source := t.sources(); source <= 1 {
			t.choose(t.lanes(t.vector(source), bits), index)
		} else {
			t.opaque() // the order is in a register
		}
	}
}

func interleave(bits uint8, from int) row {
	return shuffle(bits, func(i, _ int) int { return from + i/2 + i%2*128/int(bits) })
}

func (t *translator) shuffleBytes() {
	lanes := t.bothSources(8)
	if slices.ContainsFunc(lanes[16:], func(v value) bool { return v.Op != ssa.Const }) {
		t.opaque()
		return
	}
	t.choose(lanes[:16], func(i, _ int) int { return int(lanes[16+i].Unsigned() & 0x8f) })
}

func blendBySign(bits uint8) row {
	return func(t *translator) {
		x, y := t.lanes(t.vector(t.count-3), bits), t.lanes(t.vector(t.count-2), bits)
		for i, control := range t.lanes(t.vector(t.count-1), bits) {
			x[i] = t.Choose(t.CompareWith(ssa.Slt, control, 0), y[i], x[i])
		}
		t.writeLanes(x)
	}
}

func shiftLanes(bits uint8, op ssa.Op) row {
	return func(t *translator) {
		half := t.half
		t.half = 0
		count := t.vector(t.count - 1)[0]
		t.half = half
		lanes := t.lanes(t.vector(t.count-2), bits)
		for i, lane := range lanes {
			lanes[i] = shiftLane(op)(t, lane, count)
		}
		t.writeLanes(lanes)
	}
}

// allLanes reads both halves of an operand that has them.
func (t *translator) allLanes(i int, bits uint8) []value {
	lanes := t.lanes(t.vector(i), bits)
	if t.isWide(i) {
		t.half = 1
		lanes = append(lanes, t.lanes(t.vector(i), bits)...)
		t.half = 0
	}
	return lanes
}

func (t *translator) writeAllLanes(lanes []value) {
	perHalf := 128 / int(lanes[0].Bits)
	if t.writeLanes(lanes[:min(perHalf, len(lanes))]); t.isWide(0) && len(lanes) > perHalf {
		t.half = 1
		t.writeLanes(lanes[perHalf:min(2*perHalf, len(lanes))])
	}
}

func convert(from, to uint8, op ssa.Op) row {
	return func(t *translator) {
		lanes := t.allLanes(1, from)
		for i, lane := range lanes {
			lanes[i] = t.Op(op, to, 0, lane)
		}
		t.writeAllLanes(lanes)
	}
}

func broadcast(bits uint8) row {
	return func(t *translator) { t.writeAllLanes(slices.Repeat([]value{t.scalar(1, bits)}, 256/int(bits))) }
}

// crossing chooses each word of a 256-bit register among those of all the sources. One that is not there is zero.
func crossing(index func(position, immediate int) int) row {
	return func(t *translator) {
		var from []value
		for i := 1; i < t.count-1; i++ {
			from = append(from, t.allLanes(i, 64)...)
		}
		n, _ := t.immediate()
		words := slices.Repeat([]value{t.Const(64, 0)}, vectorWords)
		for i := range words {
			if index(i, n) < len(from) {
				words[i] = from[index(i, n)]
			}
		}
		t.writeAllLanes(words)
	}
}

func (t *translator) permuteAcross() {
	lanes, from := t.allLanes(1, 32), t.allLanes(2, 32)
	for i, index := range lanes {
		if index.Op != ssa.Const {
			t.opaque()
			return
		}
		lanes[i] = from[index.Unsigned()%uint64(len(from))]
	}
	t.writeAllLanes(lanes)
}

func (t *translator) insertHalf() {
	n, _ := t.immediate()
	words, half := t.allLanes(1, 64), t.vector(2)
	copy(words[n&1*2:], half[:])
	t.writeAllLanes(words)
}

func (t *translator) extractHalf() {
	n, _ := t.immediate()
	t.writeVector(vector(t.allLanes(1, 64)[n&1*2:]))
}

func extractLane(bits uint8) row {
	return func(t *translator) {
		n, _ := t.immediate()
		lanes := t.lanes(t.vector(1), bits)
		t.write(0, t.Resize(ssa.ZExt, lanes[n%len(lanes)], t.bits(0)))
	}
}

func insertLane(bits uint8) row {
	return func(t *translator) {
		first, second := t.sources()
		n, _ := t.immediate()
		lanes := t.lanes(t.vector(first), bits)
		lanes[n%len(lanes)] = t.scalar(second, bits)
		t.writeLanes(lanes)
	}
}

func (t *translator) insertFloat() {
	_, second := t.sources()
	t.choose(t.bothSources(32), func(i, n int) int {
		switch {
		case n>>i&1 != 0:
			return -1
		case i != n>>4&3:
			return i
		case t.isMemory(second):
			return 4
		}
		return 4 + n>>6
	})
}

func signBits(bits uint8) row {
	return func(t *translator) {
		mask := t.Const(32, 0)
		for i, lane := range t.allLanes(1, bits) {
			mask = t.Binary(ssa.Or, mask, t.With(ssa.Shl, t.Resize(ssa.ZExt, t.CompareWith(ssa.Slt, lane, 0), 32), int64(i)))
		}
		t.write(0, t.Resize(ssa.ZExt, mask, t.bits(0)))
	}
}
