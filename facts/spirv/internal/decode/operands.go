package decode

import (
	"strings"

	"github.com/irlog/irlog/facts/spirv/internal/grammar"
)

// An Operand is one operand after the result id. Each half of a pair, and each parameter of an
// enumerant, is an operand of its own.
type Operand struct {
	Kind   *grammar.Kind
	Offset int      // in words, from the start of the module
	Words  []uint32 // at least one
	// Type is the OpTypeInt or OpTypeFloat that gives a literal its width, if one does.
	Type *Instruction
}

// Word returns the id, enumerant or 32-bit literal that the operand is.
func (o Operand) Word() uint32 { return o.Words[0] }

// IsID reports whether the operand refers to another instruction.
func (o Operand) IsID() bool { return o.Kind.Category == grammar.ID }

// Enumerants returns the known enumerant of a ValueEnum, or those of the set bits of a BitEnum,
// lowest first. It stops, and is not complete, at the first that the grammar lacks.
func (o Operand) Enumerants() (entries []*grammar.Entry, complete bool) {
	if o.Kind.Category == grammar.ValueEnum {
		if entry := o.Kind.ByNumber[o.Word()]; entry != nil {
			return []*grammar.Entry{entry}, true
		}
		return nil, false
	}
	for mask := o.Word(); mask != 0; mask &= mask - 1 {
		entry := o.Kind.ByNumber[mask&-mask]
		if entry == nil {
			return entries, false
		}
		entries = append(entries, entry)
	}
	return entries, true
}

// Raw is the kind of a word whose meaning the grammar does not give.
var Raw = &grammar.Kind{Name: "Raw", Category: grammar.Literal}

var idRef = &grammar.Kind{Name: "IdRef", Category: grammar.ID}

// A walker reads the words of one instruction. After a fault, or once it has met something that the
// grammar lacks, it has no words left and goes on harmlessly.
type walker struct {
	module *Module
	in     *Instruction
	next   int // index into in.words
	done   bool
	fault  error
}

func (m *Module) decodeOperands(in *Instruction) error {
	w := walker{module: m, in: in}
	if in.HasType {
		in.Type = w.id("result type")
	}
	if in.HasResult {
		in.Result = w.id("result id")
	}
	in.Operands = make([]Operand, 0, min(w.left(), 8))
	w.list(in.Entry.Operands)
	// A later revision may give an instruction more operands.
	w.keepRaw()
	if w.fault != nil || !in.HasResult {
		return w.fault
	}
	if earlier := m.defined[in.Result]; earlier != nil {
		return errorAt(in.Offset, "%s defines %%%d, which the %s at word %d has defined already", in.Name, in.Result, earlier.Name, earlier.Offset)
	}
	m.defined[in.Result] = in
	return nil
}

func (w *walker) left() int   { return len(w.in.words) - w.next }
func (w *walker) offset() int { return w.in.Offset + 1 + w.next }

func (w *walker) fail(offset int, format string, args ...any) {
	if !w.done {
		w.fault = errorAt(offset, format, args...)
	}
	w.next, w.done = len(w.in.words), true
}

// has reports whether count words remain, and fails if they do not.
func (w *walker) has(count int, what string) bool {
	if w.left() < count {
		w.fail(w.in.Offset, "%s ends before its %s", w.in.Name, what)
	}
	return !w.done
}

func (w *walker) id(what string) uint32 {
	if !w.has(1, what) {
		return 0
	}
	id := w.in.words[w.next]
	if id == 0 || id >= w.module.bound {
		w.fail(w.offset(), "%s has the id %d, but ids must be above 0 and below the header's bound of %d", w.in.Name, id, w.module.bound)
		return 0
	}
	w.next++
	return id
}

// take makes an operand of the next count words.
func (w *walker) take(kind *grammar.Kind, count int, sizedBy *Instruction) (o Operand, ok bool) {
	if w.left() < count || w.done {
		return o, w.has(count, kind.Name+" operand")
	}
	o = Operand{Kind: kind, Offset: w.offset(), Words: w.in.words[w.next : w.next+count], Type: sizedBy}
	if o.IsID() {
		w.id(kind.Name)
	} else {
		w.next += count
	}
	w.in.Operands = append(w.in.Operands, o)
	return o, !w.done
}

