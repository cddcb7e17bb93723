package model

// An Entry is what a model says of the function at an address, as far as a lifter can use it.
type Entry struct {
	Address uint64
	Name    string // may be empty
	// Shaped says that the function has a C prototype of scalars alone. Results then has one at most.
	Shaped             bool
	Arguments, Results []Scalar
}

// A Scalar is a type that travels in one register.
type Scalar struct {
	Bytes int
	Float bool
}

// Entries returns the functions that have an address.
func (m *Model) Entries() (entries []Entry) {
	for _, f := range m.functions {
		if !f.entry.valid() {
			continue
		}
		e := Entry{Address: f.entry.number, Name: f.name}
		if f.prototype != nil && m.core(f.prototype).target.kind == cabiKind {
			d := m.byReference[m.core(f.prototype).target]
			e.Shaped = true
			for _, argument := range d.members {
				e.Arguments = append(e.Arguments, m.scalar(argument.typ, &e.Shaped))
			}
			if d.result != nil && !m.core(d.result).isVoid() {
				e.Results = []Scalar{m.scalar(d.result, &e.Shaped)}
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// scalar clears ok unless the type is one.
func (m *Model) scalar(t *cType, ok *bool) Scalar {
	t = m.core(t)
	s := Scalar{Bytes: int(min(m.sizeOf(t), 16)), Float: t.primitive == "Float"}
	if s.Bytes > 8 || s.Bytes == 0 || s.Float && s.Bytes < 4 || t.kind == arrayType || t.kind == definedType && t.target.kind != enumKind {
		*ok = false
	}
	return s
}
