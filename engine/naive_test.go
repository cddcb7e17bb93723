package engine

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// naive evaluates a random program by the definition: every rule against every row, level by level,
// until nothing changes. It shares no code with the engine.
func (program *randomProgram) naive() map[string][][]int {
	tables := map[string][][]int{}
	add := func(name string, row []int) bool {
		known := slices.ContainsFunc(tables[name], func(other []int) bool { return slices.Equal(row, other) })
		if !known {
			tables[name] = append(tables[name], row)
		}
		return !known
	}
	for name, rows := range program.stored {
		for _, row := range rows {
			add(name, row)
		}
	}
	for e := range modules * entitiesPerModule {
		add("entity", []int{entityBase + e/entitiesPerModule*10 + e%entitiesPerModule})
	}
	settle := func(level, round int) {
		for changed := true; changed; {
			changed = false
			for _, c := range program.clauses {
				p := program.derived[slices.IndexFunc(program.derived, func(p predicate) bool { return p.name == c.head.name })]
				if p.level != level || c.head.round == firstRound && round > 0 || c.head.round == nextRound && round == 0 {
					continue
				}
				body := slices.Clone(c.body)
				for i := range body {
					if c.head.round == nextRound && body[i].round == thisRound {
						body[i].name += " before"
					}
				}
				if p.kind == deferred {
					body = slices.Insert(body, 0, premise{name: "entity", args: c.head.args[:1]})
				}
				for _, row := range c.rows(solutions(tables, body, binding{})) {
					changed = add(p.name, row) || changed
				}
			}
		}
	}
	members := program.members()
	for _, p := range program.derived {
		if p.kind != staged {
			settle(p.level, 0)
		}
		// All the rounds run, since those after the first that changes nothing change nothing either.
		for round := 0; p.kind == staged && p == members[0] && round <= program.limit; round++ {
			for _, q := range members {
				tables[q.name+" before"], tables[q.name] = tables[q.name], nil
			}
			for _, q := range members {
				settle(q.level, round)
			}
		}
		if rows := slices.Clone(tables[p.name]); p.kind == merged {
			tables[p.name] = slices.DeleteFunc(tables[p.name], func(row []int) bool {
				return slices.ContainsFunc(rows, func(other []int) bool { return other[0] == row[0] && other[1] > row[1] })
			})
		}
	}
	return tables
}

type binding map[string]int

func (b binding) value(arg string) (int, bool) {
	if n, err := strconv.Atoi(arg); err == nil {
		return n, true
	}
	v, bound := b[arg]
	return v, bound
}

func (b binding) match(args []string, row []int) (binding, bool) {
	b = maps.Clone(b)
	for i, arg := range args {
		if v, bound := b.value(arg); bound && v != row[i] {
			return nil, false
		} else if arg != "_" {
			b[arg] = row[i]
		}
	}
	return b, true
}

// solutions has one binding for each choice of rows, so a wildcard multiplies them.
func solutions(tables map[string][][]int, body []premise, b binding) (all []binding) {
	if len(body) == 0 {
		return []binding{b}
	}
	p := body[0]
	rows := tables[p.name]
	if len(p.args) == 2 {
		x, _ := b.value(p.args[0])
		y, _ := b.value(p.args[1])
		if p.name == "step" {
			rows = [][]int{{(y + 1) % domain, y}}
		} else if map[string]bool{"<": x < y, "<=": x <= y, "=": x == y, "!=": x != y}[p.name] {
			rows = [][]int{{x, y}}
		}
	}
	for _, row := range rows {
		if next, matches := b.match(p.args, row); matches && p.negated {
			return nil
		} else if matches {
			all = append(all, solutions(tables, body[1:], next)...)
		}
	}
	if p.negated {
		return solutions(tables, body[1:], b)
	}
	return all
}

func (c clause) rows(bindings []binding) (rows [][]int) {
	groups := map[string][]int{}
	for _, b := range bindings {
		row := []int{}
		for _, arg := range c.head.args {
			row = append(row, b[arg])
		}
		if c.reducer == "" {
			rows = append(rows, row)
			continue
		}
		last, v := len(row)-1, b[c.reduced]
		if c.reducer == "count" {
			v = 1
		}
		key := fmt.Sprint(row[:last])
		if group := groups[key]; group != nil {
			group[last] = map[string]int{"count": group[last] + v, "sum": group[last] + v, "min": min(group[last], v), "max": max(group[last], v)}[c.reducer]
			continue
		}
		row[last] = v
		groups[key], rows = row, append(rows, row)
	}
	return rows
}
