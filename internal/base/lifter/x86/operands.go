package x86

import (
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/machine"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

type value = *ssa.Value

// A row gives one instruction its meaning.
type row func(t *translator)

// A table has rows by their mnemonics, several to a key.
type table map[string]row

// rows has every table's rows by opcode. An AVX instruction has the row of its SSE form.
var rows [opCount]row

func init() {
	byName := map[string]row{}
	for _, table := range []table{integers, conditionals(), scalars, vectors, halves(laneWise)} {
		for names, r := range table {
			for name := range strings.FieldsSeq(names) {
				byName[name] = r
			}
		}
	}
	for op := range opCount {
		if op > x86asm.VZEROUPPER && op < opANDN {
			continue
		}
		name := mnemonic(op)
		if rows[op] = byName[name]; rows[op] == nil && strings.HasPrefix(name, "V") {
			if rows[op] = byName[name[1:]+"_XMM"]; rows[op] == nil {
				rows[op] = byName[name[1:]]
			}
		}
	}
}

type translator struct {
	*ssa.Builder
	image     *image.Image
	registers *ssa.Variables
	flagState

	inst     x86asm.Inst
	count    int    // of its operands
	after    []byte // the code that follows it
	previous x86asm.Op
	memory   value // the address of its memory operand, once computed
	written  value // its last write to a register
	outcome  value // its condition or target
	half     int   // of 256-bit operands, the one being worked on
}

func newTranslator(m *image.Image, b *ssa.Builder, registers *ssa.Variables) machine.Translator {
	return &translator{Builder: b, image: m, registers: registers}
}

func (t *translator) Translate(code []byte) value {
	t.previous = t.inst.Op
	t.inst, _ = decode(code)
	t.after, t.count, t.memory, t.written, t.outcome, t.half = code[t.inst.Len:], 0, nil, nil, nil, 0
	understood := rows[t.inst.Op] != nil && !t.inst.Prefix[0].IsEVEX()
	for _, arg := range &t.inst.Args {
		if arg == nil {
			break
		}
		t.count++
		if reg, isRegister := arg.(x86asm.Reg); isRegister && !isGeneral(reg) && !isVector(reg) {
			understood = false
		}
	}
	if understood {
		rows[t.inst.Op](t)
	} else {
		t.opaque()
	}
	return t.outcome
}

func (t *translator) hasPrefix(prefix x86asm.Prefix) bool {
	for _, p := range t.inst.Prefix {
		if p&0xff == prefix && p&x86asm.PrefixIgnored == 0 {
			return true
		}
	}
	return false
}

func isGeneral(reg x86asm.Reg) bool { return reg >= x86asm.AL && reg <= x86asm.R15 }
func isVector(reg x86asm.Reg) bool  { return reg >= x86asm.X0 && reg <= x86asm.Y31 }

// locate returns the variable of a general register, and which of its bits that names.
func locate(reg x86asm.Reg) (variable, from int, bits uint8) {
	switch {
	case reg >= x86asm.RAX:
		return int(reg - x86asm.RAX), 0, 64
	case reg >= x86asm.EAX:
		return int(reg - x86asm.EAX), 0, 32
	case reg >= x86asm.AX:
		return int(reg - x86asm.AX), 0, 16
	case reg >= x86asm.SPB:
		return int(reg-x86asm.SPB) + rsp, 0, 8
	case reg >= x86asm.AH:
		return int(reg - x86asm.AH), 8, 8
	}
	return int(reg - x86asm.AL), 0, 8
}

func (t *translator) isMemory(i int) bool {
	_, is := t.inst.Args[i].(x86asm.Mem)
	return is
}

func (t *translator) register(i int) x86asm.Reg {
	reg, _ := t.inst.Args[i].(x86asm.Reg)
	return reg
}

// sameRegister reports whether two operands are one register, as in "xor eax, eax".
func (t *translator) sameRegister(i, j int) bool {
	return t.register(i) != 0 && t.register(i) == t.register(j)
}

// immediate returns the last operand, if that is a number.
func (t *translator) immediate() (int, bool) {
	n, is := t.inst.Args[max(t.count, 1)-1].(x86asm.Imm)
	return int(uint8(n)), is
}

// bits returns the width of an integer operand.
func (t *translator) bits(i int) uint8 {
	if t.isMemory(i) {
		return ssa.Width(uint8(8 * min(t.inst.MemBytes, 8)))
	}
	if !isGeneral(t.register(i)) {
		return 64
	}
	_, _, bits := locate(t.register(i))
	return bits
}

// get returns the low bits of a general register.
func (t *translator) get(variable int, bits uint8) value {
	return t.Part(t.registers.Read(variable), 0, bits)
}

// put writes a general register. Only a write of 8 or 16 bits keeps the rest.
func (t *translator) put(variable, from int, v value) {
	if v.Bits < 32 {
		v = t.Replace(t.registers.Peek(variable), from, v)
	}
	if v = t.Resize(ssa.ZExt, v, 64); variable == rsp {
		v = t.grown(v)
	}
	t.written = t.registers.Write(variable, v)
}

// grown returns a new stack pointer. One that is lower by a computed amount has made room for an array.
func (t *translator) grown(pointer value) value {
	const (
		alignment = 16
		below     = 256 // room for the arguments that later calls push
	)
	lowered := pointer
	if lowered.Op == ssa.And {
		lowered = lowered.Arg(0)
	}
	if lowered.Op == ssa.Sub {
		t.Before(lowered, func() {
			room := t.Emit(ssa.Alloca, 64, alignment, t.With(ssa.Add, lowered.Arg(1), 2*below))
			lowered.Become(t.With(ssa.Add, room, below))
		})
	}
	return pointer.Resolved()
}

// number returns an immediate or a displacement, which in some programs may be an address.
func (t *translator) number(n int64, bits uint8) value {
	if bits >= 32 && t.image.MayBeAddress(uint64(n)) {
		return t.Resize(ssa.ZExt, t.Leaf(ssa.Address, 64, n), bits)
	}
	return t.Const(bits, n)
}

// effective computes an address at some width, without its segment.
func (t *translator) effective(mem x86asm.Mem, bits uint8) value {
	if mem.Base == x86asm.RIP || mem.Base == x86asm.EIP {
		return t.Part(t.Leaf(ssa.Address, 64, int64(t.At)+int64(t.inst.Len)+mem.Disp), 0, bits)
	}
	term := func(reg x86asm.Reg) value {
		if !isGeneral(reg) {
			return t.Const(bits, 0)
		}
		variable, _, named := locate(reg)
		return t.Resize(ssa.ZExt, t.get(variable, min(named, bits)), bits)
	}
	sum := term(mem.Base)
	if mem.Index != 0 {
		sum = t.Binary(ssa.Add, sum, t.With(ssa.Mul, term(mem.Index), int64(mem.Scale)))
	}
	return t.Binary(ssa.Add, sum, t.number(mem.Disp, bits))
}

func (t *translator) address(i int) value {
	if t.memory == nil {
		mem := t.inst.Args[i].(x86asm.Mem)
		switch t.memory = t.effective(mem, 64); mem.Segment {
		case x86asm.FS:
			t.memory = t.Binary(ssa.Add, t.threadPointer(), t.memory)
		case x86asm.GS:
			t.memory = t.Binary(ssa.Add, t.unknown(ssa.Opaque, "gs", 64), t.memory)
		}
	}
	return t.memory
}

func (t *translator) threadPointer() value { return t.Op(ssa.Intrinsic, 64, int64(ssa.ThreadPointer)) }

// Fields of the thread's control block.
const (
	selfField   = 0
	canaryField = 0x28
)

// readAs returns an operand. An immediate gets the given width.
func (t *translator) readAs(i int, bits uint8) value {
	switch arg := t.inst.Args[i].(type) {
	case x86asm.Imm:
		return t.number(int64(arg), bits)
	case x86asm.Mem:
		if arg.Segment == x86asm.FS && arg.Base == 0 && arg.Index == 0 && t.bits(i) == 64 {
			switch arg.Disp {
			case selfField:
				return t.threadPointer()
			case canaryField:
				return t.Leaf(ssa.Canary, 64, 0)
			}
		}
		return t.Load(t.address(i), t.bits(i))
	}
	variable, from, named := locate(t.register(i))
	return t.Part(t.registers.Read(variable), from, named)
}

func (t *translator) read(i int) value { return t.readAs(i, t.bits(0)) }

func (t *translator) write(i int, v value) {
	if t.isMemory(i) {
		t.Store(t.address(i), v)
	} else {
		variable, from, _ := locate(t.register(i))
		t.put(variable, from, v)
	}
}

// update applies an operation to the first operand, atomically if it is locked, and returns its old and new values.
func (t *translator) update(op ssa.Op, y value) (old, result value) {
	if t.isMemory(0) && t.hasPrefix(x86asm.PrefixLOCK) {
		old = t.Emit(ssa.Atomic, y.Bits, int64(op), t.address(0), y)
		return old, t.Binary(op, old, y)
	}
	old = t.read(0)
	if result = t.Binary(op, old, y); !t.isMemory(0) || !y.Is(0) || op == ssa.And { // "or [rsp], 0" only probes the stack
		t.write(0, result)
	}
	return old, result
}

// disown says that the last write to a register is no argument and no result.
func (t *translator) disown() {
	if t.written != nil {
		t.written.Origin = ssa.Garbage
	}
}
