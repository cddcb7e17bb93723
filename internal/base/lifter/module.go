package lifter

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A faultKind is a way in which the lifted code falls short of the file.
type faultKind uint8

const (
	unlifted faultKind = iota
	internalError
	opaque
	unresolvedJump
	strayJump
	overlapping
	damaged
	incomplete
)

// faultNames has each kind's name in the relation diagnostic, and how a warning counts it.
var faultNames = [...]struct{ name, one, many string }{
	unlifted:       {"unlifted_function", "function could not be lifted", "functions could not be lifted"},
	internalError:  {"lifter_error", "function met an internal error", "functions met an internal error"},
	opaque:         {"opaque_instruction", "instruction is not understood", "instructions are not understood"},
	unresolvedJump: {"unresolved_jump", "jump has unknown targets", "jumps have unknown targets"},
	strayJump:      {"stray_jump", "jump leaves the code", "jumps leave the code"},
	overlapping:    {"overlapping_instructions", "jump goes into the middle of an instruction", "jumps go into the middle of an instruction"},
	damaged:        {name: "damaged_binary"},
	incomplete:     {name: "incomplete_binary"},
}

type fault struct {
	kind    faultKind
	at      uint64
	message string
}

func (f *function) note(kind faultKind, at uint64, message string) {
	f.faults = append(f.faults, fault{kind, at, message})
}

// A module is a program on its way to text.
type module struct {
	*program
	globals []*global // sorted
	tails   map[uint64]*global
	names   map[string]bool
	out     strings.Builder
}

const personality = "__gxx_personality_v0"

func (p *program) print() *Module {
	m := &module{program: p, tails: map[uint64]*global{}, names: map[string]bool{}}
	m.findGlobals()
	m.nameAll()
	declarations := make([][]string, len(p.functions))
	index := map[*function]int{}
	for i, f := range p.functions {
		index[f] = i
	}
	p.each(p.functions, func(f *function) { declarations[index[f]] = m.printBody(f) })
	size := 0
	for _, f := range p.functions {
		size += len(f.text)
	}
	fmt.Fprintf(&m.out, "target datalayout = %q\ntarget triple = %q\n\n", p.machine.DataLayout, p.machine.Triple)
	for _, g := range m.globals {
		m.printGlobal(g, true)
	}
	for _, at := range slices.Sorted(maps.Keys(m.tails)) {
		m.printGlobal(m.tails[at], false)
	}
	m.out.Grow(size + size/16)
	result := &Module{Functions: len(p.functions)}
	for _, f := range p.functions {
		if f.text == nil {
			result.Declared++
			fmt.Fprintf(&m.out, "\ndeclare%s %s\n", addressNote("", f.entry), m.signature(f, false))
		}
		m.out.Write(f.text)
		f.text = nil
	}
	m.out.WriteByte('\n')
	m.printImports()
	all := slices.Concat(declarations...)
	slices.Sort(all)
	for _, declaration := range slices.Compact(all) {
		m.out.WriteString(declaration + "\n")
	}
	result.Warnings = m.printFaults()
	result.Text = m.out.String()
	return result
}

var plainName = regexp.MustCompile(`^[a-zA-Z$._][-a-zA-Z$._0-9]*$`)

// claim returns a name of its own for a symbol, as LLVM spells it.
func (m *module) claim(name string, address uint64) string {
	if strings.HasPrefix(name, "llvm.") || strings.HasPrefix(name, "opaque.") {
		name = "_" + name
	}
	for m.names[name] {
		name += fmt.Sprintf("_%x", address)
	}
	if m.names[name] = true; !plainName.MatchString(name) {
		name = quote(name)
	}
	return "@" + name
}

func (m *module) nameAll() {
	for _, f := range m.imports {
		f.name = m.claim(f.name, f.entry)
	}
	for _, s := range m.stated {
		if f := m.entries[s.Address]; f != nil && s.Name != "" {
			f.name = m.claim(s.Name, s.Address)
		}
	}
	for _, visible := range []bool{true, false} { // where two have one name, the one that others can see keeps it
		for _, s := range m.Symbols {
			if f := m.entries[s.Address]; s.Visible == visible && s.Function && f != nil && f.name == "" {
				f.name = m.claim(s.Name, s.Address)
			}
		}
		for _, g := range m.globals {
			if g.symbol != nil && g.symbol.Visible == visible {
				g.name = m.claim(g.symbol.Name, g.start)
			}
		}
	}
	for _, f := range m.functions {
		if f.name == "" {
			f.name = m.claim(fmt.Sprintf("sub_%x", f.entry), f.entry)
		}
	}
	for _, g := range slices.AppendSeq(slices.Clone(m.globals), maps.Values(m.tails)) {
		if g.name == "" {
			g.name = m.claim(fmt.Sprintf("data_%x", g.start), g.start)
		}
	}
}

func addressNote(separator string, address uint64) string {
	return fmt.Sprintf("%s !irlog.address !{i64 %d}", separator, int64(address))
}

func (m *module) parameterName(place int) string {
	if place < len(m.arguments) {
		return m.arguments[place].Name
	}
	return fmt.Sprint("stack", place-len(m.arguments))
}

func (m *module) signature(f *function, named bool) string {
	var parameters []string
	for _, c := range f.parameters {
		if parameters = append(parameters, c.String()); named {
			parameters[len(parameters)-1] += " %" + m.parameterName(c.place)
		}
	}
	if f.open {
		parameters = append(parameters, "...")
	}
	signature := fmt.Sprintf("%s %s(%s)", ssa.ResultType(typesOf(f.results)), f.name, strings.Join(parameters, ", "))
	if !f.returns {
		signature += " noreturn"
	}
	return signature
}

