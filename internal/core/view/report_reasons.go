package view

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
	"github.com/irlog/irlog/rules"
)

// explanations holds what the report asks of the rules beyond the listing.
type explanations struct {
	variables, symbols, callees, valueReasons, useReasons relation
	structs, members, typedefs, holders                   relation
	structReasons, memberReasons, accesses                relation
}

func (e *explanations) questions(o Options) []question {
	questions := []question{
		{"shown_variable(V, Name)", &e.variables},
		{"module_symbol(V, _, Name, _, _)", &e.symbols},
		{"value_reason(V, Rank, Message)", &e.valueReasons},
		{"use_reason(I, N, Rank, Message)", &e.useReasons},
	}
	if o.Quick {
		return append(questions, question{"calls(I, F)", &e.callees})
	}
	return append(questions,
		question{"shown_call(I, F)", &e.callees},
		question{"shown_struct(T, _, Summary)", &e.structs},
		question{"shown_member(T, Offset, Name, Member)", &e.members},
		question{"underlying_type(T, Underlying)", &e.typedefs},
		question{"type_holder(Rank, T, Message)", &e.holders},
		question{"struct_reason(T, Message)", &e.structReasons},
		question{"member_reason(T, Offset, Rank, Message)", &e.memberReasons},
		question{"member_access(T, Offset, I)", &e.accesses})
}

// messages returns those in the last column of the rows that start with a key.
func (r *reporter) messages(answer *relation, key ...facts.Value) (messages [][]int) {
	for row := range answer.of(key...) {
		messages = append(messages, r.message(row[len(row)-1]))
	}
	return messages
}

// message returns a sentence with gaps, and for each gap a text, a function and a line. In a gap
// that is no place, the function is -1 and the line is a struct. drawMessage in the page reads it.
func (r *reporter) message(v facts.Value) []int {
	var sentence strings.Builder
	gaps := []int{0}
	var add func(part facts.Value)
	add = func(part facts.Value) {
		_, isType := ctype.Split(&r.Facts.Symbols, part)
		parts, isMessage := r.Facts.Field(part, r.Facts.Name("/text"))
		switch at, shown := r.places[part]; {
		case isMessage:
			for _, inner := range r.Facts.Get(parts).Parts {
				add(inner)
			}
			return
		case shown:
			gaps = append(gaps, r.strings.of(r.nameOf(part)), at[0], at[1])
		case part.IsEntity():
			gaps = append(gaps, r.strings.of(r.nameOf(part)), -1, noStruct)
		case isType:
			number, _ := r.structOf(part)
			gaps = append(gaps, r.strings.of(r.text(part)), -1, number)
		default:
			sentence.WriteString(r.word(part))
			return
		}
		sentence.WriteByte(0)
	}
	add(v)
	gaps[0] = r.strings.of(sentence.String())
	return gaps
}

// nameOf returns what a C programmer would call a function or a value, or else its line in the listing.
func (r *reporter) nameOf(v facts.Value) string {
	if row := r.symbols.find(v); row != nil {
		return demangled(r.Text(row[1]))
	}
	if row := r.variables.find(v); row != nil {
		return r.text(row[1])
	}
	if row := r.instructions.find(v); row != nil && r.subject(v) == "" {
		if callee := r.callees.find(v); callee != nil {
			return "the call of " + r.nameOf(callee[1])
		}
		return r.word(row[3]) + " #" + r.text(row[2])
	}
	return cmp.Or(r.subject(v), r.text(v))
}

// ruleSources quotes, for each rule that a note names, the paragraphs that propose a type in its
// name; or, if a table supplies the name, all that propose one in the file that ranks it.
func (r *reporter) ruleSources() map[string]string {
	quoted := map[string]string{}
	for _, s := range r.shapes.items {
		quoted[s.Rule] = ""
	}
	paths, _ := fs.Glob(rules.Files, "*/*.mg")
	for _, path := range paths {
		text, _ := fs.ReadFile(rules.Files, path)
		for rule := range quoted {
			if !bytes.Contains(text, []byte("rule_rank(/"+rule+",")) {
				continue
			}
			proposing := slices.DeleteFunc(strings.Split(string(text), "\n\n"), func(p string) bool { return !strings.Contains(p, "proposed_type(") })
			if named := slices.DeleteFunc(slices.Clone(proposing), func(p string) bool { return !strings.Contains(p, "/"+rule+")") }); len(named) > 0 {
				proposing = named
			}
			quoted[rule] = "# " + path + "\n" + strings.Join(proposing, "\n\n")
		}
	}
	return quoted
}
