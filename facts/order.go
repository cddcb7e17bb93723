package facts

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Compare orders values by kind and then by content, so the order does not depend on when they
// were interned. Entities come in program order.
func (s *Symbols) Compare(a, b Value) int {
	if a == b {
		return 0
	}
	if !a.isSymbol() && !b.isSymbol() {
		return cmp.Compare(a, b)
	}
	x, y := s.Get(a), s.Get(b)
	switch {
	case x.Kind != y.Kind:
		return cmp.Compare(x.Kind, y.Kind)
	case x.Kind.hasText():
		return strings.Compare(x.Text, y.Text)
	case x.Kind.hasParts():
		return s.CompareRows(x.Parts, y.Parts)
	case x.Kind == Float:
		if order := cmp.Compare(math.Float64frombits(uint64(x.Bits)), math.Float64frombits(uint64(y.Bits))); order != 0 {
			return order
		}
	}
	return cmp.Compare(x.Bits, y.Bits)
}

// CompareRows orders rows by their first differing cell.
func (s *Symbols) CompareRows(a, b []Value) int { return slices.CompareFunc(a, b, s.Compare) }
