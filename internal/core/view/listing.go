package view

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/check"
)

// A function is a defined function, or what a SPIR-V module has outside its functions.
type function struct {
	entity facts.Value
	module string
	symbol string
	lines  []line
}

const outsideFunctions = "(declarations)"

func (f *function) name() string { return demangled(f.symbol) }

// demangled returns a symbol of C++ or Rust as the source has it, and any other as it is.
func demangled(symbol string) string { return printable.Line(demangle.Filter(symbol)) }

type lineKind string

const (
	header      lineKind = "header"
	label       lineKind = "label"
	instruction lineKind = "instruction"
)

// A line is a function's header, a label or an instruction.
type line struct {
	entity   facts.Value
	kind     lineKind
	text     string // a switch or an invoke has several lines
	position int
	address  string // in machine code
	notes    []note
	findings []check.Finding
}

type role string

const (
	valueRole role = "value"
	useRole   role = "use"
)

// A note is a type beside a line: that of a value which the line defines, or the one that a use takes its value as.
type note struct {
	role    role
	value   facts.Value // but for a use
	subject string      // as the input writes the value
	slot    int         // the index of an operand or a parameter
	typ     facts.Value
	// Only a use has a rule, and only a cast the others.
	rule, cast string
	actual     facts.Value
}

// attachments are the numbered metadata at the end of a line, which mean nothing without the nodes.
var attachments = regexp.MustCompile(`(,? ![\w.]+ !\d+)+$`)

// listing returns the functions of a module that are in scope.
func (a *answers) listing(module int) ([]*function, error) {
	if i := a.instructions.search(a.Facts.ModuleEntity(module)); i == len(a.instructions.rows) || a.Facts.ModuleOf(a.instructions.rows[i][0]) != module {
		return nil, nil
	}
	quoted, err := a.Facts.Listing(module)
	if err != nil {
		return nil, err
	}
	var functions []*function
	var current *function
	byEntity := map[facts.Value]*function{}
	for _, q := range quoted {
		l := line{entity: q.Entity, kind: label, text: cleanText(q.Text)}
		owner := facts.None
		if row := a.instructions.find(q.Entity); row != nil {
			l.kind, owner, l.position = instruction, row[1], a.number(row[2])
		}
		if a.functions.find(q.Entity) != nil {
			l.kind, owner = header, q.Entity
		}
		switch {
		case owner != facts.None && byEntity[owner] == nil:
			current = a.newFunction(module, owner)
			byEntity[owner], functions = current, append(functions, current)
		case owner != facts.None:
			current = byEntity[owner]
		case !strings.HasSuffix(l.text, ":"):
			current = nil // a declaration, or a function that is out of scope
		}
		if current != nil {
			a.addNotes(&l)
			current.lines = append(current.lines, l)
		}
	}
	return functions, nil
}

func (a *answers) newFunction(module int, entity facts.Value) *function {
	f := &function{entity: entity, module: a.Facts.Path(module), symbol: outsideFunctions}
	if row := a.functions.find(entity); row != nil {
		f.symbol = a.Facts.Get(row[1]).Text
	}
	return f
}

func cleanText(text string) string {
	if strings.Contains(text, " !") {
		text = attachments.ReplaceAllString(text, "")
	}
	lines := strings.Split(text, "\n")
	for i, l := range lines {
		lines[i] = printable.Line(strings.ReplaceAll(strings.TrimSpace(l), "\t", " "))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n  "), "\n  ]", "\n]")
}

func (a *answers) addNotes(l *line) {
	l.findings = a.findings[l.entity]
	switch l.kind {
	case header:
		for row := range a.parameters.of(l.entity) {
			// In SPIR-V a parameter has a line of its own.
			if a.instructions.find(row[2]) == nil {
				a.addValue(l, row[2], a.number(row[1]))
				l.findings = append(l.findings, a.findings[row[2]]...)
			}
		}
	case instruction:
		if at := a.Locate(l.entity); at.Unit == analysis.Address {
			l.address = fmt.Sprintf("%x", at.Position)
		}
		a.addValue(l, l.entity, 0)
		a.addUses(l)
	case label:
	}
}

// subject returns a value as the input writes it, or "" for an instruction without a result.
func (a *answers) subject(v facts.Value) string {
	if row := a.names.find(v); row != nil {
		return a.text(row[1])
	}
	return ""
}

func (a *answers) addValue(l *line, v facts.Value, slot int) {
	if row, subject := a.valueTypes.find(v), a.subject(v); row != nil && subject != "" {
		l.notes = append(l.notes, note{role: valueRole, value: v, subject: subject, slot: slot, typ: row[1], actual: facts.None})
	}
}

func (a *answers) addUses(l *line) {
	bySlot := map[int]note{}
	for row := range a.uses.of(l.entity) {
		bySlot[a.number(row[1])] = note{typ: row[2], rule: a.word(row[3]), actual: facts.None}
	}
	for row := range a.casts.of(l.entity) {
		slot := a.number(row[1])
		bySlot[slot] = note{typ: row[3], rule: bySlot[slot].rule, actual: row[2], cast: a.word(row[4])}
	}
	for _, slot := range slices.Sorted(maps.Keys(bySlot)) {
		n := bySlot[slot]
		n.role, n.slot, n.subject = useRole, slot, fmt.Sprint("operand ", slot)
		if row := a.operands.find(l.entity, a.Facts.Int(slot)); row != nil {
			n.subject = a.text(row[3])
		}
		l.notes = append(l.notes, n)
	}
}
