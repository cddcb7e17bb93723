package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/printable"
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
			&cli.BoolFlag{Name: "all", Usage: "also report findings of low confidence"},
			&cli.BoolFlag{Name: "paths", Usage: "show the steps from the input to each finding"},
			&cli.StringSliceFlag{Name: "check", Usage: "run only the check `NAME`; repeat it, or join names with commas"},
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
	options := irlog.CheckOptions{
		Only: checkNames(c, "check"), Skip: checkNames(c, "skip"), All: c.Bool("all"), Paths: c.Bool("paths") || c.String("format") == sarifFormat,
	}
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
	case isTable(c) && options.Paths:
		err = printPaths(c.App.Writer, findings.List)
	default:
		err = printFindings(c, findings.List)
	}
	if err == nil && isTable(c) && findings.Doubtful > 0 {
		_, err = fmt.Fprintf(c.App.ErrWriter, "irlog: --all shows %d more, of low confidence\n", findings.Doubtful)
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

func isTable(c *cli.Context) bool { return c.String("format") == string(output.Table) }

func printFindings(c *cli.Context, findings []irlog.Finding) error {
	columns := []string{"check", "severity", "location", "module", "function", "inst", "operand", "variable", "origin", "message"}
	// A table demangles in place. Other formats keep the symbol for scripts, and add a column.
	inPlace, withPaths := isTable(c), c.Bool("paths")
	if !inPlace {
		columns = append(columns, "demangled")
	}
	if columns = append(columns, "confidence"); withPaths {
		columns = append(columns, "path")
	}
	rows := newRows(c, columns...)
	for _, f := range findings {
		function, origin := f.Function, "-"
		if inPlace {
			function = f.Demangled
		}
		if len(f.Origins) > 0 {
			origin = f.Origins[0].Location
		}
		rows.Texts(f.Check, f.Severity, f.Location, f.Module, function)
		rows.Count(f.Inst)
		rows.Count(f.Operand)
		rows.Texts(cmp.Or(f.Variable, "-"), origin, f.Message)
		if !inPlace {
			rows.Text(f.Demangled)
		}
		if rows.Text(f.Confidence); withPaths {
			rows.Text(cmp.Or(strings.Join(stepLines(f), "\n"), "-"))
		}
		rows.EndRow()
	}
	return rows.Close()
}

func stepLines(f irlog.Finding) (lines []string) {
	for _, step := range f.Path {
		lines = append(lines, fmt.Sprintf("%s: in %s: %s", step.Location, step.Demangled, step.Note))
	}
	return lines
}

// printPaths writes findings as a compiler would, so that editors can follow each line.
func printPaths(out io.Writer, findings []irlog.Finding) error {
	var text strings.Builder
	for _, f := range findings {
		heading := fmt.Sprintf("%s: %s: in %s: %s [%s, %s]", f.Location, f.Severity, f.Demangled, f.Message, f.Check, f.Confidence)
		text.WriteString(printable.Line(heading) + "\n")
		for _, line := range stepLines(f) {
			text.WriteString("    " + printable.Line(line) + "\n")
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}
