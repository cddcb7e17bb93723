package lang

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/symbols"
)

// A NamedSort is a bound with a name of its own. After
//
//	Decl slot(Slot) descr [sort()] bound [/number] bound [fn:Singleton(/return)].
//
// the bound /slot admits what either of those two does.
type NamedSort struct {
	Name string // with its slash
	Decl *Decl
	// Prefix is set if it also admits the names below its own, as Mangle reads such a bound.
	Prefix bool
}

// Alternatives returns the bounds of which a value must fit one.
func (s *NamedSort) Alternatives() (bounds []ast.BaseTerm) {
	for _, declared := range s.Decl.Bounds {
		bounds = append(bounds, declared.Bounds[0])
	}
	return bounds
}

// A SortScope holds the named sorts that the bounds of one Decl use.
type SortScope map[string]ScopedSort

// A ScopedSort is a named sort, and the scope of its own bounds.
type ScopedSort struct {
	NamedSort
	Scope SortScope
}

// Named returns the sort that a bound names.
func (scope SortScope) Named(bound ast.BaseTerm) (named ScopedSort, found bool) {
	if constant, ok := bound.(ast.Constant); ok && constant.Type == ast.NameType {
		named, found = scope[constant.Symbol]
	}
	return named, found
}

func (d *Decl) has(descriptor string) bool {
	return slices.ContainsFunc(d.Descr, func(descr ast.Atom) bool { return descr.Predicate.Symbol == descriptor })
}

// IsSort reports whether the Decl names a sort, and so declares no predicate.
func (d *Decl) IsSort() bool { return d.has("sort") }

// Extends reports whether the Decl only marks that the user's rules add to a built-in predicate.
func (d *Decl) Extends() bool { return d.has("extends") }

func (d *Decl) sortName() string { return "/" + d.DeclaredAtom.Predicate.Symbol }

// manglesBounds are the names that Mangle gives a meaning as bounds, other than those of sortNames.
var manglesBounds = []string{"/any", "/bot", "/float64", "/bytes", "/time", "/duration"}

func basicBounds() []string {
	names := slices.Clone(manglesBounds)
	for _, named := range sortNames {
		names = append(names, named.name)
	}
	return names
}

func checkSortDecl(decl *Decl) error {
	switch {
	case slices.Contains(basicBounds(), decl.sortName()):
		return decl.Pos.Errorf("%s is a sort of the language already; choose another name", decl.sortName())
	case len(decl.DeclaredAtom.Args) != 1 || len(decl.Bounds) == 0 || slices.ContainsFunc(decl.Bounds, func(b ast.BoundDecl) bool { return len(b.Bounds) != 1 }):
		return decl.Pos.Errorf("a sort has one column and a bound for each alternative, as in: Decl slot(Slot) descr [sort()] bound [/number] bound [/name].")
	}
	return nil
}

// eachBoundName visits the names that stand for sorts in a bound, and not its labels or single values.
func eachBoundName(bound ast.BaseTerm, visit func(name string)) {
	switch b := bound.(type) {
	case ast.Constant:
		if b.Type == ast.NameType {
			visit(b.Symbol)
		}
	case ast.ApplyFn:
		var parts []ast.BaseTerm
		switch b.Function.Symbol {
		case symbols.SingletonType.Symbol:
		case symbols.TaggedUnionType.Symbol:
			for i := 2; i < len(b.Args); i += 2 {
				parts = append(parts, b.Args[i])
			}
		case symbols.StructType.Symbol, symbols.Optional.Symbol:
			for i := 0; i < len(b.Args); i++ {
				if !symbols.IsOptional(b.Args[i]) && i+1 < len(b.Args) {
					i++ // past the label
				}
				parts = append(parts, b.Args[i])
			}
		default:
			parts = b.Args
		}
		for _, part := range parts {
			eachBoundName(part, visit)
		}
	}
}

