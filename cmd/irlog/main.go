// Irlog infers types in LLVM IR and SPIR-V. Run irlog --help, or see docs/commands.md.
//
// Each command has a file of its own. This one runs them, flags.go holds the flags that they
// share, and arguments.go lets flags stand anywhere on the command line.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/printable"
)

// commands are listed in the order in which the help shows them.
func commands() []*cli.Command {
	return []*cli.Command{
		// Reading a program.
		extractCommand(),
		liftCommand(),

		// Types.
		typesCommand(),
		headerCommand(),
		inferCommand(),
		castsCommand(),
		modelCommand(),

		// Questions and checks.
		checkCommand(),
		queryCommand(),
		whyCommand(),
		shellCommand(),

		// Views.
		annotateCommand(),
		reportCommand(),

		// Rules.
		schemaCommand(),
		rulesCommand(),

		// Looking after data.
		exportCommand(),
		dbCommand(),
		completionCommand(),
	}
}

// errNegative ends a command with status 1 and no message: it ran, and has printed a finding, a
// failed test or the want of a proof.
var errNegative = errors.New("negative result")

// release is set by the release script.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); release == "" && ok {
		return info.Main.Version
	}
	return release
}

func main() {
	paceCollector(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(exitStatus(os.Stderr, run(ctx, os.Args)))
}

func run(ctx context.Context, args []string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			if os.Getenv("IRLOG_TRACE") != "" {
				debug.PrintStack()
			}
			err = fmt.Errorf("internal error, please report it (IRLOG_TRACE=1 shows where): %v", fault)
		}
	}()
	app := newApp()
	if args, err = flagsFirst(app, args); err != nil {
		return err
	}
	stdout := &checkedWriter{Writer: os.Stdout}
	app.Writer = stdout
	if err = app.RunContext(ctx, args); err == nil || errors.Is(err, errNegative) {
		return cmp.Or(stdout.err, err)
	}
	return err
}

// A checkedWriter keeps its first failure, so that no command can succeed with its output lost.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	w.err = cmp.Or(w.err, err)
	return n, err
}

func newApp() *cli.App {
	cli.VersionPrinter = func(c *cli.Context) {
		fmt.Fprintf(c.App.Writer, "irlog %s (database format %d)\n", c.App.Version, irlog.DatabaseFormat)
	}
	app := &cli.App{
		Name:                      "irlog",
		HelpName:                  "irlog",
		Usage:                     "type inference for LLVM IR, SPIR-V and binaries, in rules that you can read and extend",
		UsageText:                 "irlog COMMAND [flags] [arguments]",
		Version:                   version(),
		Commands:                  commands(),
		Action:                    wantCommand,
		OnUsageError:              onUsageError,
		DisableSliceFlagSeparator: true,                         // a path may hold a comma
		ExitErrHandler:            func(*cli.Context, error) {}, // exitStatus alone ends the process
	}
	prepare(app.Commands)
	return app
}

func exitStatus(stderr io.Writer, err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNegative):
		return 1
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	printError(stderr, err)
	return 2
}

// printError prints each of several joined errors on its own line.
func printError(stderr io.Writer, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && errors.Join(joined.Unwrap()...).Error() == err.Error() {
		for _, each := range joined.Unwrap() {
			printError(stderr, each)
		}
		return
	}
	printMessage(stderr, "irlog: "+err.Error())
}

// warn prints a warning on standard error.
func warn(c *cli.Context, message string) { printMessage(c.App.ErrWriter, "irlog: warning: "+message) }

// printMessage keeps the lines and tabs of a message, but no other control character that it
// quotes from an input.
func printMessage(stderr io.Writer, message string) {
	for line := range strings.Lines(message) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i, field := range fields {
			fields[i] = printable.Line(field)
		}
		fmt.Fprintln(stderr, strings.Join(fields, "\t"))
	}
}
