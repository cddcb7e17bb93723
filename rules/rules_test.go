package rules_test

import (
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
