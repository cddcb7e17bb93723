package model

import (
	"slices"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/emit"
)

// CanonicalAddress spells an address as the model's facts do. Text that is no valid address is
// returned as it is, and so matches nothing.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func CanonicalAddress(text string) string {
	if a, err := parseAddress(text); err == nil && a.valid() {
		return a.String()
	}
	return text
}

// CanonicalReference does the same for a reference such as "/TypeDefinitions/7-StructDefinition".
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func CanonicalReference(text string) string {
	if r, err := parseReference(text); err == nil {
		return r.String()
	}
	return text
}

// StateTypeString states the layers of the type that a global of rev.ng's IR holds as YAML, or why
// its text is no type. Rules put the layers together, since only they see the model.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func StateTypeString(b *facts.Builder, global facts.Value, text string) {
	f := &faults{}
	var t *cType
	if root := parseDocument(f, text); root != nil {
		t = (&decoder{faults: f}).cType(root)
	}
	if f.failed() {
		emit.RevngTypeError(b, global, b.String(f.errors[0].cause))
		return
	}
	type layer struct {
		name   string
		number uint64
	}
	var layers []layer
	for ; ; t = t.inner {
		if t.isConst {
			layers = append(layers, layer{"/const", 0})
		}
		if t.inner == nil {
			break
		}
		if t.kind == pointerType {
			layers = append(layers, layer{"/pointer", t.size})
			continue
		}
		if t.inner.isVoid() || t.inner.target.isPrototype() {
			emit.RevngTypeError(b, global, b.String("an array's element has no size"))
			return
		}
		layers = append(layers, layer{"/array", t.count})
	}
	slices.Reverse(layers)
	for i, l := range layers {
		emit.RevngTypeLayer(b, global, b.Int(i+1), b.Name(l.name), b.Number(int64(l.number)))
	}
	if t.kind == definedType {
		emit.RevngTypeBase(b, global, definedValue(&b.Symbols, t.target, t.target.automaticName()), b.Int(len(layers)))
	} else {
		emit.RevngTypeBase(b, global, primitiveValue(&b.Symbols, t), b.Int(len(layers)))
	}
}
