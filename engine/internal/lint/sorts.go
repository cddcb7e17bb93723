package lint

import (
	"slices"
	"strconv"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

var plurals = map[string]string{
	"/number": "numbers", "/string": "strings", "/name": "names", "/type": "types", "/module": "modules",
	"/func": "functions", "/block": "blocks", "/inst": "instructions", "/value": "values",
	"/ir_type": "IR types", "/node": "metadata nodes", "/any": "other kinds of value",
}

func (c column) sort() lang.Sort { return c.predicate.ColumnSort(c.index) }

func (c column) holds() string { return c.String() + " holds " + plurals[c.sort().String()] }

// unlike reports whether no value has both sorts. An empty sort comes from a slip that is reported elsewhere.
func unlike(a, b lang.Sort) bool { return a != 0 && b != 0 && a&b == 0 }

// fits reports whether values of a sort can stand in a column. A string may spell a type or an entity.
func fits(sort lang.Sort, c column) bool {
	return !unlike(sort, c.sort()) || sort == lang.StringSort && c.sort().IsSpelt()
}

// blurred reports whether both columns hold entities in a rule about SPIR-V. There a function or a
// block is also an instruction, and a module stands in for the function of a declaration.
func blurred(rule *lang.Rule, a, b column) bool {
	const parts = lang.ModuleSort | lang.BlockSort | lang.ValueSort
	namesSPIRV := func(s lang.Slot) bool {
		return s.Constant != nil && s.Constant.Type == ast.NameType && (s.Constant.Symbol == "/spirv" || strings.HasPrefix(s.Constant.Symbol, "/Op"))
	}
	readsSPIRV := func(l *lang.Literal) bool {
		return l.Predicate != nil && strings.HasPrefix(l.Predicate.Label, "spirv_")
	}
	return (a.sort()|b.sort())&^parts == 0 && (slices.ContainsFunc(rule.Slots, namesSPIRV) || slices.ContainsFunc(rule.Body, readsSPIRV))
}

func (l *linter) checkSorts(rule *lang.Rule) {
	l.checkConstants(rule)
	// The columns that each variable has been read from so far.
	seen := map[int][]column{}
	for _, negated := range []bool{false, true} {
		for _, literal := range rule.Body {
			for i, slot := range literal.Args {
				if literal.Kind != lang.Atom || literal.Negated != negated || rule.Slots[slot].Constant != nil {
					continue
				}
				here := column{literal.Predicate, i}
				earlier := seen[slot]
				if negated {
					// Premises that tell cases apart may well make a negation hold trivially; where the value comes from counts.
					earlier = earlier[:min(len(earlier), 1)]
				}
				l.checkJoin(rule, literal.Pos, rule.SlotText(slot), earlier, here)
				if !negated {
					seen[slot] = append(seen[slot], here)
				}
			}
		}
	}
	for _, literal := range rule.Body {
		if literal.Kind == lang.Equal && len(seen[literal.Args[1]]) > 0 {
			l.checkJoin(rule, literal.Pos, "this comparison", seen[literal.Args[0]], seen[literal.Args[1]][0])
		}
	}
	for i, slot := range rule.Args {
		if head := (column{rule.Head, i}); rule.Head.Decl != nil && len(seen[slot]) > 0 && !fits(seen[slot][0].sort(), head) && !blurred(rule, seen[slot][0], head) {
			l.warn(locate(rule.Pos, rule.SlotText(slot)), "%s, but %s comes from where %s", head.holds(), rule.SlotText(slot), seen[slot][0].holds())
		}
	}
}

func (l *linter) checkJoin(rule *lang.Rule, at lang.Position, what string, earlier []column, here column) {
	for _, other := range earlier {
		if unlike(other.sort(), here.sort()) && !blurred(rule, other, here) {
			l.warn(locate(at, what), "%s joins unlike columns, which never match: %s, and %s", what, other.holds(), here.holds())
			return
		}
	}
}

// A meeting is a constant, as written at a place, and columns whose values it is compared with.
type meeting struct {
	constant *ast.Constant
	at       lang.Position
	columns  []column
}

// meetings lists the constants of a rule's body, and of its head if that has a declaration to keep to.
func meetings(rule *lang.Rule) []meeting {
	var all []meeting
	for slot, s := range rule.Slots {
		if s.Constant == nil {
			continue
		}
		met := []meeting{{s.Constant, s.Pos, columnsOf(rule, slot, true)}}
		for _, literal := range rule.Body {
			switch side := slices.Index(literal.Args, slot); {
			case side >= 0 && literal.Kind == lang.Equal && literal.Negated:
				met[0].columns = columnsOf(rule, literal.Args[1-side], false)
			case side == 1 && literal.Function == ":list:member":
				for _, item := range listItems(s.Constant) {
					met = append(met, meeting{item, s.Pos, columnsOf(rule, literal.Args[0], true)})
				}
			}
		}
		if i := slices.Index(rule.Args, slot); i >= 0 && rule.Head.Decl != nil {
			met[0].columns = append(met[0].columns, column{rule.Head, i})
		}
		all = append(all, met...)
	}
	return all
}

func listItems(list *ast.Constant) []*ast.Constant {
	var items []*ast.Constant
	if sequence, err := list.ListSeq(); err == nil {
		for item := range sequence {
			items = append(items, &item)
		}
	}
	return items
}

func (l *linter) checkConstants(rule *lang.Rule) {
	for _, m := range meetings(rule) {
		text, sort := m.constant.String(), lang.ConstantSort(m.constant)
		if sort == lang.NameSort && strings.HasSuffix(text, ".") {
			l.warn(locate(m.at, text), "the name %s has swallowed a full stop; write %s, with a space before a full stop that ends the rule", text, strings.TrimRight(text, "."))
		}
		for _, c := range m.columns {
			if !fits(sort, c) {
				l.warn(locate(m.at, text), "%s, never %s%s", c.holds(), describe(m.constant), didYouMean(convert(m.constant, c.sort())))
			} else if sort == lang.StringSort && c.sort() == lang.FuncSort && !strings.ContainsAny(m.constant.Symbol, ":/") {
				l.warn(locate(m.at, text), "%s, and %s is the printed name of none, as those start with a module's path; to go by a symbol, join with function(F, %[2]s)", c.holds(), text)
			}
		}
	}
}

func describe(constant *ast.Constant) string {
	if plural := lang.ConstantSort(constant).String(); plural != "/any" {
		return "the " + plural[1:] + " " + constant.String()
	}
	return constant.String()
}

// convert returns the constant as one of the wanted sort, or "" if it has no such spelling.
func convert(constant *ast.Constant, wanted lang.Sort) string {
	bare := strings.TrimPrefix(strings.Trim(constant.String(), `"`), "/")
	_, notNumber := strconv.Atoi(bare)
	switch {
	case wanted == lang.NameSort && notNumber != nil && token.FindString("/"+bare) == "/"+bare:
		return "/" + bare
	case wanted == lang.NumberSort && notNumber == nil:
		return bare
	case wanted == lang.StringSort || wanted == lang.TypeSort && constant.Type == ast.NameType && strings.HasSuffix(bare, "_t"):
		return strconv.Quote(bare)
	}
	return ""
}
