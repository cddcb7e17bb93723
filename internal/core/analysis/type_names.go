package analysis

import (
	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// These queries give the types that are spelt by a name: those that are stated, and those of recovery.
const (
	definitionsQuery = "type_definition(Type, _)"
	recoveredQuery   = "class_definition(_, Type)"
)

// ParseType tries the names of recovered structs last, since finding those means running recovery.
func (n notation) ParseType(spelling string) (facts.Value, error) {
	v, err := n.parseAmong(spelling, definitionsQuery)
	if err != nil && !n.options.Bare && n.CanAnswer([]string{recoveredQuery}) {
		if v, notRecovered := n.parseAmong(spelling, recoveredQuery); notRecovered == nil || n.definitions[recoveredQuery] == nil {
			return v, notRecovered // or recovery was stopped, which says nothing of the name
		}
	}
	return v, err
}

func (n notation) parseAmong(spelling, query string) (facts.Value, error) {
	var fault error
	v, err := ctype.Parse(&n.Facts.Symbols, spelling, func(name string) []facts.Value {
		if n.definitions[query] == nil && fault == nil {
			fault = n.findDefinitions(query)
		}
		return n.definitions[query][name]
	})
	if fault != nil {
		return facts.None, fault
	}
	return v, err
}

// findDefinitions asks an engine without the user's rules, since those are what is being read.
func (n notation) findDefinitions(query string) error {
	setup := n.setup
	setup.Rules, setup.FactsFile, setup.Mangle = nil, nil, false
	builtIn, err := engine.New(setup)
	if err != nil {
		return err
	}
	types, err := builtIn.Rows(n.asking, engine.Query{Text: query, Internal: true})
	if err != nil {
		return err
	}
	byName := map[string][]facts.Value{}
	for _, t := range types.Cells {
		byName[n.Spell(t)] = append(byName[n.Spell(t)], t)
	}
	if n.definitions == nil {
		n.definitions = map[string]map[string][]facts.Value{}
	}
	n.definitions[query] = byName
	return nil
}
