package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
)

func viewFlags(more ...cli.Flag) []cli.Flag {
	return slices.Concat(analysisFlags(), more, []cli.Flag{
		&cli.BoolFlag{Name: "quick", Usage: "leave out recovered types and findings, which analyse the whole program"},
	})
}

func annotateCommand() *cli.Command {
	return &cli.Command{
		Name:        "annotate",
		Usage:       "print the IR with its types, casts and findings",
		ArgsUsage:   "[INPUT...]",
		Description: "'%x: T' is a value's type, and '%x as T' the type that a use takes it as.",
		Flags:       viewFlags(&cli.StringFlag{Name: "color", Value: "auto", Usage: "use colour `WHEN`: always, never, or auto (on a terminal, unless $NO_COLOR is set)"}),
		Action: func(c *cli.Context) error {
			when := c.String("color")
			if !slices.Contains([]string{"auto", "always", "never"}, when) {
				return usageError(c, fmt.Sprintf("--color takes always, never or auto, not %q", when))
			}
			colour := when == "always" || when == "auto" && isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
			options := irlog.AnnotateOptions{Colour: colour}
			return withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) error {
				return program.Annotate(c.Context, c.App.Writer, options)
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
		}, &cli.BoolFlag{Name: "no-source", Usage: "leave out the lines of the source files"}),
		Action: writeReport,
	}
}

func writeReport(c *cli.Context) error {
	path := c.String("out")
	if path == "" && isTerminal(os.Stdout) {
		path = defaultReport
	}
	toFile := path != "" && path != "-"
	if toFile {
		if err := checkOutputPath(c, "out", path); err != nil {
			return err
		}
	}
	return withProgram(c, c.Args().Slice(), nil, func(program *irlog.Program) error {
		report := func(out io.Writer) error {
			return program.Report(c.Context, out, irlog.ReportOptions{NoSource: c.Bool("no-source"), Arguments: programArguments(c)})
		}
		if !toFile {
			return report(c.App.Writer)
		}
		err := saveOutput(path, report)
		if err == nil && !c.IsSet("out") {
			printMessage(c.App.ErrWriter, "wrote "+path)
		}
		return err
	})
}

// programArguments returns the arguments that chose the program and its rules.
func programArguments(c *cli.Context) []string {
	arguments := c.Args().Slice()
	for _, name := range []string{"db", "model", "origin"} {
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
