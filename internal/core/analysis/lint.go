package analysis

import (
	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/internal/core/vocabulary"
)

// Rules returns the user's rules.
func (a *Analysis) Rules() []engine.Source { return a.setup.Rules }

// Lint returns the likely mistakes in the user's rules.
func (a *Analysis) Lint() ([]string, error) {
	return a.engine.LintRules(vocabulary.Of, a.options.Queries)
}

func (a *Analysis) warnOfRules() error {
	warnings, err := a.Lint()
	for _, warning := range warnings {
		a.options.warn(warning)
	}
	return err
}

// warnOfQuery leaves a faulty query's error to its evaluation.
func (a *Analysis) warnOfQuery(text string) {
	if a.options.Warn == nil {
		return
	}
	warnings, _ := a.engine.LintQuery(vocabulary.Of, text)
	for _, warning := range warnings {
		a.options.warn(warning)
	}
}

// IsScoped reports whether --function or --module narrows the answers.
func (a *Analysis) IsScoped() bool { return a.scope != nil }

// IsWhole reports whether queries see every row that the modules have of a stored predicate.
func (a *Analysis) IsWhole(stored string) bool { return a.scope == nil && !a.hidden(stored) }
