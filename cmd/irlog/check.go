package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
)

const sarifFormat = "sarif"

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "run the built-in checks and your own",
		ArgsUsage: "[INPUT...]",
		Flags: append(analysisFlags(),
			&cli.StringFlag{
				Name: "format", Value: string(output.Table), Usage: "print findings as `FORMAT`: table, tsv, csv, json or sarif",
				Action: func(_ *cli.Context, name string) error {
					if _, err := output.ParseFormat(name); err != nil && name != sarifFormat {
						return fmt.Errorf("unknown format %q; use table, tsv, csv, json or sarif", name)
					}
					return nil
				},
			},
			&cli.BoolFlag{Name: "list", Usage: "list the checks instead of running them"},
			&cli.StringSliceFlag{Name: "check", Usage: "report only the check `NAME`; repeat it, or join names with commas"},
			&cli.StringSliceFlag{Name: "skip", Usage: "leave out the check `NAME`"},
			&cli.StringFlag{Name: "baseline", Usage: "hide the findings that `FILE` holds", TakesFile: true},
			&cli.StringFlag{Name: "write-baseline", Usage: "write the findings to `FILE` instead of reporting them", TakesFile: true},
		),
		Action: runCheck,
	}
}

func runCheck(c *cli.Context) (err error) {
	if c.Bool("list") {
		return listChecks(c)
	}
	options := irlog.CheckOptions{Only: checkNames(c, "check"), Skip: checkNames(c, "skip")}
	switch {
	case c.IsSet("baseline") && c.IsSet("write-baseline"):
		return usageError(c, "give either --baseline or --write-baseline, not both")
	case c.IsSet("baseline"):
		options.Baseline, err = irlog.ReadBaseline(c.String("baseline"))
	case c.IsSet("write-baseline"):
		err = checkOutputPath(c, "write-baseline", c.String("write-baseline"))
	}
	if err != nil {
		return err
	}
	var findings *irlog.Findings
	err = withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) (err error) {
		findings, err = program.Check(c.Context, options)
		return err
	})
	switch {
	case err != nil:
		return err
	case c.IsSet("write-baseline"):
		return saveOutput(c.String("write-baseline"), findings.WriteBaseline)
	case c.String("format") == sarifFormat:
		err = findings.WriteSARIF(c.App.Writer, version())
	default:
		err = printFindings(c, findings.List)
	}
	if err == nil && len(findings.List) > 0 {
		return errNegative
	}
	return err
}

func checkNames(c *cli.Context, flag string) (names []string) {
	for _, list := range c.StringSlice(flag) {
		for name := range strings.SplitSeq(list, ",") {
			names = append(names, strings.TrimPrefix(strings.TrimSpace(name), "/"))
		}
	}
	return names
}

// listChecks reads rules, but no program.
func listChecks(c *cli.Context) error {
	if c.String("format") == sarifFormat {
		return usageError(c, "--list prints rows; use table, tsv, csv or json")
	}
	options, err := programOptions(c, nil)
	if err != nil {
		return err
	}
	checks, err := irlog.Checks(c.Context, options)
	if err != nil {
		return err
	}
	rows := newRows(c, "check", "severity", "summary")
	for _, described := range checks {
		rows.Row(described.Name, described.Severity, described.Summary)
	}
	return rows.Close()
}

func printFindings(c *cli.Context, findings []irlog.Finding) error {
	columns := []string{"check", "severity", "location", "module", "function", "inst", "operand", "variable", "origin", "message"}
	// A table demangles in place. Other formats keep the symbol for scripts, and add a column.
	isTable := c.String("format") == string(output.Table)
	if !isTable {
		columns = append(columns, "demangled")
	}
	rows := newRows(c, columns...)
	for _, f := range findings {
		function, origin := f.Function, "-"
		if isTable {
			function = f.Demangled
		}
		if len(f.Origins) > 0 {
			origin = f.Origins[0].Location
		}
		rows.Texts(f.Check, f.Severity, f.Location, f.Module, function)
		rows.Count(f.Inst)
		rows.Count(f.Operand)
		rows.Texts(cmp.Or(f.Variable, "-"), origin, f.Message)
		if !isTable {
			rows.Text(f.Demangled)
		}
		rows.EndRow()
	}
	return rows.Close()
}
