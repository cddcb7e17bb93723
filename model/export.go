package model

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
)

// Export returns a model of what is known about a program: its model file, if it has one, with the
// functions and definitions that debug info and the rules add. The function ask answers a query
// with its distinct rows in order, as values of symbols. The model's Warnings say what was left out.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Program.Model.
func Export(symbols *facts.Symbols, ask func(query string) (facts.Table, error)) (*Model, error) {
	var err error
	each := func(query string, visit func(row []facts.Value)) {
		var table facts.Table
		if err == nil {
			table, err = ask(query)
		}
		for i := range table.Rows {
			visit(table.Row(i))
		}
	}
	m := &Model{byReference: map[reference]*definition{}}
	each("model_source(Text)", func(row []facts.Value) { m, err = Load("the stored model", symbols.Get(row[0]).Text) })
	if err != nil {
		return nil, err
	}
	m.Warnings = nil
	c := newConverter(m, symbols, each)
	c.chooseTarget(each)
	c.addFunctions(each)
	// Recovery names its structs afresh on each run, so beside a model file they are added only where
	// a new prototype needs them. Otherwise each export of an export would grow.
	roots := "exported_definition(Type, Kind)"
	if m.source != "" {
		roots = "type_definition(Type, Kind)"
	}
	each(roots, func(row []facts.Value) {
		if symbols.Get(row[1]).Text != "/prototype" {
			c.cType(row[0])
		}
	})
	if err != nil {
		return nil, err
	}
	c.finish()
	c.settle()

	// What is returned has passed the checks of any other model.
	var text bytes.Buffer
	if err := m.Save(&text); err != nil {
		return nil, err
	}
	checked, err := Load("the exported model", text.String())
	if err != nil {
		return nil, fmt.Errorf("the program's types make no valid model: %w", err)
	}
	checked.Warnings = m.Warnings
	return checked, nil
}

// eachRow visits the rows of a query.
type eachRow func(query string, visit func(row []facts.Value))

// chooseTarget sets what a model file has not: the architecture, the pointer size and the ABI of new prototypes.
func (c *converter) chooseTarget(each eachRow) {
	var abis []string
	each("module_triple(Module, Triple)", func(row []facts.Value) { abis = append(abis, abiOfTriple(c.symbols.Get(row[1]).Text)) })
	slices.Sort(abis)
	abis = slices.Compact(abis)
	if c.pointerSize == 0 {
		each("module_pointer_size(Module, Bytes)", func(row []facts.Value) { c.pointerSize = max(c.pointerSize, c.number(row[1])) })
	}
	if c.pointerSize != 4 {
		c.pointerSize = 8
	}
	if len(abis) == 1 && targets[architectureOfABI(abis[0])].pointerSize == c.pointerSize {
		if c.abi = abis[0]; c.source == "" {
			c.architecture = architectureOfABI(c.abi)
		}
	}
	if c.abi == "" && c.source == "" && len(abis) > 0 {
		c.Warnings = append(c.Warnings, "rev.ng has no one architecture for the input's target, so the model names x86 with the same pointer size")
	}
	switch {
	case c.architecture != "" && architectureOfABI(c.abi) != c.architecture:
		c.abi = targets[c.architecture].abis[0]
	case c.abi == "" && c.pointerSize == 4:
		c.abi = targets["x86"].abis[0]
	case c.abi == "":
		c.abi = targets["x86_64"].abis[0]
	}
}

