package irlog

import (
	"context"

	"github.com/irlog/irlog/internal/core/schema"
)

// SchemaOptions are the arguments of irlog schema.
type SchemaOptions struct {
	// Name is the predicate to describe. If it is empty, all are.
	Name string
	// CountStored and CountDerived fill in [Predicate.Rows]. Derived predicates have to be computed for it.
	CountStored, CountDerived bool
}

// A Predicate is a relation that queries and rules can name.
type Predicate struct {
	Name    string
	Columns []Column
	// Kind is stored, derived, open (users may add rules to it) or user.
	Kind             string
	Meaning, Example string
	// Rows is -1 if they were not counted.
	Rows int
}

// A Column has a name such as Inst, and a sort such as /inst.
type Column struct{ Name, Sort string }

// A Schema describes predicates.
type Schema struct {
	Predicates []Predicate

	entries []schema.Entry
}

// Schema describes the built-in predicates, and then the user's.
func (p *Program) Schema(ctx context.Context, o SchemaOptions) (*Schema, error) {
	if o.CountStored || o.CountDerived {
		if err := p.ready(everything{}); err != nil {
			return nil, err
		}
	}
	entries, err := schema.Entries(o.Name, p.analysis.Engine().Defined())
	if err != nil {
		return nil, err
	}
	if len(entries) > 1 && o.CountDerived {
		p.analysis.Keep()
	}
	s := &Schema{entries: entries}
	for i := range entries {
		e := &entries[i]
		if e.Stored && o.CountStored || !e.Stored && o.CountDerived {
			if err := e.Count(ctx, p.analysis); err != nil {
				return nil, err
			}
		}
		predicate := Predicate{Name: e.Name, Kind: e.Kind(), Meaning: e.Meaning, Example: e.Example, Rows: e.Rows}
		for _, c := range e.Columns {
			predicate.Columns = append(predicate.Columns, Column{c.Name, c.Sort})
		}
		s.Predicates = append(s.Predicates, predicate)
	}
	return s, nil
}

// String returns the predicates under their topics. A lone one comes with what its columns hold.
func (s *Schema) String() string { return schema.Text(s.entries) }

// Index returns only the predicates' names, under their topics.
func (s *Schema) Index() string { return schema.Names(s.entries) }
