// Benchmarks times irlog beside its peers, and checks that their answers agree.
// Run it from a clone: go run ./benchmarks [flags]. docs/performance.md describes the method.
//
//	corpus.go     finding or making the input, and its larger copies
//	synthetic.go  a program for when there is no corpus
//	flat.go       the input of the engine workloads
//	commands.go   irlog's commands beside the C++ pass and Mangle's engine
//	stored.go     the commands on a database: the first time, again, and after an edit
//	engines.go    the engine workloads beside Mangle's engine, gringo and Soufflé
//	extremes.go   one huge module, function or chain
//	dialects.go   a workload in each peer's syntax
//	measure.go    running a program once, for its time, memory and answer
//	report.go     the table and the JSON
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:embed workloads peers
var bundled embed.FS

// A harness holds the settings and results of one run.
type harness struct {
	ctx     context.Context
	irlog   string
	scratch string
	only    []string
	peers   []string
	repeats int
	timeout time.Duration
	// megabytes bounds each run, since a peer can take all of the machine's memory.
	megabytes uint64
	report    report
}

func main() {
	if len(os.Args) > 2 && os.Args[1] == measureFlag {
		os.Exit(measureChild(os.Args[2], os.Args[3:]))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) (err error) {
	h := &harness{ctx: ctx}
	flags := flag.NewFlagSet("benchmarks", flag.ExitOnError)
	folder := flags.String("corpus", "", "a `folder` of .ll files (default: PostgreSQL in $IRLOG_CORPUS if it is there, else a synthetic program)")
	single := flags.String("points-to-input", "", "the `file` for the built-in points-to analysis (default: Duktape in $IRLOG_CORPUS, else the largest module)")
	names := slices.Concat(commandNames, workloadNames(), extremeNames(), shapeNames())
	only := flags.String("only", strings.Join(names, ","), "the `workloads` to run")
	peers := flags.String("peers", "c++,mangle,gringo,souffle", "the `peers` to run, where they are installed")
	scales := flags.String("scales", "1,3,10", "the numbers of `copies` of the input; peers run on one copy")
	extremeSize := flags.Int("extreme-size", 100_000, "the `number` of blocks in many-blocks and phi-chain; huge-module has ten times as many instructions, and a shape a tenth as many lines")
	clang := flags.String("clang", "clang", "the `compiler` for the shapes")
	jsonPath := flags.String("json", "benchmarks.json", "write the results to `file` too")
	flags.StringVar(&h.irlog, "irlog", "", "the `program` to measure (default: build it)")
	flags.IntVar(&h.repeats, "repeats", 3, "the `number` of runs whose median is taken, for those that take under 20 s")
	flags.DurationVar(&h.timeout, "timeout", 10*time.Minute, "give up on a run after this `time`")
	flags.Uint64Var(&h.megabytes, "max-memory", 8000, "give up on a run that allocates more `megabytes` (on Linux)")
	_ = flags.Parse(args) // it exits on an error
	h.only, h.peers = strings.Split(*only, ","), strings.Split(*peers, ",")
	for _, name := range h.only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("-only: no workload is named %q", name)
		}
	}
	var copies []int
	for text := range strings.SplitSeq(*scales, ",") {
		n, err := strconv.Atoi(text)
		if copies = append(copies, n); err != nil || n < 1 {
			return fmt.Errorf("-scales: %q is not a number of copies", text)
		}
	}
	if h.scratch, err = os.MkdirTemp("", "irlog-benchmarks-"); err != nil {
		return err
	}
	defer os.RemoveAll(h.scratch)
	if h.irlog == "" {
		h.irlog = h.path("irlog.exe")
		if err := h.build("go", "build", "-o", h.irlog, "github.com/irlog/irlog/cmd/irlog"); err != nil {
			return err
		}
	}
	base, err := h.findCorpus(*folder, *single)
	if err != nil {
		return err
	}
	for _, n := range copies {
		if err := errors.Join(h.runCommands(base, n), h.runEngines(base, n), ctx.Err()); err != nil {
			return err
		}
	}
	if err := errors.Join(h.runExtremes(max(*extremeSize, 1)), h.runShapes(*clang, max(*extremeSize/100, 1))); err != nil {
		return err
	}
	return h.report.write(os.Stdout, *jsonPath)
}

func (h *harness) path(parts ...string) string {
	return filepath.Join(append([]string{h.scratch}, parts...)...)
}

// build runs a program whose time is not measured.
func (h *harness) build(program string, args ...string) error {
	if output, err := exec.CommandContext(h.ctx, program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %.500s", program, err, output)
	}
	return nil
}

// peer returns the path of a peer's program, or notes why the peer is skipped.
func (h *harness) peer(name string, programs ...string) (path string, usable bool) {
	if !slices.Contains(h.peers, name) {
		h.report.skip(name, "not among -peers")
		return "", false
	}
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path, true
		}
	}
	h.report.skip(name, programs[len(programs)-1]+" is not installed")
	return "", false
}
