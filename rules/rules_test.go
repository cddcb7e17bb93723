package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/rules"
)

// A query checks only the rules that it needs, so a fault in another would go unseen.
func TestEveryRuleCompiles(t *testing.T) {
	library, err := engine.NewLibrary(rules.Files, "rules")
	if err != nil {
		t.Fatal(err)
	}
	if err := library.Check(); err != nil {
		t.Fatal(err)
	}
}

// A plain head adds to these alone. Any other would capture the predicates of users who have that name already.
func TestNewOpenPredicatesNeedAMark(t *testing.T) {
	released := strings.Fields(`override_type taint_source taint_source_argument taint_sink taint_barrier c_prototype
		allocator_function unpooled_object finding use_finding check_description override_weight user_evidence
		size_argument finding_origin entry_function`)
	library, err := engine.NewLibrary(rules.Files, "rules")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range library.Names() {
		p, err := library.Describe(name)
		if plain := p.Open && !p.NeedsMark; err != nil || plain != slices.Contains(released, name) {
			t.Errorf("%s: open() is for the predicates that have always had it; a new one says extensible() (%v)", name, err)
		}
	}
}
