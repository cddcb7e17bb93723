package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
)

func extractCommand() *cli.Command {
	return &cli.Command{
		Name:      "extract",
		Usage:     "store the facts of IR files in a database",
		ArgsUsage: "INPUT...",
		Description: "An input is LLVM text or bitcode, a SPIR-V binary, .spvasm, a folder of those, or - for standard input.\n" +
			"Modules that have not changed are skipped, and those whose file has gone from a given folder are dropped.",
		Flags: []cli.Flag{
			dbFlag(),
			&cli.StringFlag{Name: "model", Usage: "store the model in `FILE` too, in place of any other", TakesFile: true},
			&cli.StringFlag{Name: "compile-commands", Usage: "compile each source that `FILE` (compile_commands.json) lists with clang", TakesFile: true},
		},
		Action: runExtract,
	}
}

func runExtract(c *cli.Context) error {
	options := irlog.StoreOptions{
		DB: databaseFolder(c), Inputs: c.Args().Slice(), Model: c.String("model"), CompileCommands: c.String("compile-commands"),
		Stdin: c.App.Reader, Progress: c.App.ErrWriter, Warn: func(message string) { warn(c, message) },
	}
	if options.Model == "" && options.CompileCommands == "" && !c.Args().Present() {
		return usageError(c, "name a file or a folder to extract")
	}
	var err error
	if options.Fresh, options.KeptLimit, err = keeping(c); err != nil {
		return err
	}
	done, err := irlog.Store(c.Context, options)
	if done == nil {
		return err
	}
	_, printErr := fmt.Fprintf(c.App.Writer, "%d stored, %d unchanged, %d dropped, %d failed\n", done.Stored, done.Unchanged, done.Dropped, done.Failed)
	return cmp.Or(err, printErr)
}
