package header

import (
	"fmt"
	"io"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// A Definition is a struct, union, enum, typedef or prototype.
type Definition struct {
	Kind       string // as in type_definition, such as "/struct"
	Bytes      int64  // 0 for a struct or union that is only declared
	MayGoOn    bool   // nothing shows that a recovered struct ends at Bytes
	Members    []Member
	Underlying facts.Value // of a typedef or enum
	Prototype
}

// A Member is a field of a struct or union.
type Member struct {
	Offset int64
	Name   string
	Type   facts.Value
}

// A Prototype is what a function takes and returns.
type Prototype struct {
	Results, Parameters []facts.Value
	Variadic            bool
}

// A Function is a symbol and its prototype.
type Function struct {
	Name string
	Prototype
}

// A Global is a variable's symbol and its type.
type Global struct {
	Name string
	Type facts.Value
}

// A Header lists what to declare. Of the Definitions, those are written that Roots, Globals or Functions lead to.
type Header struct {
	Symbols      *facts.Symbols
	PointerBytes int64
	Definitions  map[facts.Value]*Definition
	Roots        []facts.Value
	Globals      []Global
	Functions    []Function
}

type progress int

const (
	unwritten progress = iota
	underWay
	written
)

type writer struct {
	*Header
	identifiers scope
	names       map[facts.Value]string
	progress    map[facts.Value]progress
	// pending holds records that were only pointed to, and are yet to be written.
	pending []facts.Value

	primitives, forward, definitions, checks strings.Builder
}

const preamble = `/* Types recovered by irlog. A genericN_t, pointer_or_numberN_t or numberN_t is a value of N bits
   for which the evidence allows no more. Padding covers the bytes of which nothing is known. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#pragma clang diagnostic ignored "-Wbuiltin-requires-header"
#endif
`

const postamble = `
#ifdef __clang__
#pragma clang diagnostic pop
#endif
`

// Write writes the header. It includes no other file.
func (h *Header) Write(out io.Writer) error {
	w := &writer{Header: h, identifiers: scope{}, names: map[facts.Value]string{}, progress: map[facts.Value]progress{}}
	// Symbols are named first, so that a type of the same name is the one to give way.
	functionNames, globalNames := make([]string, len(h.Functions)), make([]string, len(h.Globals))
	for i, f := range h.Functions {
		functionNames[i] = w.identifiers.add(f.Name)
	}
	for i, g := range h.Globals {
		globalNames[i] = w.identifiers.add(g.Name)
	}
	var functions, globals strings.Builder
	for i, f := range h.Functions {
		fmt.Fprintf(&functions, "%s%s;\n", w.function(f.Prototype, functionNames[i]), label(functionNames[i], f.Name))
	}
	for i, g := range h.Globals {
		fmt.Fprintf(&globals, "extern %s%s;\n", w.declare(w.storable(g.Type), globalNames[i], false), label(globalNames[i], g.Name))
	}
	for _, root := range h.Roots {
		w.declare(root, "", true)
	}
	for i := 0; i < len(w.pending); i++ {
		w.declare(w.pending[i], "", true)
	}

	text := preamble
	for _, part := range []string{w.primitives.String(), w.forward.String(), strings.TrimSuffix(w.definitions.String(), "\n"), globals.String(), functions.String()} {
		if part != "" {
			text += "\n" + part
		}
	}
	if w.checks.Len() > 0 {
		text += fmt.Sprintf("\n/* The offsets are those of a target with %d-byte pointers. */\n#if __SIZEOF_POINTER__ == %[1]d\n%s#endif\n",
			h.PointerBytes, w.checks.String())
	}
	_, err := io.WriteString(out, text+postamble)
	return err
}

// label ties a declaration to its symbol, where that could not be its identifier.
func label(identifier, symbol string) string {
	if identifier == symbol {
		return ""
	}
	return " __asm__(" + quote(symbol) + ")"
}

// function returns the declaration of a function or function type.
func (w *writer) function(p Prototype, name string) string {
	parameters := make([]string, len(p.Parameters))
	for i, t := range p.Parameters {
		parameters[i] = w.declare(w.byValue(t), fmt.Sprint("arg", i), false)
	}
	switch {
	case p.Variadic && len(parameters) > 0:
		parameters = append(parameters, "...")
	case !p.Variadic && len(parameters) == 0:
		parameters = []string{"void"}
	}
	declarator := name + "(" + strings.Join(parameters, ", ") + ")"
	switch len(p.Results) {
	case 0:
		return "void " + declarator
	case 1:
		if w.isVoid(p.Results[0]) {
			return "void " + declarator
		}
		return w.declare(w.byValue(p.Results[0]), declarator, false)
	}
	return w.declare(w.values(p.Results...), declarator, false)
}

// defined returns the name of a definition, having written as much of it as the use needs.
func (w *writer) defined(v facts.Value, t ctype.Type, complete bool) string {
	d := w.Definitions[v]
	if d == nil {
		d = &Definition{Kind: "/struct"}
	}
	switch d.Kind {
	case "/struct", "/union":
		return w.record(v, t.Name, d, complete)
	case "/typedef", "/enum":
		return w.typedef(v, t.Name, d, complete)
	}
	switch w.progress[v] {
	case underWay:
		return "void" // C cannot spell a function type that mentions itself
	case unwritten:
		w.progress[v] = underWay
		w.names[v] = w.identifiers.add(t.Name)
		declaration := w.function(d.Prototype, w.names[v])
		fmt.Fprintf(&w.definitions, "typedef %s;\n\n", declaration)
		w.progress[v] = written
	case written:
	}
	return w.names[v]
}

func (w *writer) typedef(v facts.Value, name string, d *Definition, complete bool) string {
	underlying, _ := ctype.Split(w.Symbols, d.Underlying)
	// Records and primitives have a typedef of their own name already.
	if underlying.Form == ctype.Defined && underlying.Name == name || primitiveName.MatchString(name) {
		if core := w.core(v); core.Form != ctype.Pointer && core.Form != ctype.Array {
			return w.declare(d.Underlying, "", complete)
		}
	}
	if complete {
		w.declare(d.Underlying, "", true)
	}
	if w.names[v] == "" {
		w.declare(d.Underlying, "", false)
	}
	// Writing the underlying type may have led back here.
	if w.names[v] == "" {
		w.names[v] = w.identifiers.add(name)
		declaration := w.declare(d.Underlying, w.names[v], false)
		fmt.Fprintf(&w.definitions, "typedef %s;\n\n", declaration)
	}
	return w.names[v]
}
