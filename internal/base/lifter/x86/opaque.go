package x86

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A footprint is what an instruction reads and writes besides its operands.
type footprint struct {
	reads, writes []int
	bits          uint8 // of those registers
}

var footprints = map[x86asm.Op]footprint{
	x86asm.CPUID:      {[]int{rax, rcx}, []int{rax, rbx, rcx, rdx}, 32},
	x86asm.RDTSC:      {nil, []int{rax, rdx}, 32},
	x86asm.RDTSCP:     {nil, []int{rax, rdx, rcx}, 32},
	x86asm.XGETBV:     {[]int{rcx}, []int{rax, rdx}, 32},
	x86asm.XBEGIN:     {nil, []int{rax}, 32},
	x86asm.LAHF:       {nil, []int{rax}, 32},
	x86asm.SAHF:       {[]int{rax}, nil, 16},
	x86asm.SYSCALL:    {[]int{rax, rdi, rsi, rdx, r10, r8, r9}, []int{rax, rcx, r11}, 64},
	x86asm.CMPXCHG8B:  {[]int{rax, rdx, rbx, rcx}, []int{rax, rdx}, 32},
	x86asm.CMPXCHG16B: {[]int{rax, rdx, rbx, rcx}, []int{rax, rdx}, 64},
	x86asm.PCMPISTRI:  {nil, []int{rcx}, 32},
	x86asm.VPCMPISTRI: {nil, []int{rcx}, 32},
	x86asm.PCMPESTRI:  {[]int{rax, rdx}, []int{rcx}, 32},
	x86asm.PCMPISTRM:  {nil, []int{xmm(0), xmm(0) + 1}, 64},
	x86asm.PCMPESTRM:  {[]int{rax, rdx}, []int{xmm(0), xmm(0) + 1}, 64},
}

// stringFootprints are by the stem of the mnemonic. Their operands only restate these.
var stringFootprints = map[string]footprint{
	"CMPS": {[]int{rsi, rdi, rcx}, []int{rsi, rdi, rcx}, 64},
	"SCAS": {[]int{rax, rdi, rcx}, []int{rdi, rcx}, 64},
	"LODS": {[]int{rsi}, []int{rax, rsi}, 64},
}

