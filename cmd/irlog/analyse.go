package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
)

// analysisFlags are the flags of every command that analyses a program.
func analysisFlags() []cli.Flag {
	return []cli.Flag{
		dbFlag(),
		&cli.StringFlag{Name: "model", Usage: "take types and prototypes from the model in `FILE`", TakesFile: true},
		&cli.StringSliceFlag{Name: "rules", Aliases: []string{"r"}, Usage: "add the rules in `FILE`, or in a folder", TakesFile: true, KeepSpace: true},
		&cli.StringSliceFlag{Name: "function", Usage: "give only the rows of the function with the symbol `NAME`", KeepSpace: true},
		&cli.StringSliceFlag{Name: "module", Usage: "give only the rows of the module at `PATH`", TakesFile: true, KeepSpace: true},
		&cli.BoolFlag{Name: "no-debug-info", Usage: "take no types or names from debug info"},
		&cli.StringFlag{Name: "origin", Usage: "take every module to be `KIND` code: compiled, lifted (addresses are integers) or machine", DefaultText: "judged for each module"},
		&cli.DurationFlag{Name: "timeout", Usage: "stop after `TIME`, such as 30s", DefaultText: "none"},
		&cli.StringFlag{Name: "max-memory", Usage: "stop when rules need more than `SIZE`, such as 4G", DefaultText: "70% of the machine's"},
		&cli.UintFlag{Name: "jobs", Aliases: []string{"j"}, Usage: "evaluate on `N` threads", DefaultText: "one for each core"},
		&cli.BoolFlag{Name: "fresh", Usage: "derive everything anew, without the results that the database keeps"},
		&cli.BoolFlag{Name: "profile", Usage: "print each rule's time, rows and plan on standard error"},
	}
}

// engineFlags are the further flags of query and why.
func engineFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "bare", Usage: "run plain Mangle, with no program and no built-in rules"},
		&cli.StringFlag{Name: "facts", Usage: "load `DIR`/PREDICATE.facts, tab-separated, for each declared predicate", TakesFile: true},
		&cli.BoolFlag{Name: "count", Usage: "print only the number of rows"},
		&cli.StringFlag{Name: "engine", Value: "irlog", Usage: "evaluate on `ENGINE`: irlog, or mangle for Mangle's own"},
	}
}

// programOptions reads the flags. The program is the inputs, or else the database.
func programOptions(c *cli.Context, inputs []string) (irlog.Options, error) {
	options := irlog.Options{
		Inputs: inputs, Model: c.String("model"), Rules: c.StringSlice("rules"),
		Functions: c.StringSlice("function"), Modules: c.StringSlice("module"), NoDebugInfo: c.Bool("no-debug-info"),
		Origin: c.String("origin"), Bare: c.Bool("bare"), FactsDir: c.String("facts"), Mangle: c.String("engine") == "mangle",
		Jobs: int(min(c.Uint("jobs"), 1024)), Profile: c.Bool("profile"), Quick: c.Bool("quick"),
		Stdin: c.App.Reader, Progress: c.App.ErrWriter, Warn: func(message string) { warn(c, message) },
	}
	if len(inputs) == 0 && !options.Bare {
		options.DB = databaseFolder(c)
	}
	switch name := c.String("engine"); {
	case name != "" && name != "irlog" && name != "mangle":
		return options, usageError(c, fmt.Sprintf("unknown engine %q; use irlog or mangle", name))
	case len(inputs) > 0 && c.IsSet("db"):
		return options, usageError(c, "give either input files or --db, not both")
	case options.Bare && (len(inputs) > 0 || c.IsSet("db") || options.Model != "" || options.Functions != nil || options.Modules != nil):
		return options, usageError(c, "--bare reads no program; give it rules with --rules and rows with --facts")
	case c.Duration("timeout") < 0:
		return options, usageError(c, "--timeout cannot be negative")
	}
	var err error
	if options.Fresh, options.KeptLimit, err = keeping(c); err != nil {
		return options, err
	}
	options.MemoryLimit, err = memoryLimit(c.String("max-memory"))
	return options, err
}

// withTimeout applies --timeout to a context.
func withTimeout(ctx context.Context, c *cli.Context) (context.Context, context.CancelFunc) {
	if limit := c.Duration("timeout"); limit > 0 {
		return context.WithTimeoutCause(ctx, limit, fmt.Errorf("timed out after %v", limit))
	}
	return context.WithCancel(ctx)
}

// withProgram opens the inputs, or else the database, for the time of run. Only is what run will ask; nil means anything.
func withProgram(c *cli.Context, inputs []string, only irlog.Question, run func(*irlog.Program) error) error {
	options, err := programOptions(c, inputs)
	if err != nil {
		return err
	}
	options.Only = only
	return withOptions(c, options, run)
}

func withOptions(c *cli.Context, options irlog.Options, run func(*irlog.Program) error) error {
	defer func(outer context.Context) { c.Context = outer }(c.Context)
	var cancel context.CancelFunc
	c.Context, cancel = withTimeout(c.Context, c)
	defer cancel()
	program, err := irlog.Open(c.Context, options)
	if err != nil {
		return cmp.Or(context.Cause(c.Context), err)
	}
	err = run(program)
	if options.Profile {
		printCosts(c, program.Costs())
	}
	return cmp.Or(program.Close(), err)
}

func printCosts(c *cli.Context, costs []irlog.RuleCost) {
	rows := output.NewWriter(c.App.ErrWriter, output.Table, "seconds", "rows", "runs", "scope", "predicate", "rule", "plan")
	for _, cost := range costs {
		scope := "program"
		if cost.ByModule {
			scope = "module"
		}
		rows.Row(fmt.Sprintf("%.3f", cost.Time.Seconds()), strconv.FormatInt(cost.Rows, 10), strconv.FormatInt(cost.Runs, 10),
			scope, cost.Predicate, cost.Place, cost.Plan)
	}
	_ = rows.Close() // there is nowhere left to report it
}
