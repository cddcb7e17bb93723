package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/check"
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

func runCheck(c *cli.Context) error {
	if c.Bool("list") {
		return listChecks(c)
	}
	var baseline check.Baseline
	var err error
	if c.IsSet("baseline") {
		if c.IsSet("write-baseline") {
			return usageError(c, "give either --baseline or --write-baseline, not both")
		}
		if baseline, err = check.ReadBaseline(c.String("baseline")); err != nil {
			return err
		}
	}
	var checks []check.Description
	var findings []check.Finding
	err = withAnalysis(c, c.Args().Slice(), []string{check.DescriptionsQuery, check.FindingsQuery}, func(a *analysis.Analysis) error {
		checks, findings, err = chosenFindings(c, a)
		return err
	})
	if err != nil {
		return err
	}
	if c.IsSet("write-baseline") {
		text, err := check.BaselineText(findings)
		if err != nil {
			return err
		}
		return os.WriteFile(c.String("write-baseline"), text, 0o666)
	}
	findings = baseline.Fresh(findings)
	if c.String("format") == sarifFormat {
		err = check.WriteSARIF(c.App.Writer, version(), checks, findings)
	} else {
		err = printFindings(c, findings)
	}
	if err == nil && len(findings) > 0 {
		return errNegative
	}
	return err
}

// chosenFindings applies --check and --skip.
func chosenFindings(c *cli.Context, a *analysis.Analysis) ([]check.Description, []check.Finding, error) {
	checks, err := check.Describe(c.Context, a)
	if err != nil {
		return nil, nil, err
	}
	only, skipped := checkNames(c, "check"), checkNames(c, "skip")
	var known []string
	for _, described := range checks {
		known = append(known, described.Name)
	}
	undescribed := slices.DeleteFunc(slices.Concat(only, skipped), func(name string) bool { return slices.Contains(known, name) })
	if len(undescribed) > 0 && !c.IsSet("rules") {
		return nil, nil, fmt.Errorf("no check is named %q%s; irlog check --list shows them", undescribed[0], suggestion(undescribed[0], known))
	}
	findings, err := check.Findings(c.Context, a, checks)
	if err != nil {
		return nil, nil, err
	}
	// A user's check needs no description, so only its findings can show that it exists.
	for _, name := range undescribed {
		if !slices.ContainsFunc(findings, func(f check.Finding) bool { return f.Check == name }) {
			warn(c, fmt.Sprintf("no check_description and no finding has the name %q%s", name, suggestion(name, known)))
		}
	}
	unwanted := func(name string) bool {
		return slices.Contains(skipped, name) || only != nil && !slices.Contains(only, name)
	}
	return slices.DeleteFunc(checks, func(d check.Description) bool { return unwanted(d.Name) }),
		slices.DeleteFunc(findings, func(f check.Finding) bool { return unwanted(f.Check) }), nil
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
	options, err := analysisOptions(c, nil, []string{check.DescriptionsQuery})
	if err != nil {
		return err
	}
	options.Inputs, options.Functions, options.Modules = []string{}, nil, nil
	a, err := analysis.Open(c.Context, options)
	if err != nil {
		return err
	}
	checks, err := check.Describe(c.Context, a)
	if err = cmp.Or(err, a.Close()); err != nil {
		return err
	}
	rows := newRows(c, "check", "severity", "summary")
	for _, described := range checks {
		rows.Row(described.Name, described.Severity, described.Summary)
	}
	return rows.Close()
}

func printFindings(c *cli.Context, findings []check.Finding) error {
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
			function = f.Demangled()
		}
		if len(f.Origins) > 0 {
			origin = f.Origins[0].Location()
		}
		for _, text := range []string{f.Check, f.Severity, f.Location(), f.Module, function} {
			rows.Text(text)
		}
		for _, n := range []int{f.Inst, f.Operand} {
			if n == check.Unknown {
				rows.Text("-")
			} else {
				rows.Int(int64(n))
			}
		}
		for _, text := range []string{cmp.Or(f.Variable, "-"), origin, f.Message} {
			rows.Text(text)
		}
		if !isTable {
			rows.Text(f.Demangled())
		}
		rows.EndRow()
	}
	return rows.Close()
}
