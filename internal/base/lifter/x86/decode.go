package x86

import (
	"bytes"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/irlog/irlog/internal/base/lifter/machine"
)

// Instructions that x86asm lacks or misreads, numbered after its own.
const (
	opANDN x86asm.Op = 4096 + iota
	opBLSR
	opBLSMSK
	opBLSI
	opBZHI
	opPEXT
	opPDEP
	opMULX
	opBEXTR
	opSHLX
	opSARX
	opSHRX
	opRORX
	opADCX
	opADOX
	opRDSEED
	opCount
)

var addedNames = strings.Fields("ANDN BLSR BLSMSK BLSI BZHI PEXT PDEP MULX BEXTR SHLX SARX SHRX RORX ADCX ADOX RDSEED")

func mnemonic(op x86asm.Op) string {
	if op >= opANDN {
		return addedNames[op-opANDN]
	}
	return op.String()
}

const longestInstruction = 15

// decode reads one instruction, and reports whether the bytes are one.
func decode(code []byte) (inst x86asm.Inst, ok bool) {
	if len(code) >= 3 && (code[0] == 0xc4 || code[0] == 0xc5 || code[0] == 0xf3 || code[0] == 0x66 || code[0] == 0x0f || code[0]&0xf0 == 0x40) {
		if inst, ok = decodeMissing(code); ok {
			return inst, true
		}
	}
	if len(code) > 0 && (code[0] == 0xc4 || code[0] == 0xc5 || code[0] == 0x62) {
		return decodeVector(code)
	}
	inst, err := x86asm.Decode(code, 64)
	return inst, err == nil && inst.Op != 0
}

// decodeVector mends x86asm's reading of VEX and EVEX: it indexes past a truncated instruction, and
// takes an address that is relative to the instruction for an absolute one.
func decodeVector(code []byte) (x86asm.Inst, bool) {
	var padded [longestInstruction]byte
	copy(padded[:], code)
	inst, err := x86asm.Decode(padded[:], 64)
	modRM := padded[map[byte]int{0xc5: 3, 0xc4: 4, 0x62: 5}[code[0]]]
	for i, arg := range inst.Args {
		if mem, isMemory := arg.(x86asm.Mem); isMemory && modRM&0xc7 == 0x05 {
			mem.Base = x86asm.RIP
			inst.Args[i] = mem
		}
	}
	return inst, err == nil && inst.Op != 0 && inst.Len <= len(code)
}

// decodeMissing reads the instructions that x86asm fails on, or gives a wrong length or width.
func decodeMissing(code []byte) (inst x86asm.Inst, ok bool) {
	if bytes.HasPrefix(code, []byte{0xc5, 0xf8, 0x77}) || bytes.HasPrefix(code, []byte{0xc5, 0xfc, 0x77}) {
		return x86asm.Inst{Op: x86asm.VZEROUPPER, Len: 3}, true
	}
	if code[0] == 0xc4 {
		return decodeBitManipulation(code)
	}
	prefix, rex, rest := byte(0), byte(0x40), code
	if rest[0] == 0xf3 || rest[0] == 0x66 {
		prefix, rest = rest[0], rest[1:]
	}
	if rest[0]&0xf0 == 0x40 {
		rex, rest = rest[0], rest[1:]
	}
	switch {
	case len(rest) < 3 || rest[0] != 0x0f:
	case prefix == 0xf3 && (rest[1] == 0x1e || rest[1] == 0xae && rest[2]&0xf8 == 0xe8): // endbr64, rdssp and incssp
		inst, ok = asMove(x86asm.NOP, rex, rest[2:], len(code))
		inst.Args = x86asm.Args{}
	case prefix != 0 && rest[1] == 0x38 && rest[2] == 0xf6:
		inst, ok = asMove(map[byte]x86asm.Op{0x66: opADCX, 0xf3: opADOX}[prefix], rex, rest[3:], len(code))
	case prefix != 0xf3 && rest[1] == 0xc7 && rest[2] >= 0xf8:
		inst, ok = asMove(opRDSEED, rex, rest[2:], len(code))
		inst.Args = x86asm.Args{inst.Args[1]}
	}
	return inst, ok
}

