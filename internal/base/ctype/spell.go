package ctype

import (
	"fmt"
	"strings"

	"github.com/irlog/irlog/facts"
)

// primitiveStems gives the spelling, before the width, of each kind that has a size.
var primitiveStems = map[string]string{
	"/generic": "generic", "/pointer_or_number": "pointer_or_number", "/number": "number",
	"/signed": "int", "/unsigned": "uint", "/float": "float",
}

// Spell returns v as a C type name, if v is a type.
func Spell(s *facts.Symbols, v facts.Value) (string, bool) {
	return Declare(s, v, "", func(t Type) string { return t.Name })
}

// Declare returns the C declaration that gives declarator the type v, such as int32_t (*name)[4].
// The function named spells definitions.
func Declare(s *facts.Symbols, v facts.Value, declarator string, named func(Type) string) (string, bool) {
	isConst := false
	for {
		t, ok := Split(s, v)
		if !ok {
			return "", false
		}
		switch t.Form {
		case Const:
			isConst = true
		case Pointer:
			declarator, isConst = pointerDeclarator(t, isConst, declarator), false
		case Array:
			declarator = arrayDeclarator(t, declarator)
		default:
			base, ok := spellBase(s, t, named)
			if isConst {
				base = "const " + base
			}
			return joinDeclarator(base, declarator), ok
		}
		v = t.Of
	}
}

func joinDeclarator(left, declarator string) string {
	if declarator == "" || declarator[0] == '[' {
		return left + declarator
	}
	return left + " " + declarator
}

func pointerDeclarator(t Type, isConst bool, inner string) string {
	var qualifiers []string
	if t.Bytes != 0 {
		qualifiers = append(qualifiers, fmt.Sprint("__ptr", 8*t.Bytes))
	}
	if isConst {
		qualifiers = append(qualifiers, "const")
	}
	if qualifiers == nil {
		return "*" + inner
	}
	return joinDeclarator("*"+strings.Join(qualifiers, " "), inner)
}

func arrayDeclarator(t Type, inner string) string {
	if strings.HasPrefix(inner, "*") {
		inner = "(" + inner + ")"
	}
	if t.Count == 0 {
		return inner + "[]"
	}
	return fmt.Sprintf("%s[%d]", inner, t.Count)
}

func spellBase(s *facts.Symbols, t Type, named func(Type) string) (string, bool) {
	switch t.Form {
	case Primitive:
		kind := s.Get(t.Of).Text
		if kind == "/void" || kind == "/bool" {
			return kind[1:], true
		}
		stem, ok := primitiveStems[kind]
		return fmt.Sprintf("%s%d_t", stem, 8*t.Bytes), ok
	case Defined:
		return named(t), true
	case Values:
		list := s.Get(t.Of)
		spelt := make([]string, len(list.Parts))
		ok := list.Kind == facts.List
		for i := 0; ok && i < len(spelt); i++ {
			spelt[i], ok = Declare(s, list.Parts[i], "", named)
		}
		return "{" + strings.Join(spelt, ", ") + "}", ok
	}
	element, ok := Declare(s, t.Of, "", named)
	switch t.Form {
	case Scalable:
		return fmt.Sprintf("vector<%s, vscale * %d>", element, t.Count), ok
	case Matrix:
		return fmt.Sprintf("matrix<%s, %d, %d>", element, t.Count, t.Rows), ok
	}
	return fmt.Sprintf("vector<%s, %d>", element, t.Count), ok
}
