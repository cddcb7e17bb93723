package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/shell"
)

func shellCommand() *cli.Command {
	return &cli.Command{
		Name:      "shell",
		Usage:     "ask queries and try rules at a prompt",
		ArgsUsage: "[INPUT...]",
		Description: "The program, and what has been derived from it, stay loaded. Type help at the prompt.\n" +
			"--timeout applies to each query. The history is kept in $IRLOG_HISTORY, else in the user's cache folder.",
		Flags: slices.Concat(pickFlags(analysisFlags(), "db", "model", "rules", "function", "module", "no-debug-info", "origin", "timeout", "max-memory", "jobs"),
			[]cli.Flag{formatFlag(), depthFlag()}),
		Action: func(c *cli.Context) error {
			if slices.Contains(c.Args().Slice(), "-") {
				return usageError(c, "the shell reads queries from standard input, so the program cannot come from there")
			}
			options, err := programOptions(c, c.Args().Slice())
			if err != nil {
				return err
			}
			program, err := irlog.Open(c.Context, options)
			if err != nil {
				return err
			}
			signal.Reset(syscall.SIGTERM) // a prompt does not watch the context
			err = shell.Run(c.Context, program, options.Rules, console(c, program))
			return cmp.Or(program.Close(), err)
		},
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func console(c *cli.Context, program *irlog.Program) shell.Console {
	return shell.Console{
		In: c.App.Reader, Out: c.App.Writer, Interactive: isTerminal(os.Stdin) && isTerminal(os.Stdout),
		PrintRows: func(ctx context.Context, query irlog.Query, limit int) (int, error) {
			return printAnswer(ctx, c, program, query, limit)
		},
		PrintProof: func(ctx context.Context, query irlog.Query) error {
			_, err := printWhy(ctx, c, program, query)
			return err
		},
		PrintText: func(text string) { printMessage(c.App.Writer, text) },
		Warn:      func(message string) { warn(c, message) },
		Fail:      func(err error) { printError(c.App.ErrWriter, err) },
		Bound:     func(ctx context.Context) (context.Context, context.CancelFunc) { return withTimeout(ctx, c) },
	}
}
