package lang

import "codeberg.org/TauCeti/mangle-go/ast"

// A built-in predicate with the descriptor limits() has a row (Name, Limit) for each staged recursion,
// the user's too, that ran all its rounds and is not meant to. One that reads the predicate is left out.

// linkCycles brings in the library's cycles, on which such a predicate depends.
func (c *compiler) linkCycles() error {
	for _, e := range c.Library.unfixed {
		if _, err := c.fromLibrary(e); err != nil {
			return err
		}
	}
	return nil
}

// reportLimits gives such predicates their rules, which ask whether a cycle's last round is its limit.
func (program *Program) reportLimits() {
	for _, p := range program.Predicates {
		if !p.Library || p.Decl == nil || !p.Decl.has("limits") {
			continue
		}
		for _, c := range program.Cycles {
			if !c.Fixed && !program.Needed(c.Number)[p.ID] {
				name, limit, at := ast.String(c.Declared.Label), ast.Number(int64(c.Limit)), c.Declared.Decl.Pos
				p.Rules = append(p.Rules, &Rule{
					Head: p, Args: []int{0, 1}, Slots: []Slot{{Constant: &name}, {Constant: &limit}}, Pos: at,
					Body: []*Literal{{Kind: Atom, Predicate: c.Number, Args: []int{1}, Pos: at}},
				})
			}
		}
	}
}