// asMove reads a register and a register or memory operand, as mov has them, from the tail of some code.
func asMove(op x86asm.Op, rex byte, tail []byte, codeBytes int) (x86asm.Inst, bool) {
	move := [longestInstruction]byte{rex, 0x8b}
	inst, err := x86asm.Decode(move[:2+copy(move[2:], tail)], 64)
	ok := err == nil && inst.Op == x86asm.MOV
	inst.Op, inst.Len = op, inst.Len-2+codeBytes-len(tail)
	return inst, ok
}

// bitManipulations has BMI1 and BMI2 by opcode map, opcode and implied prefix.
var bitManipulations = map[[3]byte]x86asm.Op{
	{2, 0xf2, 0}: opANDN, {2, 0xf3, 0}: opBLSR, {2, 0xf5, 0}: opBZHI, {2, 0xf5, 2}: opPEXT, {2, 0xf5, 3}: opPDEP, {2, 0xf6, 3}: opMULX,
	{2, 0xf7, 0}: opBEXTR, {2, 0xf7, 1}: opSHLX, {2, 0xf7, 2}: opSARX, {2, 0xf7, 3}: opSHRX, {3, 0xf0, 3}: opRORX,
}

func decodeBitManipulation(code []byte) (x86asm.Inst, bool) {
	if len(code) < 5 {
		return x86asm.Inst{}, false
	}
	op, known := bitManipulations[[3]byte{code[1] & 0x1f, code[3], code[2] & 3}]
	if !known {
		return x86asm.Inst{}, false
	}
	wide := code[2] >> 7
	inst, ok := asMove(op, 0x40|wide<<3|^code[1]>>5, code[4:], len(code))
	reg, operand := inst.Args[0], inst.Args[1]
	third := [...]x86asm.Reg{x86asm.EAX, x86asm.RAX}[wide] + x86asm.Reg(^code[2]>>3&15)
	switch op {
	case opBLSR:
		variant := x86asm.Op(code[4]>>3&7) - 1
		inst.Op, inst.Args, ok = op+variant, x86asm.Args{third, operand}, ok && variant < 3
	case opRORX:
		if ok = ok && inst.Len < len(code); ok {
			inst.Args[2] = x86asm.Imm(code[inst.Len])
			inst.Len++
		}
	case opANDN, opPEXT, opPDEP, opMULX:
		inst.Args = x86asm.Args{reg, third, operand}
	default:
		inst.Args[2] = third
	}
	return inst, ok
}

func summarise(code []byte, at uint64) machine.Inst {
	inst, ok := decode(code)
	if !ok {
		return machine.Inst{At: at, Len: 1, Flow: machine.Invalid}
	}
	s := machine.Inst{At: at, Len: uint8(inst.Len)}
	switch inst.Op {
	case x86asm.NOP:
		s.Padding = true
		return s
	case x86asm.CALL:
		s.Flow, s.Indirect = machine.Call, true
	case x86asm.JMP:
		s.Flow, s.Indirect = machine.Jump, true
	case x86asm.RET:
		s.Flow = machine.Return
	case x86asm.HLT, x86asm.UD0, x86asm.UD1, x86asm.UD2, x86asm.LRET, x86asm.LJMP, x86asm.IRET, x86asm.IRETD, x86asm.IRETQ, x86asm.SYSRET:
		s.Flow = machine.Halt
	case x86asm.INT:
		if inst.Len == 1 { // int3
			s.Flow = machine.Halt
		}
	}
	for _, arg := range &inst.Args {
		switch arg := arg.(type) {
		case x86asm.Rel:
			if s.Target, s.Indirect = s.End()+uint64(arg), false; s.Flow == machine.Next {
				s.Flow = machine.Branch
			}
		case x86asm.Mem:
			if s.Mentions, s.Relative = uint64(arg.Disp), arg.Base == x86asm.RIP; s.Relative {
				s.Mentions += s.End()
				s.Cell = s.Indirect
			}
		case x86asm.Imm:
			if inst.Op == x86asm.MOV && uint64(arg) > s.Mentions && !s.Relative || inst.Op == x86asm.PUSH {
				s.Mentions = uint64(arg)
			}
		}
	}
	return s
}
