package reader

import (
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A scope is the local names of the function that is being read. Each stands for its index in the
// body's Locals plus one, from its first use on, so a use before the definition needs no patching.
type scope struct {
	numbered extra.Numbered[int32]
	named    map[string]int32
	nextID   int64

	// The uses that come before their definitions, and are checked when the function ends.
	forwardValues, forwardLabels []forward
	result                       types.Type
}

type forward struct {
	local  int32
	offset int
	typ    types.Type
}

func (s *scope) reset() {
	s.numbered.Clear()
	// Clearing a large map for each of many small functions would be quadratic.
	if s.named == nil || len(s.named) > 256 {
		s.named = map[string]int32{}
	}
	clear(s.named)
	s.nextID, s.forwardValues, s.forwardLabels = 0, s.forwardValues[:0], s.forwardLabels[:0]
}

// localOf returns the local of a number, or else of a name. It adds one that is new, with no type yet.
func (p *parser) localOf(number int64, name string) (int32, *extra.Local) {
	var index int32
	if number != noNumber {
		index = p.locals.numbered.Get(number)
	} else {
		index = p.locals.named[name]
	}
	if index == 0 {
		index = p.addLocal(number, name)
	}
	return index - 1, &p.code.Locals[index-1]
}

func (p *parser) addLocal(number int64, name string) int32 {
	index := int32(len(p.code.Locals) + 1)
	if number != noNumber {
		p.locals.numbered.Set(number, index)
		name = ""
	} else {
		p.locals.named[name] = index
	}
	p.code.Locals = append(extra.Roomy(p.code.Locals), extra.Local{Name: name, Number: number})
	return index
}

// define gives a definition its name, or the next number if it has none.
func (p *parser) define(name *token, named bool, kind extra.LocalKind, position int, t types.Type) int32 {
	number := name.number
	if !named || name.text == "" {
		number = p.locals.nextID
	}
	if number != noNumber {
		if number < p.locals.nextID {
			p.failAt(name.start, "%s is out of order: the next free number is %d", p.spell(name), p.locals.nextID)
		}
		p.locals.nextID = number + 1
	}
	index, local := p.localOf(number, name.text)
	// Only a label has a type before its definition.
	if local.Kind != extra.Undefined || local.Type != nil && kind != extra.BlockLocal {
		if number != noNumber {
			p.failAt(name.start, "%%%d is used as a label, and defined as a value", number)
		}
		p.failAt(name.start, "the name %s is taken already", p.spell(name))
	}
	local.Kind, local.Position, local.Type = kind, int32(position), t
	return index
}

// local reads the name of a value of type t, or of any pointer if t is nil.
func (p *parser) local(t types.Type) int32 {
	index, local := p.localOf(p.number, p.text)
	if local.Type == nil {
		p.locals.forwardValues = append(p.locals.forwardValues, forward{index, p.start, t})
	} else if local.Type != t {
		p.checkType(p.start, local.Type, t)
	}
	p.next()
	return index
}

func (p *parser) checkType(use int, actual, t types.Type) {
	switch {
	case t == nil && !types.IsPointer(actual):
		p.failAt(use, "%s has the type %s, and cannot be called", p.spellAt(use), spellType(actual))
	case t != nil && actual != t:
		p.failAt(use, "%s has the type %s, not %s", p.spellAt(use), spellType(actual), spellType(t))
	}
}

// block reads the name of a block.
func (p *parser) block() int32 {
	if p.kind != tLocal {
		p.expected("a label")
	}
	index, local := p.localOf(p.number, p.text)
	if local.Type == nil {
		local.Type = types.Label
		p.locals.forwardLabels = append(p.locals.forwardLabels, forward{local: index, offset: p.start})
	} else if local.Kind != extra.Undefined && local.Kind != extra.BlockLocal {
		p.fail("%s is a value, not a label", p.spell(&p.token))
	}
	p.next()
	return index
}

func (p *parser) checkForwards() {
	for _, use := range p.locals.forwardLabels {
		if p.code.Locals[use.local].Kind == extra.Undefined {
			p.failAt(use.offset, "the label %s is not defined", p.spellAt(use.offset))
		}
	}
	for _, use := range p.locals.forwardValues {
		local := &p.code.Locals[use.local]
		if local.Kind == extra.Undefined {
			p.failAt(use.offset, "%s is not defined", p.spellAt(use.offset))
		}
		p.checkType(use.offset, local.Type, use.typ)
	}
}