func startsWithAny(name, prefixes string) bool {
	return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// firstOperand says whether an instruction reads and whether it writes its first operand.
func (t *translator) firstOperand(name string) (reads, writes bool) {
	switch {
	case startsWithAny(name, "FST FIST FNST FBSTP STMXCSR VSTMXCSR RD PEXT PDEP CVT RCP RSQRT ROUND AESIMC AESKEY PHMIN PMOV MOV"):
		return false, true
	case startsWithAny(name, "F LD VLD PTEST VPTEST VTEST PCMPI PCMPE VPCMPI VPCMPES VCOMI VUCOMI XSAVE XRSTOR CLFLUSH WR OUT") && !startsWithAny(name, "PCMPEQ"):
		return true, false
	}
	threeOperand := t.inst.Prefix[0].IsVEX() || t.inst.Prefix[0].IsEVEX()
	return !threeOperand || startsWithAny(name, "VFM VFNM VPTERN VPGATHER VGATHER"), true
}

// unknown calls an opaque function.
func (t *translator) unknown(op ssa.Op, name string, bits uint8, args ...value) value {
	v := t.Emit(op, bits, 0, args...)
	v.Target = &ssa.Target{Name: name}
	return v
}

// opaque makes an instruction a call that takes what it reads, and then one for each thing that it writes.
func (t *translator) opaque() {
	name := mnemonic(t.inst.Op)
	reads, writes := t.firstOperand(name)
	implied, isString := stringFootprints[name[:len(name)-1]]
	if isString && len(t.words(0)) == 0 {
		t.count = 0
	} else {
		implied = footprints[t.inst.Op]
	}
	var inputs []value
	for i := range t.count {
		if i > 0 || reads {
			inputs = append(inputs, t.contents(i)...)
		}
	}
	for _, variable := range implied.reads {
		v := t.registers.Peek(variable)
		if t.inst.Op != x86asm.SYSCALL || v.Resolved().Op != ssa.Undef && v.Local() || variable == rax { // a system call may take fewer
			inputs = append(inputs, t.get(variable, implied.bits))
		}
	}
	name = strings.ToLower(name)
	done, outputs := t.unknown(ssa.Opaque, name, 64, inputs...), 0
	output := func(bits uint8) value {
		if outputs++; outputs == 1 {
			return t.Part(done, 0, bits)
		}
		return t.unknown(ssa.Unknown, name+"."+strconv.Itoa(outputs), bits, done)
	}
	if writes && t.count > 0 {
		t.overwrite(output)
	}
	for _, variable := range implied.writes {
		t.put(variable, 0, output(implied.bits))
		t.written.MarkRead()
	}
	t.opaqueControl(name, done)
}

// opaqueControl does what an opaque instruction does to the stack, the flags and the flow.
func (t *translator) opaqueControl(name string, done value) {
	if grows := startsWithAny(name, "push"); grows || startsWithAny(name, "popf") {
		t.put(rsp, 0, t.With(ssa.Add, t.get(rsp, 64), map[bool]int64{true: -8, false: 8}[grows]))
	}
	if !startsWithAny(name, "f p v cvt aes sha crc mov") || startsWithAny(name, "fcomi fucomi ptest vptest vtest pcmpi pcmpes vpcmpi vpcmpes popf vcomi vucomi") {
		t.setFlags(flags{setter: mystery, result: done})
	}
	if _, branches := t.inst.Args[0].(x86asm.Rel); branches {
		t.outcome = t.unknown(ssa.Unknown, name+".taken", 1, done)
	}
}

// pieces returns the widths in which a memory operand is moved, or nil if it is too large for that.
func (t *translator) pieces() (widths []uint8) {
	const largest = 64
	for left := t.inst.MemBytes; left > 0 && t.inst.MemBytes <= largest; left -= 8 {
		widths = append(widths, ssa.Width(uint8(8*min(left, 8))))
	}
	if t.inst.MemBytes == 0 && (t.inst.Op == x86asm.FLD || t.inst.Op == x86asm.FSTP) { // a long double
		return []uint8{64, 16}
	}
	return widths
}

// words returns the variables of a vector register, of which the lifter keeps 256 bits.
func (t *translator) words(i int) []int {
	reg := t.register(i)
	if reg < x86asm.X0 || reg > x86asm.Z31 {
		return nil
	}
	first := xmm(int(reg-x86asm.X0) % 32)
	return []int{first, first + 1, first + 2, first + 3}[:min(2+int(reg-x86asm.X0)/32*2, vectorWords)]
}

func (t *translator) contents(i int) (values []value) {
	switch arg := t.inst.Args[i].(type) {
	case x86asm.Imm:
		return []value{t.Const(32, int64(arg))}
	case x86asm.Mem:
		for n, bits := range t.pieces() {
			values = append(values, t.Load(t.With(ssa.Add, t.address(i), int64(8*n)), bits))
		}
		if values == nil {
			return []value{t.address(i)}
		}
	case x86asm.Reg:
		if isGeneral(arg) {
			return []value{t.read(i)}
		}
		for _, variable := range t.words(i) {
			values = append(values, t.registers.Read(variable))
		}
	}
	return values
}

func (t *translator) overwrite(output func(bits uint8) value) {
	switch {
	case t.isMemory(0):
		for n, bits := range t.pieces() {
			t.Store(t.With(ssa.Add, t.address(0), int64(8*n)), output(bits))
		}
	case isGeneral(t.register(0)):
		t.write(0, output(t.bits(0)))
	}
	for _, variable := range t.words(0) {
		t.registers.Write(variable, output(64))
	}
	t.half = 1 // both halves are done
}