// abiOfTriple returns "" for a target that rev.ng does not have.
func abiOfTriple(triple string) string {
	processor, system, _ := strings.Cut(triple, "-")
	windows := strings.Contains(system, "windows") || strings.Contains(system, "mingw")
	is := func(names ...string) bool { return slices.Contains(names, processor) }
	x86, x8664, aarch64 := is("i386", "i486", "i586", "i686"), is("x86_64", "x86_64h", "amd64"), is("aarch64", "arm64", "arm64e")
	for _, row := range []struct {
		matches bool
		abi     string
	}{
		{x8664 && windows, "Microsoft_x86_64"}, {x8664, "SystemV_x86_64"},
		{x86 && windows, "Microsoft_x86_cdecl"}, {x86, "SystemV_x86"},
		{aarch64 && windows, "Microsoft_AAPCS64"}, {aarch64 && strings.Contains(system, "apple"), "Apple_AAPCS64"}, {aarch64, "AAPCS64"},
		{strings.HasPrefix(processor, "arm") || strings.HasPrefix(processor, "thumb"), "AAPCS"},
		{is("mips"), "SystemV_MIPS_o32"}, {is("mipsel"), "SystemV_MIPSEL_o32"}, {is("s390x", "systemz"), "SystemZ_s390x"},
	} {
		if row.matches {
			return row.abi
		}
	}
	return ""
}

func (c *converter) addFunctions(each eachRow) {
	byName, byEntry := map[string]*function{}, map[address]*function{}
	for _, f := range slices.Concat(c.imports, c.functions) {
		if byName[f.name] = f; f.entry.valid() {
			byEntry[f.entry] = f
		}
	}
	var names []facts.Value
	offers := map[facts.Value][][]facts.Value{}
	each("exported_prototype(Name, State, Entry, Prototype)", func(row []facts.Value) {
		if offers[row[0]] == nil {
			names = append(names, row[0])
		}
		offers[row[0]] = append(offers[row[0]], row)
	})
	var ambiguous, inexpressible []string
	for _, symbol := range names {
		row := offers[symbol][0]
		name, prototype := c.symbols.Get(symbol).Text, row[3]
		// Text that is no address gives the invalid one, and the function then links by name.
		entry, _ := parseAddress(c.symbols.Get(row[2]).Text)
		f := byName[name]
		if entry.valid() {
			f = byEntry[entry]
		}
		switch {
		case name == "" || f != nil && (f.prototype != nil || c.defaultPrototype != nil):
			continue
		case slices.ContainsFunc(offers[symbol], func(other []facts.Value) bool { return !c.sameSignature(prototype, other[3]) }):
			ambiguous = append(ambiguous, name)
			continue
		case c.kindOf(prototype) != cabiKind:
			inexpressible = append(inexpressible, name)
			continue
		case f != nil:
		case c.symbols.Get(row[1]).Text == "/declared" && !entry.valid():
			if strings.Contains(name, "/") { // rev.ng refuses such an import
				inexpressible = append(inexpressible, name)
				continue
			}
			f = &function{name: name}
			c.imports = append(c.imports, f)
		default:
			f = &function{name: name, entry: entry}
			if c.functions = append(c.functions, f); entry.valid() {
				byEntry[entry] = f
			}
		}
		f.prototype = c.cType(prototype)
	}
	c.leftOut(ambiguous, "functions that share a name but not a prototype")
	c.leftOut(inexpressible, "functions whose prototypes a model cannot hold")
}

// sameSignature compares two prototypes but for the names of their arguments.
func (c *converter) sameSignature(a, b facts.Value) bool {
	x, y := c.sourceOf(a), c.sourceOf(b)
	return slices.Equal(x.results, y.results) &&
		slices.EqualFunc(x.members, y.members, func(p, q sourceMember) bool { return p.typ == q.typ })
}

func (c *converter) leftOut(names []string, what string) {
	const shown = 3
	if len(names) == 0 {
		return
	}
	list := strings.Join(names[:min(len(names), shown)], ", ")
	if len(names) > shown {
		list += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	c.Warnings = append(c.Warnings, fmt.Sprintf("%s are left out: %s", what, list))
}

// finish fills in the definitions that have been referred to, which may refer to more.
func (c *converter) finish() {
	for i := 0; i < len(c.pending); i++ {
		c.fill(c.pending[i])
	}
	c.leftOut(c.lostFields, "fields that overlap another or have no size")
	slices.SortStableFunc(c.definitions, func(a, b *definition) int { return cmp.Compare(a.id, b.id) })
}
