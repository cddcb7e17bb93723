// Package ctype builds, takes apart, spells and parses the C types that rules work with.
//
// A type is a Mangle struct, so rules build one with a literal and take it apart with :match_field:
//
//	{/primitive: /signed, /bytes: 4}       int32_t; void is {/primitive: /void, /bytes: 0}
//	{/pointer_to: T}                       T *, of the target's own pointer size
//	{/pointer_to: T, /bytes: 4}            T *__ptr32, a pointer of another size
//	{/const: T}                            const T
//	{/array_of: T, /count: 4}              T[4]; a count of 0 is T[]
//	{/vector_of: T, /count: 4}             vector<T, 4>
//	{/scalable_vector_of: T, /count: 4}    vector<T, vscale * 4>
//	{/matrix_of: T, /count: 4, /rows: 3}   matrix<T, 4, 3>
//	{/values: [A, B]}                      {A, B}, several returned values
//	{/defined: Key, /name: "cell"}         cell; the key tells apart two definitions of one name
package ctype

import "github.com/irlog/irlog/facts"

// A Form is the outermost constructor of a type: the label that only it has.
type Form string

// The forms of type.
const (
	Primitive Form = "/primitive"
	Pointer   Form = "/pointer_to"
	Const     Form = "/const"
	Array     Form = "/array_of"
	Vector    Form = "/vector_of"
	Scalable  Form = "/scalable_vector_of"
	Matrix    Form = "/matrix_of"
	Values    Form = "/values"
	Defined   Form = "/defined"
)

// A Type is one level of a type. cell * is Type{Form: Pointer, Of: cell}.
type Type struct {
	Form Form
	// Of is the inner type; the kind of a primitive; the list of several values; or a definition's key.
	Of    facts.Value
	Bytes int64
	Count int64
	Rows  int64
	Name  string
}

// Make returns the value of t.
func Make(s *facts.Symbols, t Type) facts.Value {
	entries := []facts.Value{s.Name(string(t.Form)), t.Of}
	switch t.Form {
	case Primitive, Pointer:
		if t.Form == Primitive || t.Bytes != 0 {
			entries = append(entries, s.Name("/bytes"), s.Number(t.Bytes))
		}
	case Array, Vector, Scalable:
		entries = append(entries, s.Name("/count"), s.Number(t.Count))
	case Matrix:
		entries = append(entries, s.Name("/count"), s.Number(t.Count), s.Name("/rows"), s.Number(t.Rows))
	case Defined:
		entries = append(entries, s.Name("/name"), s.String(t.Name))
	case Const, Values:
	}
	return s.Struct(entries...)
}

// MakePrimitive returns a primitive type. Its kind is a name such as "/signed".
func MakePrimitive(s *facts.Symbols, kind string, bytes int64) facts.Value {
	return Make(s, Type{Form: Primitive, Of: s.Name(kind), Bytes: bytes})
}

// Split takes apart the outermost level of v, if v has the shape of a type.
func Split(s *facts.Symbols, v facts.Value) (Type, bool) {
	c := s.Get(v)
	if c.Kind != facts.Struct {
		return Type{}, false
	}
	var t Type
	for i := 0; i < len(c.Parts); i += 2 {
		part := c.Parts[i+1]
		switch label := s.Get(c.Parts[i]).Text; Form(label) {
		case Primitive, Pointer, Const, Array, Vector, Scalable, Matrix, Values, Defined:
			t.Form, t.Of = Form(label), part
		case "/bytes":
			t.Bytes = s.Get(part).Bits
		case "/count":
			t.Count = s.Get(part).Bits
		case "/rows":
			t.Rows = s.Get(part).Bits
		case "/name":
			t.Name = s.Get(part).Text
		}
	}
	// Building it again finds labels that are missing, extra or of the wrong kind.
	return t, t.Form != "" && Make(s, t) == v
}
