package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// noStruct is the Struct of a type that leads to none.
const noStruct = -1

// A typeEntry is a spelling, and the struct that it leads to.
type typeEntry struct {
	Text   string `json:"text"`
	Struct int    `json:"struct"`
}

type structEntry struct {
	Name    string       `json:"name"`
	Aliases []string     `json:"aliases,omitempty"` // its typedefs
	Summary string       `json:"summary"`
	Fields  []fieldEntry `json:"fields"`
}

type fieldEntry struct {
	Offset int    `json:"offset"`
	Type   int    `json:"type"`
	Name   string `json:"name"`
}

// structUses is what the page parses when a struct is opened.
type structUses struct {
	Reasons  [][]int     `json:"reasons"`
	Pointers [][]int     `json:"pointers"`
	Fields   []fieldUses `json:"fields"`
}

type fieldUses struct {
	Reasons  [][]int `json:"reasons"`
	Accesses []place `json:"accesses"`
}

// numberStructs returns the rows of shown_struct, in the order of the page.
func (r *reporter) numberStructs() [][]facts.Value {
	rows := slices.Clone(r.structs.rows)
	// By length first, so that struct_2 comes before struct_10.
	slices.SortStableFunc(rows, func(a, b []facts.Value) int {
		x, y := r.text(a[0]), r.text(b[0])
		return cmp.Or(cmp.Compare(strings.TrimRight(x, "0123456789"), strings.TrimRight(y, "0123456789")), len(x)-len(y), cmp.Compare(x, y))
	})
	for i, row := range rows {
		r.structNumbers[row[0]] = i
	}
	return rows
}

// deepestType bounds a walk through typedefs, which malformed debug info can make circular.
const deepestType = 100

// structOf follows pointers, arrays, const and typedefs to a struct. It also tells whether a pointer was on the way.
func (r *reporter) structOf(t facts.Value) (number int, pointed bool) {
	for range deepestType {
		if number, shown := r.structNumbers[t]; shown {
			return number, pointed
		}
		outer, _ := ctype.Split(&r.Facts.Symbols, t)
		switch underlying := r.typedefs.find(t); {
		case underlying != nil:
			t = underlying[1]
		case outer.Form == ctype.Pointer || outer.Form == ctype.Const || outer.Form == ctype.Array:
			t, pointed = outer.Of, pointed || outer.Form == ctype.Pointer
		default:
			return noStruct, false
		}
	}
	return noStruct, false
}

func (r *reporter) typeNumber(t facts.Value) int {
	number, _ := r.structOf(t)
	return r.types.of(typeEntry{r.text(t), number})
}

func (r *reporter) addStructs(rows [][]facts.Value) []structUses {
	all := make([]structUses, len(rows))
	for i, row := range rows {
		entry := structEntry{Name: r.text(row[0]), Summary: r.text(row[1]), Fields: []fieldEntry{}}
		all[i] = structUses{Reasons: r.messages(&r.structReasons, row[0]), Fields: []fieldUses{}}
		members := slices.SortedStableFunc(r.members.of(row[0]), func(a, b []facts.Value) int { return r.number(a[1]) - r.number(b[1]) })
		for _, member := range members {
			entry.Fields = append(entry.Fields, fieldEntry{r.number(member[1]), r.typeNumber(member[3]), r.text(member[2])})
			all[i].Fields = append(all[i].Fields, r.fieldUses(row[0], member[1]))
		}
		r.Structs = append(r.Structs, entry)
	}
	for _, row := range r.typedefs.rows {
		if number, pointed := r.structOf(row[0]); number != noStruct && !pointed {
			r.Structs[number].Aliases = append(r.Structs[number].Aliases, r.text(row[0]))
		}
	}
	for _, row := range r.holders.rows {
		if number, pointed := r.structOf(row[1]); pointed {
			all[number].Pointers = append(all[number].Pointers, r.message(row[2]))
		}
	}
	return all
}

func (r *reporter) fieldUses(record, offset facts.Value) fieldUses {
	uses := fieldUses{Reasons: r.messages(&r.memberReasons, record, offset)}
	for row := range r.accesses.of(record, offset) {
		if at, shown := r.places[row[2]]; shown {
			uses.Accesses = append(uses.Accesses, at)
		}
	}
	return uses
}
