package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/ruletest"
	"github.com/irlog/irlog/internal/core/schema"
)

func rulesCommand() *cli.Command {
	return &cli.Command{
		Name:        "rules",
		Usage:       "check, test and print rule files",
		Subcommands: []*cli.Command{rulesLintCommand(), rulesTestCommand(), rulesShowCommand()},
	}
}

// pickFlags returns the flags of the given names.
func pickFlags(flags []cli.Flag, names ...string) []cli.Flag {
	return slices.DeleteFunc(flags, func(flag cli.Flag) bool { return !slices.Contains(names, flag.Names()[0]) })
}

func rulesTestCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "run rules on IR files whose comments give the right rows",
		ArgsUsage: "PATH...",
		Description: "A fixture is a .ll or .spvasm file that starts with '; query: finding(Check, I, _)' and perhaps\n" +
			"'; rules: FILE'. On each instruction that should have rows, '; want /a | /b' gives their other columns.\n" +
			"The exit status is 1 if a row is missing or unexpected.",
		Flags: pickFlags(append(analysisFlags(), engineFlags()...), "rules", "model", "no-debug-info", "timeout", "max-memory", "engine"),
		Action: func(c *cli.Context) error {
			if !c.Args().Present() {
				return usageError(c, "name a fixture, or a folder of them")
			}
			options, err := analysisOptions(c, nil, nil)
			if err != nil {
				return err
			}
			fixtures, err := ruletest.Find(c.Args().Slice()...)
			if err != nil {
				return err
			}
			return runFixtures(c, fixtures, options)
		},
	}
}

// runFixtures goes on after an error, so that one run shows everything that is to be mended.
func runFixtures(c *cli.Context, fixtures []*ruletest.Fixture, options analysis.Options) error {
	ctx, cancel := withTimeout(c.Context, c)
	defer cancel()
	warned, warn := map[string]bool{}, options.Warn
	options.Warn = func(message string) {
		if !warned[message] {
			warned[message] = true
			warn(message)
		}
	}
	var faults []error
	passed := 0
	for _, f := range fixtures {
		rows, differences, err := f.Run(ctx, options)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		verdict := "FAIL " + f.Path
		if err != nil && !slices.ContainsFunc(faults, func(earlier error) bool { return earlier.Error() == err.Error() }) {
			faults = append(faults, err)
		} else if err == nil && differences == nil {
			verdict = fmt.Sprintf("ok   %s (%s)", f.Path, counted(rows, "row"))
			passed++
		}
		for _, d := range differences {
			printMessage(c.App.Writer, d.String())
		}
		printMessage(c.App.Writer, verdict)
	}
	if passed == len(fixtures) {
		return nil
	}
	fmt.Fprintf(c.App.Writer, "%d of %s failed\n", len(fixtures)-passed, counted(len(fixtures), "fixture"))
	return cmp.Or(errors.Join(faults...), errNegative)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func rulesLintCommand() *cli.Command {
	return &cli.Command{
		Name:        "lint",
		Usage:       "find errors and likely mistakes in rule files",
		ArgsUsage:   "FILE...",
		Description: "The files, or the .mg files in folders, are checked together, as --rules loads them. No program is needed.",
		Flags: append(pickFlags(append(analysisFlags(), engineFlags()...), "rules", "bare", "engine"),
			&cli.BoolFlag{Name: "strict", Usage: "exit with status 1 if there is a warning"}),
		Action: func(c *cli.Context) error {
			options, err := analysisOptions(c, nil, []string{})
			if err != nil {
				return err
			}
			if options.Rules = append(options.Rules, c.Args().Slice()...); len(options.Rules) == 0 {
				return usageError(c, "name a rule file, or a folder of them")
			}
			warnings := 0
			options.Extracted, options.Warn = []*facts.Module{}, func(message string) {
				warnings++
				warn(c, message)
			}
			a, err := analysis.Open(c.Context, options)
			if err != nil {
				return err
			}
			if err := cmp.Or(a.Engine().Check(), a.Close()); err != nil || warnings == 0 || !c.Bool("strict") {
				return err
			}
			return errNegative
		},
	}
}

func rulesShowCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "print built-in rules",
		ArgsUsage: "[NAME]",
		Description: "NAME is a predicate (calls), a file (expected/opcodes), a folder (expected), or a name as the columns\n" +
			"rule and check print it (opcode, negative-size). Without NAME, every file is printed.",
		Flags: []cli.Flag{&cli.BoolFlag{Name: "list", Usage: "print only each file's name and subject"}},
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 || c.NArg() == 1 && c.Bool("list") {
				return usageError(c, "give one name, or --list")
			}
			sources, err := schema.Rules(c.Args().First())
			if err != nil {
				return err
			}
			if c.Bool("list") {
				rows := output.NewWriter(c.App.Writer, output.Table, "file", "subject")
				for _, source := range sources {
					rows.Row(source.Path, schema.Summary(source.Text))
				}
				return rows.Close()
			}
			var texts []string
			for _, source := range sources {
				texts = append(texts, "## "+source.Path+"\n"+strings.TrimSpace(source.Text)+"\n")
			}
			_, err = fmt.Fprint(c.App.Writer, strings.Join(texts, "\n"))
			return err
		},
	}
}