var spareBuffers = sync.Pool{New: func() any { return new([]byte) }}

// printBody leaves a function's text in it, and returns the declarations that the text needs.
func (m *module) printBody(f *function) []string {
	printer := ssa.Printer{Results: typesOf(f.results), Symbol: func(leaf *ssa.Value) string {
		if leaf.Op == ssa.Import {
			return m.imports[leaf.Aux].name
		}
		return m.address(uint64(leaf.Aux))
	}}
	for _, c := range f.parameters {
		printer.Parameters = append(printer.Parameters, ssa.Parameter{Place: int64(c.place), Name: m.parameterName(c.place), Type: c.Type})
	}
	header := "\ndefine internal "
	if f.visible {
		header = "\ndefine "
	}
	if header += m.signature(f, true); f.plain {
		header += " noinline optnone"
	}
	if slices.ContainsFunc(f.code.Blocks, func(b *ssa.Block) bool { return b.Exit == ssa.Invoke }) {
		header += " personality ptr @" + personality
		if !m.names[personality] {
			printer.Declarations = append(printer.Declarations, "declare i32 @"+personality+"(...)")
		}
	}
	buffer := spareBuffers.Get().(*[]byte)
	*buffer = append(printer.Body(append((*buffer)[:0], header+addressNote("", f.entry)+" {\n"...), f.code), "}\n"...)
	f.text, f.code = slices.Clone(*buffer), nil
	spareBuffers.Put(buffer)
	return printer.Declarations
}

func (m *module) printImports() {
	for _, f := range m.imports {
		linkage := ""
		if f.imported.Weak {
			linkage = "extern_weak "
		}
		switch {
		case f.imported.Variable && len(f.callers) == 0:
			fmt.Fprintf(&m.out, "%s = %sglobal [0 x i8]\n", f.name, cmp.Or(linkage, "external "))
		case f.shape == nil && len(f.callers) == 0: // only its address is taken
			fmt.Fprintf(&m.out, "declare %svoid %s(...)\n", linkage, f.name)
		default:
			fmt.Fprintf(&m.out, "declare %s%s\n", linkage, m.signature(f, false))
		}
	}
}

// fileFaults returns what is wrong with the file as a whole.
func (m *module) fileFaults() (faults []fault) {
	for _, damage := range m.Damage {
		faults = append(faults, fault{damaged, 0, damage})
	}
	var code, unwound uint64
	for _, r := range m.Regions {
		if r.Content == image.Code {
			code += uint64(len(r.Bytes))
		}
	}
	for _, u := range m.Unwinds {
		if !m.isStub(u.Start) {
			unwound += u.End - u.Start
		}
	}
	for _, s := range m.stated {
		if m.entries[s.Address] == nil {
			faults = append(faults, fault{incomplete, 0, fmt.Sprintf("the model has a function at %#x, where this file has no code", s.Address)})
			break
		}
	}
	const startupBytes = 1024 // the C runtime's own code has no entries
	switch {
	case len(m.functions) == 0:
		faults = append(faults, fault{incomplete, 0, "no function was found in this file"})
	case unwound == 0 && code > startupBytes/4 || code > 2*unwound+startupBytes:
		faults = append(faults, fault{incomplete, 0, "most of the code has no unwind table, so only the functions that the entry point, " +
			"symbols, pointers and calls lead to were found; if the file is packed, unpack it first"})
	}
	return faults
}

// printFaults writes the metadata that says where the text comes from and where it falls short, and returns the warnings.
func (m *module) printFaults() (warnings []string) {
	var nodes []string
	add := func(symbol string, f fault) {
		nodes = append(nodes, fmt.Sprintf("!{!%q, %s, i64 %d, !%s}", faultNames[f.kind].name, symbol, int64(f.at), quote(f.message)))
	}
	for _, f := range m.fileFaults() {
		add("null", f)
		warnings = append(warnings, f.message)
	}
	var counts [len(faultNames)]int
	for _, f := range m.functions {
		for _, fault := range f.faults {
			fault.message = fmt.Sprintf("at %#x, %s", fault.at, fault.message)
			add("ptr "+f.name, fault)
			counts[fault.kind]++
		}
	}
	var counted []string
	for kind, count := range counts {
		if count == 1 {
			counted = append(counted, "1 "+faultNames[kind].one)
		} else if count > 1 {
			counted = append(counted, fmt.Sprint(count, " ", faultNames[kind].many))
		}
	}
	if counted != nil {
		warnings = append(warnings, strings.Join(counted, ", ")+"; irlog query 'diagnostic(Kind, Place, Message)' lists the places")
	}
	m.out.WriteByte('\n')
	next := 0
	list := func(name string, nodes []string) {
		numbers := make([]string, len(nodes))
		for i, node := range nodes {
			numbers[i] = fmt.Sprint("!", next)
			fmt.Fprintf(&m.out, "!%d = %s\n", next, node)
			next++
		}
		if len(nodes) > 0 {
			fmt.Fprintf(&m.out, "!%s = !{%s}\n", name, strings.Join(numbers, ", "))
		}
	}
	list("irlog.machine", []string{"!{!" + quote(m.Machine) + "}"})
	list("irlog.faults", nodes)
	nodes = nil
	for _, warning := range warnings {
		nodes = append(nodes, "!{!"+quote(warning)+"}")
	}
	list("irlog.warnings", nodes)
	return warnings
}
