package lifter

import (
	"bytes"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A global is a range of data: a symbol's, or else from one address that something refers to up to
// the next. The globals of a region are printed in order into one section, so they stay side by side.
type global struct {
	start, end uint64
	region     *image.Region
	symbol     *image.Symbol // may be nil
	name       string
}

// mostAligned is the most that the address of a global is taken to be aligned on purpose.
const mostAligned = 64

func alignment(address uint64) uint64 {
	address |= mostAligned
	return address & -address
}

// findGlobals divides the data. A string that is the tail of another becomes a copy, so that both are whole.
func (m *module) findGlobals() {
	var cuts []uint64
	reached := map[uint64]uint64{}
	for _, f := range m.functions {
		for _, touch := range f.touches {
			reached[touch[0]] = max(reached[touch[0]], touch[1])
		}
		if f.code != nil {
			for _, address := range f.code.Leaves(ssa.Address) {
				cuts = append(cuts, uint64(address.Aux))
			}
		}
	}
	for _, pointer := range m.Pointers {
		if pointer.Import < 0 && m.Region(pointer.At).HasData() {
			cuts = append(cuts, pointer.To)
		}
	}
	symbols := map[uint64]*image.Symbol{}
	for i, s := range slices.Backward(m.Symbols) {
		if !s.Function {
			symbols[s.Address], cuts = &m.Symbols[i], append(cuts, s.Address)
		}
	}
	cuts = slices.DeleteFunc(cuts, func(at uint64) bool {
		r := m.Region(at)
		return r == nil || !r.HasData() || m.callee(at) != nil || m.Unwind(at) != nil
	})
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for len(cuts) > 0 {
		g := &global{start: cuts[0], region: m.Region(cuts[0]), symbol: symbols[cuts[0]]}
		whole := g.start + 1
		text, isText := m.wholeString(g.start)
		if g.symbol != nil && g.symbol.Size > 0 {
			whole = g.start + min(g.symbol.Size, g.region.End-g.start)
		} else if isText {
			whole = g.start + uint64(len(text)) + 1
		}
		if pointers := m.PointersIn(whole-1, whole); len(pointers) > 0 {
			whole = pointers[0].At + wordBytes
		}
		for cuts = cuts[1:]; len(cuts) > 0 && (cuts[0] < whole || m.insidePointer(cuts[0])) && cuts[0] < g.region.End; cuts = cuts[1:] {
			if isText && g.symbol == nil && cuts[0] < whole {
				m.tails[cuts[0]] = &global{start: cuts[0], end: whole, region: g.region}
			}
		}
		// What the code reaches from one address is one variable, such as a struct whose fields are also named directly.
		for end := reached[g.start]; g.symbol == nil && len(cuts) > 0 && cuts[0] < min(end, g.region.End) && symbols[cuts[0]] == nil; {
			end, cuts = max(end, reached[cuts[0]]), cuts[1:]
		}
		if g.end = g.region.End; len(cuts) > 0 {
			g.end = min(g.end, cuts[0])
		}
		m.globals = append(m.globals, g)
		m.splitPadding(g, whole)
	}
}

func (m *module) insidePointer(address uint64) bool {
	pointers := m.PointersIn(address, address+1)
	return len(pointers) > 0 && pointers[0].At < address
}

// wholeString returns the constant text at an address, if it reads as text.
func (m *module) wholeString(address uint64) (string, bool) {
	text, ended := m.text(address)
	control := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\r\x1b", r) || r == 0xfffd }
	return text, ended && text != "" && !strings.ContainsFunc(text, control) && len(m.PointersIn(address, address+uint64(len(text))+1)) == 0
}

// splitPadding ends a string or a symbol where it ends. What follows is a global of its own, unless aligning the next restores it.
func (m *module) splitPadding(g *global, whole uint64) {
	if whole == g.start+1 && g.symbol == nil || whole >= g.end || len(m.PointersIn(g.start, whole)) > 0 && g.symbol == nil {
		return
	}
	rest := &global{start: whole, end: g.end, region: g.region}
	padding := rest.end-rest.start < alignment(rest.end) && len(bytes.Trim(m.content(rest), "\x00")) == 0 && len(m.PointersIn(rest.start, rest.end)) == 0
	if !padding && g.symbol == nil && whole-g.start < 4 {
		return // a table that starts with a small number
	}
	if g.end = whole; !padding {
		m.globals = append(m.globals, rest)
	}
}

// content returns the bytes that the file has for a global.
func (m *module) content(g *global) []byte {
	content := g.region.From(g.start)
	return content[:min(uint64(len(content)), g.end-g.start)]
}

// address spells an address as a constant of type ptr, or gives "" if it is of nothing that has a name.
func (m *module) address(at uint64) string {
	if f := m.callee(at); f != nil {
		return f.name
	}
	if tail := m.tails[at]; tail != nil {
		return tail.name
	}
	i := sort.Search(len(m.globals), func(i int) bool { return m.globals[i].start > at }) - 1
	if i < 0 || at > m.globals[i].end {
		return ""
	}
	return plus(m.globals[i].name, at-m.globals[i].start)
}

func plus(symbol string, offset uint64) string {
	if offset == 0 {
		return symbol
	}
	return fmt.Sprintf("getelementptr (i8, ptr %s, i64 %d)", symbol, int64(offset))
}

func (m *module) printGlobal(g *global, inOrder bool) {
	size := g.end - g.start
	if g.symbol != nil && g.symbol.Copied {
		fmt.Fprintf(&m.out, "%s = external global [%d x i8]%s\n", g.name, size, addressNote(",", g.start))
		return
	}
	linkage, kind, section := "internal ", "global", ".data"
	if g.symbol != nil && g.symbol.Visible {
		linkage = ""
	}
	switch {
	case g.region.Content == image.Variables && len(g.region.Bytes) == 0:
		section = ".bss"
	case g.region.Content == image.Variables:
	case len(m.PointersIn(g.region.Start, g.region.End)) > 0:
		kind, section = "constant", ".data.rel.ro"
	default:
		kind, section = "constant", ".rodata"
	}
	fmt.Fprintf(&m.out, "%s = %s%s %s", g.name, linkage, kind, m.initializer(g))
	if inOrder {
		fmt.Fprintf(&m.out, `, section "%s"`, section)
	}
	fmt.Fprintf(&m.out, ", align %d%s\n", alignment(g.start), addressNote(",", g.start))
}

// initializer spells the type and content of a global: its pointers, and bytes between them.
func (m *module) initializer(g *global) string {
	var types, values []string
	plain := func(start, end uint64) {
		content := m.content(&global{start: start, end: end, region: g.region})
		if len(bytes.Trim(content, "\x00")) == 0 && (len(content) != 1 || g.region.Content == image.Variables) {
			content = nil
		}
		if len(content) > 0 {
			types, values = append(types, "["+strconv.Itoa(len(content))+" x i8]"), append(values, "c"+quote(string(content)))
		}
		if zeros := end - start - uint64(len(content)); zeros > 0 {
			types, values = append(types, "["+strconv.FormatUint(zeros, 10)+" x i8]"), append(values, "zeroinitializer")
		}
	}
	at := g.start
	for _, pointer := range m.PointersIn(g.start, g.end) {
		if pointer.At < at || pointer.At+wordBytes > g.end {
			continue
		}
		plain(at, pointer.At)
		value := m.address(pointer.To)
		if pointer.Import >= 0 {
			value = plus(m.imports[pointer.Import].name, pointer.To)
		} else if value == "" {
			value = fmt.Sprintf("inttoptr (i64 %d to ptr)", int64(pointer.To))
		}
		types, values, at = append(types, "ptr"), append(values, value), pointer.At+wordBytes
	}
	plain(at, g.end)
	if len(types) == 1 {
		return types[0] + " " + values[0]
	}
	for i := range values {
		values[i] = types[i] + " " + values[i]
	}
	return "<{ " + strings.Join(types, ", ") + " }> <{ " + strings.Join(values, ", ") + " }>"
}

// quote writes bytes as an LLVM string.
func quote(text string) string {
	const digits = "0123456789ABCDEF"
	quoted := append(make([]byte, 0, len(text)+2), '"')
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			quoted = append(quoted, '\\', digits[b>>4], digits[b&15])
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(append(quoted, '"'))
}
