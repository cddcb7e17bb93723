package engine

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/irlog/irlog/facts"
)

func TestMain(m *testing.M) {
	// The same programs on every run, unless -rapid.seed or -rapid.checks asks for others.
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "120"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// plainNotation spells entities, and knows no types.
type plainNotation struct{ program *facts.Program }

func (n plainNotation) Spell(v facts.Value) string {
	if !v.IsEntity() {
		return ""
	}
	name, _ := n.program.EntityName(v)
	return name
}
func (plainNotation) IsType(facts.Value) bool               { return false }
func (plainNotation) ParseType(string) (facts.Value, error) { return facts.None, errors.ErrUnsupported }

var storedRelations = func() (relations []*facts.Relation) {
	for _, p := range storedPredicates {
		relations = append(relations, facts.NewRelation(p.name, len(p.signature)))
	}
	return relations
}()

const testSchema = `
Decl a(E, N) descr [extensional()] bound [/inst, /number].
Decl b(E, F) descr [extensional()] bound [/inst, /inst].
Decl c(N, M) descr [extensional()] bound [/number, /number].
Decl d(N, E, F) descr [extensional()] bound [/number, /inst, /inst].
Decl u(E) descr [extensional()] bound [/inst].
`

// A tester is a test, or one case of a property.
type tester interface {
	rapid.TB
	Context() context.Context
}

func spell(v int) string {
	if v < entityBase {
		return fmt.Sprint(v)
	}
	return fmt.Sprintf(`"m%d:e%d"`, (v-entityBase)/10, v%10)
}

func (program *randomProgram) options(t tester, order func([]premise) []premise) Options {
	var built []*facts.Module
	for module := range modules {
		b := facts.NewBuilder(fmt.Sprint("m", module), nil)
		first := b.Module() + 1
		for i := range entitiesPerModule {
			if slices.Contains(program.renamed, module*entitiesPerModule+i) {
				b.Series("e", i, 1)
			} else {
				b.Entity(fmt.Sprint("e", i))
			}
		}
		for i, p := range storedPredicates {
			for n, row := range program.stored[p.name] {
				home, cells := n%modules, make([]facts.Value, len(row))
				for column, v := range row {
					if cells[column] = b.Int(v); v >= entityBase {
						home, cells[column] = (v-entityBase)/10, first+facts.Value(v%10)
					}
				}
				if home == module {
					b.Add(storedRelations[i], cells...)
				}
			}
		}
		built = append(built, b.Finish())
	}
	joined, err := facts.Join(built...)
	library, libraryErr := NewLibrary(fstest.MapFS{"schema/test.mg": {Data: []byte(testSchema)}}, "")
	if err = cmp.Or(err, libraryErr); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	text.WriteString(program.declarations())
	for _, c := range program.clauses {
		text.WriteString(c.text(order(c.body)))
	}
	return Options{Library: library, Facts: joined, Notation: plainNotation{joined}, Rules: []Source{{"random.mg", text.String()}}, Workers: 1}
}

func (e *Engine) texts(answer Answer) (rows []string) {
	for i := range answer.Rows {
		var cells []string
		for _, v := range answer.Row(i) {
			cells = append(cells, e.Source(v))
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	slices.Sort(rows)
	return rows
}

func (p predicate) query(args []string) string {
	if p.kind == staged {
		return premise{name: p.name, args: args, round: lastRound}.String()
	}
	return premise{name: p.name, args: args}.String()
}

// expect asks for the rows of p that have the values of bound, by column.
func expect(t tester, way string, e *Engine, p predicate, bound map[int]int, rows [][]int) {
	var args, want []string
	for column := range p.signature {
		args = append(args, fmt.Sprint("X", column))
		if v, given := bound[column]; given {
			args[column] = spell(v)
		}
	}
	for _, row := range rows {
		var cells []string
		matches := true
		for column, v := range row {
			if constant, given := bound[column]; given {
				matches = matches && v == constant
			} else {
				cells = append(cells, spell(v))
			}
		}
		if matches {
			want = append(want, strings.Join(cells, " "))
		}
	}
	slices.Sort(want)
	query := p.query(args)
	answer, err := e.Rows(t.Context(), Query{Text: query})
	if got := e.texts(answer); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%s, %s: got %q, %v; want %q\n%s", query, way, got, err, want, e.options.Rules[0].Text)
	}
}

func TestRandomProgramsAgreeEveryWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		program := drawProgram(t)
		want := program.naive()
		written := program.options(t, func(body []premise) []premise { return body })
		shuffled := program.options(t, func(body []premise) []premise { return rapid.Permutation(body).Draw(t, "order") })
		parallel, mangle := shuffled, written
		parallel.Workers, mangle.Mangle = 3, true
		for _, way := range []struct {
			name    string
			options Options
			whole   bool
		}{
			{"by module", written, false}, {"whole", written, true}, {"shuffled", shuffled, false}, {"keeping", shuffled, false},
			{"by module on many threads", parallel, false}, {"whole on many threads", parallel, true}, {"in one piece on many threads", parallel, false}, {"on Mangle", mangle, false},
		} {
			e, err := New(way.options)
			if err != nil {
				t.Fatal(err)
			}
			e.undivided = strings.HasPrefix(way.name, "in one piece")
			if e.eager, e.whole = true, way.whole; way.whole || way.name == "keeping" {
				e.Keep()
			}
			for _, p := range slices.Backward(program.derived) {
				if p.kind == deferred || way.options.Mangle && !program.suitsMangle() {
					continue
				}
				// Only a row that exists is sure to have its entities in columns that can hold them.
				if rows := want[p.name]; len(rows) > 0 && p.signature != "" && !way.options.Mangle {
					row, column := rapid.SampledFrom(rows).Draw(t, "row"), rapid.IntRange(0, len(p.signature)-1).Draw(t, "column")
					expect(t, way.name, e, p, map[int]int{column: row[column]}, rows)
				}
				expect(t, way.name, e, p, nil, want[p.name])
			}
		}
	})
}

func TestEveryPremiseOfAProofIsTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		program := drawProgram(t)
		truths, tables := map[string]bool{}, program.naive()
		for name, rows := range tables {
			for _, row := range rows {
				var args []string
				for _, v := range row {
					args = append(args, spell(v))
				}
				truths[name+"("+strings.Join(args, ", ")+")"] = true
			}
		}
		options := program.options(t, func(body []premise) []premise { return body })
		var e *Engine
		var check func(proof *Proof, above []string)
		check = func(proof *Proof, above []string) {
			if atom, negated := strings.CutPrefix(proof.Fact, "!"); groundAtom.MatchString(atom) {
				// The naive tables have only the last of the rounds.
				inRound := slices.ContainsFunc(program.members(), func(p predicate) bool { return strings.HasPrefix(atom, p.name+"(") })
				if !inRound && truths[atom] != negated != proof.Holds {
					t.Fatalf("%s: Holds is %v\n%s", proof.Fact, proof.Holds, e.options.Rules[0].Text)
				}
				if proof.Holds && !negated && (slices.Contains(above, atom) || proof.Place == "" && proof.Note == "" && proof.Stated == nil && atom[0] == 'p' && above != nil) {
					t.Fatalf("%s rests on itself or on nothing\n%s", atom, e.options.Rules[0].Text)
				}
				if proof.Holds {
					above = append(above, atom)
				}
			}
			for _, premise := range proof.Premises {
				check(premise, above)
			}
		}
		for _, p := range program.derived {
			if p.kind == deferred {
				continue
			}
			var args []string
			for column, sort := range p.signature {
				if args = append(args, fmt.Sprint("X", column)); sort == 'n' {
					args[column] = fmt.Sprint(rapid.IntRange(0, domain-1).Draw(t, "number"))
				} else if rapid.Bool().Draw(t, "names an entity") && len(tables[p.name]) > 0 {
					args[column] = spell(rapid.SampledFrom(tables[p.name]).Draw(t, "row")[column])
				}
			}
			// Only an engine's first proof starts in one module.
			if e == nil || rapid.Bool().Draw(t, "new engine") {
				e, _ = New(options)
			}
			proof, err := e.Why(t.Context(), Query{Text: p.query(args)}, 100)
			if err != nil {
				t.Fatal(err)
			}
			check(proof, nil)
			if count, err := e.Count(t.Context(), Query{Text: p.query(args)}); err != nil || count > 0 != proof.Holds {
				t.Fatalf("%s has %d rows (%v), but Holds is %v\n%s", p.query(args), count, err, proof.Holds, e.options.Rules[0].Text)
			}
		}
	})
}

var groundAtom = regexp.MustCompile(`^(p\d|[abcdu])\([^A-Z_]*\)$`)
