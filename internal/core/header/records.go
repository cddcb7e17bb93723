package header

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
)

// record returns the name of a struct or union, and writes its members if complete is set.
func (w *writer) record(v facts.Value, name string, d *Definition, complete bool) string {
	keyword := d.Kind[1:]
	if w.names[v] == "" {
		w.names[v] = w.identifiers.add(name)
		fmt.Fprintf(&w.forward, "typedef %s %s %[2]s;\n", keyword, w.names[v])
		w.pending = append(w.pending, v)
	}
	if complete && w.progress[v] == unwritten && d.Bytes > 0 {
		w.progress[v] = underWay
		members := w.members(w.names[v], d)
		if d.MayGoOn {
			members += "  /* more may follow */\n"
		} else {
			fmt.Fprintf(&w.checks, "_Static_assert(sizeof(%s) == %d, \"size\");\n", w.names[v], d.Bytes)
		}
		fmt.Fprintf(&w.definitions, "%s __attribute__((packed)) %s {\n%s};\n\n", keyword, w.names[v], members)
		w.progress[v] = written
	}
	return w.names[v]
}

// members lays out a packed record. Members that have no size or overlap an earlier one, as bit
// fields do, are left to the padding. A flexible array is written [0], which unlike [] may stand anywhere.
func (w *writer) members(record string, d *Definition) string {
	var text strings.Builder
	names := scope{}
	var end int64
	pad := func(from, to int64) {
		fmt.Fprintf(&text, "  unsigned char %s[%d];\n", names.add(fmt.Sprint("padding_", from)), to-from)
	}
	isUnion := d.Kind == "/union"
	for _, m := range slices.SortedStableFunc(slices.Values(d.Members), func(a, b Member) int { return cmp.Compare(a.Offset, b.Offset) }) {
		size := w.size(m.Type)
		if size == 0 && !w.isFlexible(m.Type) || m.Offset+size > d.Bytes || !isUnion && m.Offset < end {
			continue
		}
		if m.Offset > end {
			pad(end, m.Offset)
		}
		name := names.add(cmp.Or(m.Name, fmt.Sprint("field_", m.Offset)))
		fmt.Fprintf(&text, "  %s; /* at %d */\n", w.declare(m.Type, name, true), m.Offset)
		fmt.Fprintf(&w.checks, "_Static_assert(__builtin_offsetof(%s, %s) == %d, \"offset\");\n", record, name, m.Offset)
		end = max(end, m.Offset+size)
	}
	switch {
	case end < d.Bytes && isUnion:
		pad(0, d.Bytes)
	case end < d.Bytes:
		pad(end, d.Bytes)
	}
	return text.String()
}