func (w *walker) keepRaw() {
	for w.left() > 0 {
		w.take(Raw, 1, nil)
	}
	w.done = true
}

func (w *walker) list(operands []grammar.Operand) {
	for _, o := range operands {
		if o.Quantifier == grammar.Once || w.left() > 0 {
			w.one(o.Kind)
		}
		for o.Quantifier == grammar.Repeated && w.left() > 0 {
			w.one(o.Kind)
		}
	}
}

func (w *walker) one(kind *grammar.Kind) {
	switch {
	case w.done:
	case kind.Category == grammar.Composite:
		w.list(kind.Bases)
	case kind.Category == grammar.ValueEnum, kind.Category == grammar.BitEnum:
		w.enumerant(kind)
	case kind.Name == "LiteralString":
		w.text(kind)
	case kind.Name == "LiteralContextDependentNumber":
		w.number(kind, w.in.Type)
	case kind.Name == "LiteralInteger" && w.in.Name == "OpSwitch":
		w.caseLiteral(kind)
	case kind.Name == "LiteralExtInstInteger":
		w.extended(kind)
	case kind.Name == "LiteralSpecConstantOpInteger":
		w.embedded(kind)
	default:
		w.take(kind, 1, nil)
	}
}

func (w *walker) enumerant(kind *grammar.Kind) {
	o, ok := w.take(kind, 1, nil)
	if !ok {
		return
	}
	entries, complete := o.Enumerants()
	for _, entry := range entries {
		w.list(entry.Operands)
	}
	// An unknown enumerant may have parameters, which would be taken for the operands after it.
	if !complete && hasParameters(kind) {
		w.keepRaw()
	}
}

// hasParameters tells kinds such as Decoration from those such as StorageClass and SourceLanguage,
// to which revisions add only plain enumerants.
func hasParameters(kind *grammar.Kind) bool {
	for _, entry := range kind.List {
		if len(entry.Operands) > 0 {
			return true
		}
	}
	return false
}

func (w *walker) text(kind *grammar.Kind) {
	if !w.has(1, "string") {
		return
	}
	for i, word := range w.in.words[w.next:] {
		if word&0xff == 0 || word&0xff00 == 0 || word&0xff0000 == 0 || word>>24 == 0 {
			w.take(kind, i+1, nil)
			return
		}
	}
	w.fail(w.offset(), "%s has a string with no terminating zero", w.in.Name)
}

func (w *walker) number(kind *grammar.Kind, typeID uint32) {
	t := w.module.defined[typeID]
	if t == nil || t.Width() == 0 {
		w.has(1, "value")
		w.keepRaw()
		return
	}
	// A width is any 32-bit number, so this is at most 2^27.
	w.take(kind, int((uint64(t.Width())+31)/32), t)
}

func (w *walker) caseLiteral(kind *grammar.Kind) {
	if selector := w.module.defined[w.in.Operands[0].Word()]; selector != nil {
		w.number(kind, selector.Type)
	} else {
		w.keepRaw()
	}
}

func (w *walker) extended(kind *grammar.Kind) {
	o, ok := w.take(kind, 1, nil)
	if !ok {
		return
	}
	var name string
	if imported := w.module.defined[w.in.Operands[0].Word()]; imported != nil && imported.Name == "OpExtInstImport" {
		name = imported.Operands[0].Text()
	}
	if set := grammar.Load().Imported(name); set != nil {
		w.in.Inner, w.in.Set = set.ByNumber[o.Word()], set
	}
	if strings.HasPrefix(name, "NonSemantic.") {
		w.list([]grammar.Operand{{Kind: idRef, Quantifier: grammar.Repeated}})
	} else if w.in.Inner != nil {
		w.list(w.in.Inner.Operands)
	}
	w.keepRaw()
}

func (w *walker) embedded(kind *grammar.Kind) {
	o, ok := w.take(kind, 1, nil)
	if !ok {
		return
	}
	core := grammar.Load().Core
	inner := core.ByNumber[o.Word()]
	// Only an operation with a value can be embedded, and not one that embeds another.
	if inner != nil && inner.HasType && inner.Class != "Extension" && inner.Class != "Constant-Creation" {
		w.in.Inner, w.in.Set = inner, core
		w.list(inner.Operands)
	}
	w.keepRaw()
}
