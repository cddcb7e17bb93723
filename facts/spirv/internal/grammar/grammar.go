package grammar

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// A Grammar describes the core instructions and the extended sets that irlog knows.
type Grammar struct {
	Core       *Set
	Extended   []*Set
	Kinds      []*Kind
	Generators map[uint32]string // by the high half of header word 2
}

// A Set is the core instructions, or those that one OpExtInstImport names.
type Set struct {
	Import string // "GLSL.std.450"
	Label  string // "GLSL", which qualifies the names of its instructions in facts
	Entries
}

// Entries are the instructions of a set or the enumerants of a kind.
type Entries struct {
	List     []*Entry
	ByNumber map[uint32]*Entry
}

// An Entry is an instruction, or an enumerant, whose operands are its parameters.
type Entry struct {
	Number       uint32
	Name         string
	Class        string // of a core instruction: "Arithmetic", "Debug", ...
	Aliases      []string
	Capabilities []string // any one of them enables it
	Operands     []Operand
	// The result type and result id come before Operands and are not among them.
	HasType, HasResult bool
}

// An Operand is one place in an entry's list.
type Operand struct {
	Kind       *Kind
	Quantifier Quantifier
}

// A Quantifier says how often an operand occurs.
type Quantifier string

// The quantifiers, as the grammar writes them.
const (
	Once     Quantifier = ""
	Optional Quantifier = "?"
	Repeated Quantifier = "*"
)

// A Kind is a kind of operand, such as IdRef or StorageClass.
type Kind struct {
	Name     string
	Category Category
	Bases    []Operand // of a Composite
	Entries            // of a ValueEnum or BitEnum
}

// A Category says how the words of an operand are read.
type Category string

// The categories of operand kind.
const (
	ID        Category = "Id"
	Literal   Category = "Literal"
	ValueEnum Category = "ValueEnum"
	BitEnum   Category = "BitEnum"
	Composite Category = "Composite"
)

// Imported returns the extended set of the given import name, or nil. A later version of a set, such
// as NonSemantic.Shader.DebugInfo.102, only adds to the earlier, so any version stands for the one that is known.
func (g *Grammar) Imported(name string) *Set {
	for _, set := range g.Extended {
		if versionless(set.Import) == versionless(name) {
			return set
		}
	}
	return nil
}

func versionless(name string) string {
	return strings.TrimSuffix(strings.TrimRight(name, "0123456789"), ".")
}

//go:embed grammar.tsv
var table string

// Load returns the grammar. The table is read by the first call, so other inputs never pay for it.
var Load = sync.OnceValue(func() *Grammar {
	r := reader{grammar: &Grammar{Generators: map[uint32]string{}}, kinds: map[string]*Kind{}}
	for line := range strings.Lines(table) {
		r.read(strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return r.grammar
})

type reader struct {
	grammar *Grammar
	kinds   map[string]*Kind
	entries *Entries // of the latest set or kind
}

func (r *reader) read(cells []string) {
	g := r.grammar
	switch cells[0] {
	case "generator":
		g.Generators[number(cells[1])] = cells[2]
	case "kind":
		kind := r.kind(cells[1])
		kind.Category, kind.Bases = Category(cells[2]), r.operands(cells[3])
		g.Kinds, r.entries = append(g.Kinds, kind), &kind.Entries
	case "core":
		g.Core = &Set{}
		r.entries = &g.Core.Entries
	case "set":
		set := &Set{Import: cells[1], Label: cells[2]}
		g.Extended, r.entries = append(g.Extended, set), &set.Entries
	case "":
		r.entries.add(r.entry(cells[1:]))
	}
}

func (r *reader) entry(cells []string) *Entry {
	names := strings.Fields(cells[1])
	operands, hasType := strings.CutPrefix(cells[2], "IdResultType")
	operands, hasResult := strings.CutPrefix(strings.TrimSpace(operands), "IdResult")
	return &Entry{
		Number: number(cells[0]), Name: names[0], Aliases: names[1:], Operands: r.operands(operands),
		Capabilities: strings.Fields(cells[3]), Class: cells[4], HasType: hasType, HasResult: hasResult,
	}
}

func (e *Entries) add(entry *Entry) {
	if e.ByNumber == nil {
		e.ByNumber = map[uint32]*Entry{}
	}
	e.List, e.ByNumber[entry.Number] = append(e.List, entry), entry
}

func (r *reader) kind(name string) *Kind {
	if r.kinds[name] == nil {
		r.kinds[name] = &Kind{Name: name}
	}
	return r.kinds[name]
}

func (r *reader) operands(list string) []Operand {
	var operands []Operand
	for word := range strings.FieldsSeq(list) {
		name := strings.TrimRight(word, "?*")
		operands = append(operands, Operand{Kind: r.kind(name), Quantifier: Quantifier(word[len(name):])})
	}
	return operands
}

func number(text string) uint32 {
	n, _ := strconv.ParseUint(text, 10, 32) // the generator wrote it
	return uint32(n)
}
