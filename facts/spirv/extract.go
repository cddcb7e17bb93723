package spirv

import (
	"fmt"
	"strconv"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/internal/base/emit"
)

// Extract states the facts of a SPIR-V binary of either byte order. A malformed module states
// nothing, and gives an error that starts "path: word N: ".
func Extract(b *facts.Builder, data []byte) error {
	module, err := decode.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", b.Path(), err)
	}
	e := &extractor{
		b: b, module: module,
		names: map[uint32]string{}, undefined: map[uint32]facts.Value{}, types: map[uint32]facts.Value{},
		stated: map[statement]bool{},
	}
	e.collectNames()
	e.makeEntities()
	e.stateTypes()
	e.stateDeclarations()
	e.stateInstructions()
	e.stateLocations()
	return nil
}

type instruction = decode.Instruction

type extractor struct {
	b         *facts.Builder
	module    *decode.Module
	first     facts.Value // the entity of instruction 0; the others follow it
	names     map[uint32]string
	undefined map[uint32]facts.Value
	types     map[uint32]facts.Value
	stated    map[statement]bool
}

// A statement is a row that a module may make twice, such as a capability.
type statement struct {
	relation *facts.Relation
	row      [3]facts.Value
}

func (e *extractor) stateOnce(relation *facts.Relation, row ...facts.Value) {
	s := statement{relation: relation}
	copy(s.row[:], row)
	if !e.stated[s] {
		e.stated[s] = true
		e.b.Add(relation, row...)
	}
}

func (e *extractor) instructions(yield func(*instruction) bool) {
	for i := range e.module.Instructions {
		if !yield(&e.module.Instructions[i]) {
			return
		}
	}
}

// collectNames keeps the first name of each id. Compilers give anonymous blocks an empty one.
func (e *extractor) collectNames() {
	for in := range e.instructions {
		if in.Name == "OpName" && e.names[in.Operands[0].Word()] == "" {
			e.names[in.Operands[0].Word()] = in.Operands[1].Text()
		}
	}
}

func (e *extractor) functionName(id uint32) string {
	if name := e.names[id]; name != "" {
		return name
	}
	return decode.IDText(id)
}

// makeEntities names the instructions #5, @main, @main:arg0 and @main:#12, in program order.
func (e *extractor) makeEntities() {
	e.first = e.b.Series("", 0, 0)
	taken := map[string]bool{}
	scope, parameters, next := "", 0, 0
	numberUpTo := func(end int) {
		e.b.Series(scope+"#", next, end-next)
		next = end
	}
	single := func(in *instruction, name string) {
		numberUpTo(in.Position)
		e.b.Entity(name)
		next++
	}
	for in := range e.instructions {
		switch in.Name {
		case "OpFunction":
			// Overloads share an OpName.
			name := "@" + e.functionName(in.Result)
			for taken[name] {
				name += decode.IDText(in.Result)
			}
			taken[name] = true
			single(in, name)
			scope, parameters = name+":", 0
		case "OpFunctionParameter":
			single(in, scope+"arg"+strconv.Itoa(parameters))
			parameters++
		case "OpFunctionEnd":
			numberUpTo(in.Position + 1)
			scope = ""
		}
	}
	numberUpTo(len(e.module.Instructions))
}

func (e *extractor) entity(in *instruction) facts.Value { return e.first + facts.Value(in.Position) }

// value returns the entity of an id. One that an unknown opcode defines, or nothing does, gets an
// entity with no instruction.
func (e *extractor) value(id uint32) facts.Value {
	if in := e.module.Definition(id); in != nil {
		return e.entity(in)
	}
	v, made := e.undefined[id]
	if !made {
		v = e.b.Entity(decode.IDText(id))
		e.undefined[id] = v
		e.stateID(v, id)
	}
	return v
}

func (e *extractor) stateID(v facts.Value, id uint32) {
	emit.SpirvId(e.b, v, e.number(id))
	emit.ValueText(e.b, v, e.b.String(decode.IDText(id)))
	if name := e.names[id]; name != "" {
		emit.SpirvName(e.b, v, e.b.String(name))
	}
}

// definedBy returns the instruction that defines id, if it has the given opcode.
func (e *extractor) definedBy(id uint32, opcode string) *instruction {
	if in := e.module.Definition(id); in != nil && in.Name == opcode {
		return in
	}
	return nil
}

func (e *extractor) number(word uint32) facts.Value { return e.b.Number(int64(word)) }
func (e *extractor) name(text string) facts.Value   { return e.b.Name("/" + text) }
