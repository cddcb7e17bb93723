package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/model"
)

func modelCommand() *cli.Command {
	// A model describes a whole program.
	exportFlags := slices.DeleteFunc(analysisFlags(), func(flag cli.Flag) bool {
		return flag.Names()[0] == "function" || flag.Names()[0] == "module"
	})
	return &cli.Command{
		Name:  "model",
		Usage: "check or write a model of C types and prototypes",
		Subcommands: []*cli.Command{
			{Name: "verify", Usage: "check models", ArgsUsage: "FILE...", Action: verifyModels},
			{Name: "export", Usage: "print what is known as a model", ArgsUsage: "[INPUT...]", Flags: exportFlags, Action: exportModel},
		},
	}
}

func readModel(c *cli.Context, path string) (*model.Model, error) {
	m, err := irlog.ReadModel(path)
	if err == nil {
		warnOfModel(c, m)
	}
	return m, err
}

func warnOfModel(c *cli.Context, m *model.Model) {
	for _, warning := range m.Warnings {
		warn(c, warning)
	}
}

func verifyModels(c *cli.Context) error {
	if !c.Args().Present() {
		return usageError(c, "name the model to check")
	}
	var faults []error
	for _, path := range c.Args().Slice() {
		if _, err := readModel(c, path); err != nil {
			faults = append(faults, err)
		} else if _, err := fmt.Fprintf(c.App.Writer, "%s: valid\n", printable.Line(path)); err != nil {
			return err
		}
	}
	return errors.Join(faults...)
}

func exportModel(c *cli.Context) error {
	inputs := c.Args().Slice()
	// With no program at all, a model file is all that is known.
	switch {
	case c.IsSet("db"):
	case len(inputs) == 1 && !c.IsSet("model") && isYAML(inputs[0]):
		return rewriteModel(c, inputs[0])
	case len(inputs) == 0 && c.IsSet("model"):
		if _, err := os.Stat(databaseFolder(c)); errors.Is(err, fs.ErrNotExist) {
			return rewriteModel(c, c.String("model"))
		}
	}
	return withProgram(c, inputs, nil, func(program *irlog.Program) error {
		m, err := program.Model(c.Context)
		if err != nil {
			return err
		}
		warnOfModel(c, m)
		return m.Save(c.App.Writer)
	})
}

func isYAML(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".yml" || extension == ".yaml"
}

func rewriteModel(c *cli.Context, path string) error {
	m, err := readModel(c, path)
	if err != nil {
		return err
	}
	return m.Save(c.App.Writer)
}
