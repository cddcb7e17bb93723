package decode

import (
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/irlog/irlog/facts/spirv/internal/grammar"
)

const (
	magic       = 0x07230203
	headerWords = 5
)

// A Module is a decoded binary.
type Module struct {
	Major, Minor     int
	Generator        uint32
	GeneratorVersion uint32
	Instructions     []Instruction

	bound   uint32
	defined map[uint32]*Instruction // ids may be sparse
}

// An Instruction such as %9 = OpIAdd %4 %7 %8 has Result 9, Type 4 and two operands.
type Instruction struct {
	Position int // among the module's instructions
	Offset   int // in words
	// Entry describes the opcode. For one that the grammar lacks it has only a number and a name.
	*grammar.Entry
	Unknown      bool
	Type, Result uint32 // 0 if there is none
	Operands     []Operand
	// Inner is what an OpExtInst or OpSpecConstantOp performs, if the grammar knows it, and Set is its set.
	Inner *grammar.Entry
	Set   *grammar.Set

	words []uint32 // after the first
}

// An Error is a fault in a module.
type Error struct {
	Offset int // in words
	Cause  string
}

func (e *Error) Error() string { return fmt.Sprintf("word %d: %s", e.Offset, e.Cause) }

func errorAt(offset int, format string, args ...any) error {
	return &Error{Offset: offset, Cause: fmt.Sprintf(format, args...)}
}

// Definition returns the instruction whose result is id, or nil.
func (m *Module) Definition(id uint32) *Instruction { return m.defined[id] }

// Decode reads a module in either byte order. Every fault is an [*Error].
func Decode(data []byte) (*Module, error) {
	words, err := toWords(data)
	if err != nil {
		return nil, err
	}
	m := &Module{
		Major: int(words[1] >> 16 & 0xff), Minor: int(words[1] >> 8 & 0xff),
		Generator: words[2] >> 16, GeneratorVersion: words[2] & 0xffff,
		bound: words[3], defined: map[uint32]*Instruction{},
	}
	if m.Major != 1 {
		return nil, errorAt(1, "the SPIR-V version is %d.%d; irlog reads version 1", m.Major, m.Minor)
	}
	if err := m.divide(words); err != nil {
		return nil, err
	}
	// The width of a case literal is that of the selector, which may be defined further on.
	for _, switches := range []bool{false, true} {
		for i := range m.Instructions {
			if in := &m.Instructions[i]; (in.Name == "OpSwitch") == switches {
				if err := m.decodeOperands(in); err != nil {
					return nil, err
				}
			}
		}
	}
	if err := m.checkFunctions(len(words)); err != nil {
		return nil, err
	}
	return m, nil
}

func toWords(data []byte) ([]uint32, error) {
	var order binary.ByteOrder = binary.LittleEndian
	if len(data) >= 4 && order.Uint32(data) != magic {
		if order = binary.BigEndian; order.Uint32(data) != magic {
			return nil, errorAt(0, "not a SPIR-V binary: it starts with % x, not the magic number 03 02 23 07", data[:4])
		}
	}
	switch {
	case len(data) < 4*headerWords:
		return nil, errorAt(len(data)/4, "the file has %d bytes, and a SPIR-V header alone takes %d", len(data), 4*headerWords)
	case len(data)%4 != 0:
		return nil, errorAt(len(data)/4, "the file ends inside a word: its %d bytes are not a multiple of 4", len(data))
	}
	words := make([]uint32, len(data)/4)
	for i := range words {
		words[i] = order.Uint32(data[4*i:])
	}
	return words, nil
}

func (m *Module) divide(words []uint32) error {
	core := grammar.Load().Core
	for offset := headerWords; offset < len(words); {
		opcode, length := words[offset]&0xffff, int(words[offset]>>16)
		in := Instruction{Position: len(m.Instructions), Offset: offset, Entry: core.ByNumber[opcode]}
		if in.Entry == nil {
			in.Entry, in.Unknown = &grammar.Entry{Number: opcode, Name: "Op" + strconv.Itoa(int(opcode))}, true
		}
		switch left := len(words) - offset; {
		case length == 0:
			return errorAt(offset, "%s has a length of 0 words", in.Name)
		case length > left:
			return errorAt(offset, "%s has a length of %d words, but the file ends after %d", in.Name, length, left)
		}
		in.words = words[offset+1 : offset+length]
		m.Instructions = append(m.Instructions, in)
		offset += length
	}
	return nil
}

// checkFunctions makes sure that each parameter and label belongs to one function. It also catches
// a file that was cut short between two instructions.
func (m *Module) checkFunctions(end int) error {
	var open *Instruction
	for i := range m.Instructions {
		switch in := &m.Instructions[i]; in.Name {
		case "OpFunction":
			if open != nil {
				return errorAt(in.Offset, "function %%%d starts before the OpFunctionEnd of %%%d", in.Result, open.Result)
			}
			open = in
		case "OpFunctionParameter", "OpLabel", "OpFunctionEnd":
			if open == nil {
				return errorAt(in.Offset, "%s is outside any function", in.Name)
			}
			if in.Name == "OpFunctionEnd" {
				open = nil
			}
		}
	}
	if open != nil {
		return errorAt(end, "the file ends before the OpFunctionEnd of %%%d", open.Result)
	}
	return nil
}
