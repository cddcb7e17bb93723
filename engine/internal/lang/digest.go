package lang

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// Digests returns, by ID, a hash of each predicate's definition and of all that it reads. Two
// predicates with one digest have the same rows in one program, whatever else is compiled with them.
// Declarations are the user's, to which a bound may refer.
// Constant must tell apart the values of slots, and empty says whether a predicate is taken to have no rows.
func (program *Program) Digests(declarations string, constant func(r *Rule, slot int) uint64, empty func(*Predicate) bool) []string {
	digests := make([]string, len(program.Predicates))
	for _, stratum := range program.Strata {
		hash := sha256.New()
		// Predicates and strata are in the order in which the query came upon them.
		members := slices.SortedFunc(slices.Values(stratum.Predicates), func(a, b *Predicate) int { return strings.Compare(a.Name, b.Name) })
		refer := func(p *Predicate) string {
			if p.Stratum == stratum {
				return p.Name
			}
			return digests[p.ID]
		}
		for _, p := range members {
			p.describe(hash, refer)
			fmt.Fprintln(hash, empty(p))
			if !p.Library && p.Decl != nil {
				fmt.Fprintln(hash, declarations)
			}
			for _, r := range p.Rules {
				_, _ = hash.Write(r.describe(refer, constant))
			}
		}
		sum := string(hash.Sum(nil))
		for _, p := range members {
			own := sha256.Sum256([]byte(sum + p.Name))
			digests[p.ID] = string(own[:])
		}
	}
	return digests
}

func (p *Predicate) describe(out io.Writer, refer func(*Predicate) string) {
	fmt.Fprintf(out, "%q %d %v %v %d\n", p.Name, p.Arity(), p.Unique, p.Inputs, len(p.Rules))
	if p.Decl != nil {
		fmt.Fprintln(out, p.Decl.Descr, p.Decl.Bounds)
	}
	if a := p.Aggregate; a != nil {
		fmt.Fprintln(out, "aggregate", refer(a.Input), a.Keys, a.Reducers)
	}
	if m := p.Merge; m != nil {
		fmt.Fprintln(out, "merge", refer(m.With), m.Key, m.Column)
	}
	if c := p.Cycle; c != nil {
		fmt.Fprintln(out, "cycle", c.Limit, c.Fixed)
	}
}

func (r *Rule) describe(refer func(*Predicate) string, constant func(r *Rule, slot int) uint64) []byte {
	text := fmt.Appendln(nil, "rule", r.Args, r.Rounds, r.ByUser)
	for slot, s := range r.Slots {
		if s.Constant != nil {
			text = fmt.Appendln(text, slot, constant(r, slot))
		}
	}
	for _, l := range r.Body {
		if text = fmt.Appendln(text, l.Kind, l.Negated, l.Previous, l.Function, l.Args); l.Kind == Atom {
			text = append(text, refer(l.Predicate)...)
		}
	}
	return text
}

// IsPublic reports whether p is built in, and users can name it.
func (p *Predicate) IsPublic() bool {
	return p.Library && p.Decl != nil && !slices.ContainsFunc(p.Decl.Descr, func(d ast.Atom) bool { return d.Predicate.Symbol == "private" })
}
