package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/view"
)

func viewFlags(more ...cli.Flag) []cli.Flag {
	return slices.Concat(analysisFlags(), more, []cli.Flag{
		&cli.BoolFlag{Name: "quick", Usage: "leave out recovered types and findings, which analyse the whole program"},
	})
}

func viewOptions(c *cli.Context) view.Options { return view.Options{WholeProgram: !c.Bool("quick")} }

// largeProgram is the number of instructions from which a view of the whole program is a long wait.
const largeProgram = 500_000

func warnBeforeView(c *cli.Context, a *analysis.Analysis) error {
	instructions := 0
	for _, m := range a.Facts.Modules() {
		instructions += m.Rows("inst")
	}
	if instructions >= largeProgram && !c.Bool("quick") {
		warn(c, fmt.Sprintf("recovering types and running checks over %d instructions; --quick leaves both out", instructions))
	}
	return a.WarnOfInput(c.Context)
}

func annotateCommand() *cli.Command {
	return &cli.Command{
		Name:      "annotate",
		Usage:     "print the IR with its types, casts and findings",
		ArgsUsage: "[INPUT...]",
		Description: "'%x: T' is a value's type, '~ T' its recovered type where that says more, and '%x as T' the type\n" +
			"that a use expects.",
		Flags: viewFlags(&cli.StringFlag{Name: "color", Value: "auto", Usage: "use colour `WHEN`: always, never, or auto (on a terminal, unless $NO_COLOR is set)"}),
		Action: func(c *cli.Context) error {
			when := c.String("color")
			if !slices.Contains([]string{"auto", "always", "never"}, when) {
				return usageError(c, fmt.Sprintf("--color takes always, never or auto, not %q", when))
			}
			colour := when == "always" || when == "auto" && isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
			return withAnalysis(c, c.Args().Slice(), view.Queries(viewOptions(c)), func(a *analysis.Analysis) error {
				if err := warnBeforeView(c, a); err != nil {
					return err
				}
				return view.Annotate(c.Context, c.App.Writer, a, viewOptions(c), colour)
			})
		},
	}
}

const defaultReport = "irlog-report.html"

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:        "report",
		Usage:       "write the annotated IR, findings and structs as one HTML file",
		ArgsUsage:   "[INPUT...]",
		Description: "The file needs no other and no network. A click on a type shows the reason for it.",
		Flags: viewFlags(&cli.StringFlag{
			Name: "out", Aliases: []string{"o"}, Usage: "write to `FILE`", TakesFile: true,
			DefaultText: "standard output, or " + defaultReport + " if that is a terminal",
		}),
		Action: func(c *cli.Context) error {
			path := c.String("out")
			if path == "" && isTerminal(os.Stdout) {
				path = defaultReport
			}
			if err := checkReportPath(c, path); err != nil {
				return err
			}
			return withAnalysis(c, c.Args().Slice(), nil, func(a *analysis.Analysis) error {
				if err := warnBeforeView(c, a); err != nil {
					return err
				}
				if path == "" || path == "-" {
					return view.Report(c.Context, c.App.Writer, a, viewOptions(c), programArguments(c))
				}
				// An analysis that fails leaves an earlier report as it was.
				var page bytes.Buffer
				if err := view.Report(c.Context, &page, a, viewOptions(c), programArguments(c)); err != nil {
					return err
				}
				if err := os.WriteFile(path, page.Bytes(), 0o666); err != nil {
					return err
				}
				if !c.IsSet("out") {
					printMessage(c.App.ErrWriter, "wrote "+path)
				}
				return nil
			})
		},
	}
}

// checkReportPath refuses, before a long analysis, a missing folder and a path that would destroy IR or rules.
func checkReportPath(c *cli.Context, path string) error {
	if slices.Contains([]string{".ll", ".bc", ".spv", ".spvasm", ".mg", ".yml", ".yaml"}, filepath.Ext(path)) {
		return usageError(c, "--out names the HTML file to write, and "+path+" looks like an input")
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}

// programArguments returns the arguments that chose the program and its rules.
func programArguments(c *cli.Context) []string {
	arguments := c.Args().Slice()
	for _, name := range []string{"db", "model"} {
		if c.IsSet(name) {
			arguments = append(arguments, "--"+name, c.String(name))
		}
	}
	for _, path := range c.StringSlice("rules") {
		arguments = append(arguments, "--rules", path)
	}
	if c.Bool("no-debug-info") {
		arguments = append(arguments, "--no-debug-info")
	}
	return arguments
}
