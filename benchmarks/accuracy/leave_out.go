package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/rules"
)

// fitCommand fits the weights on a folder's cases, or judges such a fit on programs that it has not seen.
func fitCommand(ctx context.Context, out io.Writer, arguments []string) error {
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	leaveOut := flags.Bool("leave-out", false, "score each program with weights that are fitted on the others, rather than print weights")
	cache := flags.String("cache", "", "a `folder` that keeps each case's evidence; empty it when a rule changes")
	if err := flags.Parse(arguments); err != nil || flags.NArg() != 1 {
		return errUsage
	}
	text, err := fs.ReadFile(rules.Files, weightsFile)
	if err != nil {
		return err
	}
	table := parseWeights(string(text))
	networks, err := readNetworks(ctx, flags.Arg(0), *cache, table)
	if err != nil {
		return err
	}
	if !*leaveOut {
		_, err := io.WriteString(out, table.with(fit(networks, table)))
		return err
	}
	scores := formScores{}
	for i, first := range networks {
		if i > 0 && networks[i-1].program == first.program {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(networks), func(n *network) bool { return n.program == first.program })
		if err := useWeights(table.with(fit(others, table))); err != nil {
			return err
		}
		for _, n := range networks {
			if n.program == first.program {
				sure, guessed, err := askRules(ctx, n.path)
				if err != nil {
					return err
				}
				scores.add(n.form, n.truth, sure, guessed)
			}
		}
	}
	scores.print(out)
	return nil
}

func readNetworks(ctx context.Context, folder, cache string, table *weightTable) ([]*network, error) {
	cases, err := findCases(folder)
	if err != nil {
		return nil, err
	}
	var networks []*network
	for _, c := range cases {
		t, err := c.truth()
		if err != nil {
			return nil, err
		}
		s, err := cachedSightings(ctx, c, cache)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.path, err)
		}
		networks = append(networks, newNetwork(c, t, s, table))
	}
	return networks, nil
}

// withWeights is the built-in rules with another weights file.
type withWeights struct {
	fs.FS
	text string
}

func (w withWeights) Open(name string) (fs.File, error) {
	if name == weightsFile {
		return fstest.MapFS{name: {Data: []byte(w.text)}}.Open(name)
	}
	return w.FS.Open(name)
}

// useWeights makes every later analysis in this process use the text as its weights file.
func useWeights(text string) error {
	library, err := engine.NewLibrary(withWeights{rules.Files, text}, "rules")
	analysis.Library = func() (*engine.Library, error) { return library, nil }
	return err
}

// askRules returns the types of a program's slots, without and with --guess.
func askRules(ctx context.Context, path string) (sure, guessed answers, err error) {
	a, err := analysis.Open(ctx, analysis.Options{Inputs: []string{path}})
	if err != nil {
		return sure, guessed, err
	}
	defer a.Close()
	sure, guessed = answers{slots: map[slot]cType{}}, answers{slots: map[slot]cType{}}
	byMode := map[string]answers{analysis.RecoveryMode(false): sure, analysis.RecoveryMode(true): guessed}
	err = a.EachRow(ctx, analysis.Query{Text: "mode_slot_type(F, Slot, Mode, Type), function(F, Name)"}, func(r []facts.Value) {
		byMode[a.Text(r[2])].slots[ruleSlot(a.Text(r[4]), a.Text(r[1]))] = parseType(a.Text(r[3]))
	})
	return sure, guessed, err
}

// ruleSlot names a slot that the rules call 0 or /return.
func ruleSlot(function, name string) slot {
	if name == "/return" {
		return slot{function, "return"}
	}
	return slot{function, "arg" + name}
}
