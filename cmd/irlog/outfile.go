package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/core/input"
)

// checkOutputPath refuses, before a long analysis, a path that cannot be written or that would destroy
// the user's work. A flag that is followed by *.ll takes the first file for its value.
func checkOutputPath(c *cli.Context, flag, path string) error {
	refuse := func(reason string) error {
		return usageError(c, fmt.Sprintf("--%s names the file to write, and %s %s", flag, path, reason))
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	switch {
	case input.IsInputName(path) || isYAML(path) || strings.EqualFold(filepath.Ext(path), ".mg") || input.IsInputFile(path):
		return refuse("looks like an input")
	case slices.ContainsFunc(slices.Concat(c.Args().Slice(), c.StringSlice("rules"), []string{c.String("model")}), sameFileAs(path)):
		return refuse("is read by this command")
	case sameFileAs(filepath.Dir(path))(databaseFolder(c)):
		return refuse("is inside the database")
	}
	return nil
}

func sameFileAs(path string) func(other string) bool {
	return func(other string) bool {
		a, errA := os.Stat(path)
		b, errB := os.Stat(other)
		return errA == nil && errB == nil && os.SameFile(a, b)
	}
}

// saveOutput leaves an earlier file as it was if write fails.
func saveOutput(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