// scopeOf finds the named sorts of a Decl's bounds. In built-in rules, each name must be a sort.
func (c *compiler) scopeOf(decl *Decl, builtIn bool) (scope SortScope, fault error) {
	if scope, known := c.scopes[decl]; known {
		return scope, nil
	}
	scope = SortScope{}
	c.scopes[decl] = scope // a sort may be recursive
	var names []string
	for _, declared := range decl.Bounds {
		for _, bound := range declared.Bounds {
			eachBoundName(bound, func(name string) { names = append(names, name) })
		}
	}
	for _, name := range names {
		named, e := NamedSort{Name: name, Decl: c.userSorts[name]}, c.Library.public(name)
		if builtIn {
			named.Decl, e = nil, c.Library.resolve(decl.Pos.File, name)
		}
		fromLibrary := named.Decl == nil && e != nil
		if fromLibrary {
			unit, err := e.decl.parsed()
			if err != nil {
				return nil, err
			}
			// A user's bound was a prefix of names before any release made it a sort.
			named.Decl, named.Prefix = unit.Decls[0], !builtIn
		}
		if named.Decl == nil {
			if basic := basicBounds(); builtIn && !slices.Contains(basic, name) {
				return nil, decl.Pos.Errorf("unknown sort %s%s", name, c.Library.hint(name, append(basic, labelsOf(c.Library.sorts)...)))
			}
			continue
		}
		if err := checkSortDecl(named.Decl); err != nil {
			return nil, err
		}
		inner, err := c.scopeOf(named.Decl, fromLibrary)
		if err != nil {
			return nil, err
		}
		scope[name] = ScopedSort{named, inner}
	}
	if decl.IsSort() && scope.reaches(decl, NamedSort{Decl: decl}, map[*Decl]bool{}) {
		return nil, decl.Pos.Errorf("the sort %s is one of its own alternatives", decl.sortName())
	}
	return scope, nil
}

// reaches reports whether a sort has the target among its alternatives, or theirs.
func (scope SortScope) reaches(target *Decl, from NamedSort, seen map[*Decl]bool) bool {
	var within func(bound ast.BaseTerm) bool
	within = func(bound ast.BaseTerm) bool {
		if union, ok := bound.(ast.ApplyFn); ok && union.Function.Symbol == symbols.UnionType.Symbol {
			return slices.ContainsFunc(union.Args, within)
		}
		named, found := scope.Named(bound)
		if !found || seen[named.Decl] {
			return false
		}
		seen[named.Decl] = true
		return named.Decl == target || named.Scope.reaches(target, named.NamedSort, seen)
	}
	return slices.ContainsFunc(from.Alternatives(), within)
}

// SortOf returns the kinds of value that a bound admits.
func (scope SortScope) SortOf(bound ast.BaseTerm) (sort Sort) {
	if named, found := scope.Named(bound); found {
		for _, alternative := range named.Alternatives() {
			sort |= named.Scope.SortOf(alternative)
		}
		if named.Prefix {
			sort |= NameSort
		}
		return sort
	}
	shape, _ := bound.(ast.ApplyFn)
	switch shape.Function.Symbol {
	case symbols.UnionType.Symbol:
		for _, alternative := range shape.Args {
			sort |= scope.SortOf(alternative)
		}
	case symbols.SingletonType.Symbol:
		for _, only := range shape.Args {
			if constant, ok := only.(ast.Constant); ok {
				sort |= ConstantSort(&constant)
			}
		}
	case symbols.ListType.Symbol, symbols.PairType.Symbol, symbols.MapType.Symbol:
		sort = otherSort
	case symbols.StructType.Symbol, symbols.TaggedUnionType.Symbol:
		sort = TypeSort | otherSort
	}
	if sort == 0 {
		return SortOf(bound)
	}
	return sort
}

// BelowPrefix reports whether a constant is a name below the sort's own, where the sort admits those.
func (s *NamedSort) BelowPrefix(c ast.Constant) bool {
	return s.Prefix && c.Type == ast.NameType && strings.HasPrefix(c.Symbol, s.Name+"/")
}
