package lang

import (
	"maps"
	"path"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// A Request says what to compile.
type Request struct {
	Library *Library // nil for plain Mangle
	Units   []*Unit
	// Query is nil to check the units alone.
	Query *Clause
	// Internal lets the query name the library's shared helpers.
	Internal bool
	// HasRows, if set, tells which stored predicates have rows. Built-in rules that need an empty
	// one are left out unparsed.
	HasRows func(stored string) bool
	// ForMangle keeps, rather than refuses, what only Mangle's own engine evaluates.
	ForMangle bool
	// Withheld lists built-in predicates whose built-in rules are left out.
	Withheld []string
	// Narrowed lists built-in predicates of which the query needs only rows that start with one of Names.
	Narrowed, Names []string
}

type compiler struct {
	Request
	program *Program
	byName  map[string]*Predicate
	users   map[string]*Predicate // those that the units define, by qualified name
	live    []bool                // by the id of a chunk
	pending []*entry

	extended  map[string]bool  // the built-in predicates that units have marked, by qualified name
	userSorts map[string]*Decl // by name, with its slash
	scopes    map[*Decl]SortScope
}

func newCompiler(request Request) *compiler {
	return &compiler{
		Request: request, program: &Program{}, byName: map[string]*Predicate{}, users: map[string]*Predicate{},
		extended: map[string]bool{}, userSorts: map[string]*Decl{}, scopes: map[*Decl]SortScope{},
	}
}

// A namespace resolves the predicates that one file writes.
type namespace func(label string) (*Predicate, error)

// Compile checks all of the units, and returns them with the query and the built-in rules they need.
func Compile(request Request) (*Program, error) {
	c := newCompiler(request)
	for _, step := range []func() error{c.declareUnits, c.addUnits, c.addQuery, c.addLibrary, c.narrow, c.linkMerges, c.checkBindings, c.program.stage} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if err := c.program.stratify(); err != nil {
		return nil, err
	}
	if c.Library != nil {
		c.program.inferSorts()
	}
	return c.program, nil
}

func (c *compiler) addUnits() error {
	for _, unit := range c.Units {
		for _, decl := range unit.Decls {
			if decl.IsSort() || decl.Extends() {
				continue
			}
			if err := c.users[unit.Qualify(decl.DeclaredAtom.Predicate.Symbol)].linkLimit(c.userNamespace(unit)); err != nil {
				return err
			}
		}
		for _, clause := range unit.Clauses {
			names := c.userNamespace(unit)
			head, err := names(clause.Head.Predicate.Symbol)
			if err != nil {
				return clause.Pos.locate(err)
			}
			if err := c.addClause(head, clause, names, true); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *compiler) addQuery() error {
	if c.Query == nil {
		return nil
	}
	query := c.program.add(&Predicate{Name: helperPrefix + ":query", Label: "query", Transient: true})
	for _, variable := range c.Query.Head.Args {
		query.Columns = append(query.Columns, variable.String())
	}
	c.program.Query = query
	names := c.userNamespace(nil)
	if c.Internal {
		names = c.internalNamespace
	}
	return c.addClause(query, c.Query, names, true)
}

func (c *compiler) addLibrary() error {
	if c.Library != nil && c.HasRows != nil {
		c.live = c.Library.liveChunks(func(e *entry) bool {
			p := c.byName[e.name]
			return e.limits || e.stored && c.HasRows(e.label) || e.open && p != nil && len(p.Rules) > 0
		}, c.Withheld)
	}
	for len(c.pending) > 0 {
		e := c.pending[0]
		c.pending = c.pending[1:]
		for _, chunk := range e.clauses {
			if c.live != nil && !c.live[chunk.id] && !chunk.passesRound || slices.Contains(c.Withheld, e.label) {
				continue
			}
			unit, err := chunk.parsed()
			if err != nil {
				return err
			}
			for _, clause := range unit.Clauses {
				if clause.Head.Predicate.Symbol != e.label {
					return clause.Pos.Errorf("in built-in rules, a clause for another predicate starts a line of its own")
				}
				if err := c.addClause(c.byName[e.name], clause, c.libraryNamespace(unit.File), false); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// narrow drops the built-in rules whose rows the query does not need, and no user's rule can see.
func (c *compiler) narrow() error {
	if c.Narrowed == nil {
		return nil
	}
	var readByUsers []*Predicate
	for _, p := range c.program.Predicates {
		for _, r := range p.Rules {
			for _, l := range r.Body {
				if l.Kind == Atom && r.ByUser && !p.Transient {
					readByUsers = append(readByUsers, l.Predicate)
				}
			}
		}
	}
	seen := c.program.Needed(readByUsers...)
	for _, p := range c.program.Predicates {
		if p.Library && !seen[p.ID] && p.Arity() > 0 && slices.Contains(c.Narrowed, p.Label) {
			p.Rules = slices.DeleteFunc(p.Rules, func(r *Rule) bool {
				first := r.Slots[r.Args[0]].Constant
				return !r.ByUser && first != nil && first.Type == ast.NameType && !slices.Contains(c.Names, first.Symbol)
			})
		}
	}
	return nil
}

// fromLibrary returns the predicate of a library entry, and queues its clauses the first time.
func (c *compiler) fromLibrary(e *entry) (*Predicate, error) {
	if p := c.byName[e.name]; p != nil {
		return p, nil
	}
	first := e.decl
	if first == nil {
		first = e.clauses[0]
	}
	unit, err := first.parsed()
	if err != nil {
		return nil, err
	}
	p := c.program.add(&Predicate{Name: e.name, Label: e.label, Library: true})
	c.byName[e.name], c.pending = p, append(c.pending, e)
	if e.decl == nil {
		p.Columns = columnNames(unit.Clauses[0].Head)
		return p, nil
	}
	p.Stored, p.Open = e.stored, e.open
	if err := c.applyDecl(p, unit.Decls[0]); err != nil {
		return nil, err
	}
	if e.limits {
		return p, c.linkCycles()
	}
	return p, p.linkLimit(c.libraryNamespace(unit.File))
}

func (c *compiler) libraryNamespace(file *File) namespace {
	return func(label string) (*Predicate, error) {
		if e := c.Library.resolve(file, label); e != nil {
			return c.fromLibrary(e)
		}
		return nil, plainError("unknown predicate " + label + c.Library.hint(label, c.Library.Labels()))
	}
}

func (c *compiler) internalNamespace(label string) (*Predicate, error) {
	switch entries := c.Library.declared(label); len(entries) {
	case 0:
		return nil, c.unknown(label)
	case 1:
		return c.fromLibrary(entries[0])
	default:
		return nil, plainError("several folders have a " + label + "; write the one that is meant as " + path.Base(entries[0].folder) + "." + label)
	}
}

// userNamespace resolves names in a unit, or in the query if unit is nil.
func (c *compiler) userNamespace(unit *Unit) namespace {
	return func(label string) (*Predicate, error) {
		if p := c.users[unit.Qualify(label)]; p != nil {
			return p, nil
		}
		if p := c.users[label]; p != nil && !c.extended[unit.Qualify(label)] {
			return p, checkVisible(unit, p)
		}
		if e := c.Library.public(label); e != nil {
			return c.fromLibrary(e)
		}
		return nil, c.unknown(label)
	}
}

type plainError string

func (e plainError) Error() string { return string(e) }

func (c *compiler) unknown(label string) error {
	if c.userSorts["/"+label] != nil {
		return plainError(label + " is a sort, and has no rows; write /" + label + " in a bound")
	}
	known := append(c.Library.PublicNames(), slices.Collect(maps.Keys(c.users))...)
	return plainError("unknown predicate " + label + suggest(label, known))
}

func columnNames(head ast.Atom) []string {
	names := make([]string, len(head.Args))
	for i, arg := range head.Args {
		names[i] = "_"
		if variable, ok := arg.(ast.Variable); ok {
			names[i] = variable.Symbol
		}
	}
	return names
}

func checkArity(p *Predicate, given int, at Position) error {
	if given == p.Arity() {
		return nil
	}
	return at.Errorf("%s takes %d %s, not %d: %s(%s)", p.Label, p.Arity(), plural(p.Arity(), "argument"), given, p.Label, strings.Join(p.Columns, ", "))
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// addClause adds the clause to head's rules.
func (c *compiler) addClause(head *Predicate, clause *Clause, names namespace, byUser bool) error {
	if err := checkArity(head, len(clause.Head.Args), clause.Pos); err != nil {
		return err
	}
	if at, temporal := temporalSyntax(clause); temporal {
		if !c.ForMangle {
			return at.Errorf("irlog does not evaluate temporal syntax; use --engine mangle")
		}
		return c.keepVerbatim(head, clause, names)
	}
	return flatten(c.program, head, clause, names, byUser)
}

func temporalSyntax(clause *Clause) (Position, bool) {
	for i, premise := range clause.Clause.Premises {
		switch premise.(type) {
		case ast.TemporalLiteral, ast.TemporalAtom:
			return clause.Premises[i], true
		}
	}
	return clause.Pos, clause.HeadTime != nil
}

func (c *compiler) keepVerbatim(head *Predicate, clause *Clause, names namespace) error {
	kept := clause.Clause
	kept.Head.Predicate.Symbol = head.Name
	kept.Premises = slices.Clone(kept.Premises)
	c.program.VerbatimUses = append(c.program.VerbatimUses, head)
	var fault error
	var rename func(term ast.Term, at Position) ast.Term
	rename = func(term ast.Term, at Position) ast.Term {
		switch t := term.(type) {
		case ast.NegAtom:
			return ast.NegAtom{Atom: rename(t.Atom, at).(ast.Atom)}
		case ast.TemporalLiteral:
			t.Literal = rename(t.Literal, at)
			return t
		case ast.Atom:
			if t.Predicate.IsBuiltin() {
				return t
			}
			if p, err := names(t.Predicate.Symbol); err != nil {
				fault = at.locate(err)
			} else {
				t.Predicate.Symbol = p.Name
				c.program.VerbatimUses = append(c.program.VerbatimUses, p)
			}
			return t
		}
		return term
	}
	for i, premise := range kept.Premises {
		kept.Premises[i] = rename(premise, clause.Premises[i])
	}
	c.program.Verbatim = append(c.program.Verbatim, kept)
	return fault
}

// CheckLibrary parses and checks every rule of a library.
func CheckLibrary(library *Library) (*Program, error) {
	c := newCompiler(Request{Library: library})
	for _, e := range library.sorts {
		unit, err := e.decl.parsed()
		if err == nil {
			err = c.checkSort(unit.Decls[0], true)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, e := range library.ordered {
		if _, err := c.fromLibrary(e); err != nil {
			return nil, err
		}
	}
	for _, step := range []func() error{c.addLibrary, c.checkBindings, c.program.stage, c.program.stratify} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return c.program, nil
}
