package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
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
		Flags: pickFlags(append(analysisFlags(), engineFlags()...), "rules", "model", "no-debug-info", "origin", "timeout", "max-memory", "engine"),
		Action: func(c *cli.Context) error {
			if !c.Args().Present() {
				return usageError(c, "name a fixture, or a folder of them")
			}
			options, err := programOptions(c, nil)
			if err != nil {
				return err
			}
			return runFixtures(c, options)
		},
	}
}

// runFixtures goes on after an error, so that one run shows everything that is to be mended.
func runFixtures(c *cli.Context, options irlog.Options) error {
	ctx, cancel := withTimeout(c.Context, c)
	defer cancel()
	var faults []error
	fixtures, failed := 0, 0
	err := irlog.RunFixtures(ctx, options, c.Args().Slice(), func(result irlog.FixtureResult) error {
		fixtures++
		if result.Err == nil && result.Differences == nil {
			printMessage(c.App.Writer, fmt.Sprintf("ok   %s (%s)", result.Path, counted(result.Rows, "row")))
			return nil
		}
		failed++
		if result.Err != nil && !slices.ContainsFunc(faults, func(earlier error) bool { return earlier.Error() == result.Err.Error() }) {
			faults = append(faults, result.Err)
		}
		for _, difference := range result.Differences {
			printMessage(c.App.Writer, difference)
		}
		printMessage(c.App.Writer, "FAIL "+result.Path)
		return nil
	})
	if err != nil || failed == 0 {
		return err
	}
	fmt.Fprintf(c.App.Writer, "%d of %s failed\n", failed, counted(fixtures, "fixture"))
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
			options, err := programOptions(c, nil)
			if err != nil {
				return err
			}
			if options.Rules = append(options.Rules, c.Args().Slice()...); len(options.Rules) == 0 {
				return usageError(c, "name a rule file, or a folder of them")
			}
			warnings, err := irlog.LintRules(c.Context, options)
			for _, warning := range warnings {
				warn(c, warning)
			}
			if err != nil || len(warnings) == 0 || !c.Bool("strict") {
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
			sources, err := irlog.BuiltInRules(c.Args().First())
			if err != nil {
				return err
			}
			if c.Bool("list") {
				rows := output.NewWriter(c.App.Writer, output.Table, "file", "subject")
				for _, source := range sources {
					rows.Row(source.Path, source.Subject())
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
