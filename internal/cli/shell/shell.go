package shell

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"github.com/peterh/liner"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A Console is how the shell reaches its user. Answers and proofs print as the commands print them.
type Console struct {
	In  io.Reader
	Out io.Writer
	// Interactive is set if In and Out are the process's terminal.
	Interactive bool
	// PrintRows prints at most limit rows, or all if that is 0, and returns how many there are.
	PrintRows  func(ctx context.Context, query irlog.Query, limit int) (int, error)
	PrintProof func(ctx context.Context, query irlog.Query) error
	PrintText  func(text string)
	Warn       func(message string)
	Fail       func(error)
	// Bound limits the time of one entry.
	Bound func(context.Context) (context.Context, context.CancelFunc)
}

const (
	prompt       = "irlog> "
	continuation = "  ...> "
	defaultLimit = 50
)

type session struct {
	Console
	program *irlog.Program
	paths   []string // of the rule files and folders that are loaded
	typed   []entry
	warned  map[string]bool // of the rules as they stand
	limit   int
}

var errQuit = errors.New("quit")

// Run reads and answers entries until the input ends. Paths are the rule files that the program has loaded.
// A terminal goes on after an error; any other input ends with the first.
func Run(ctx context.Context, program *irlog.Program, paths []string, console Console) error {
	s := &session{Console: console, program: program, paths: paths, warned: map[string]bool{}}
	program.Keep()
	warnings, err := program.Lint()
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		s.warned[warning] = true
	}
	if !s.Interactive {
		return s.loop(script{bufio.NewReader(s.In)}, func(e entry) error { return s.run(ctx, e) })
	}
	// Ctrl-C is held from here on, so that one between two queries cannot end the process.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	t := openTerminal(s.complete)
	defer t.Close()
	s.limit = defaultLimit
	s.PrintText("Type a query such as inst(I, F, /sdiv), a rule, or help. Tab completes; Ctrl-D leaves.")
	return s.loop(t, func(e entry) error {
		ctx, stop := signal.NotifyContext(context.WithoutCancel(ctx), os.Interrupt)
		defer stop()
		switch err := s.run(ctx, e); {
		case errors.Is(err, errQuit):
			return err
		case ctx.Err() != nil:
			s.PrintText("\ninterrupted")
		case err != nil:
			s.Fail(err)
		}
		return nil
	})
}

func (s *session) loop(lines lineReader, run func(entry) error) error {
	for {
		e, err := readEntry(lines)
		if err == nil {
			lines.AppendHistory(e.oneLine())
			err = run(e)
		}
		if errors.Is(err, io.EOF) && s.Interactive {
			fmt.Fprintln(s.Out)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// readEntry reads lines until they are complete. An entry that an empty line or the end of the input
// cuts short is returned as it is, so that its fault is reported.
func readEntry(lines lineReader) (entry, error) {
	var e entry
	for shown := prompt; ; {
		line, err := lines.Prompt(shown)
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			e, shown = "", prompt
		case e != "" && (errors.Is(err, io.EOF) || err == nil && strings.TrimSpace(line) == ""):
			return e[:len(e)-1], nil
		case err != nil:
			return "", err
		case e == "" && entry(line).code() == "":
		case (e + entry(line)).isComplete():
			return e + entry(line), nil
		default:
			e, shown = e+entry(line)+"\n", continuation
		}
	}
}

func (s *session) run(ctx context.Context, e entry) error {
	ctx, cancel := s.Bound(ctx)
	defer cancel()
	if name, argument, isCommand := e.command(); isCommand {
		return s.runCommand(ctx, name, argument)
	}
	if e.isRule() || e.isFact() && s.acceptsFacts(e.head()) {
		err := s.setRules(s.files(), append(slices.Clone(s.typed), e))
		if err == nil {
			s.remark("added to " + e.head())
		}
		return err
	}
	start := time.Now()
	rows, err := s.PrintRows(ctx, userQuery(string(e)), s.limit)
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("%d rows", rows)
	switch {
	case s.limit > 0 && rows > s.limit:
		summary = fmt.Sprintf("%d of %d rows; 'limit 0' shows all", s.limit, rows)
	case rows == 1:
		summary = "1 row"
	}
	s.remark(fmt.Sprintf("(%s, %.2f s)", summary, time.Since(start).Seconds()))
	return nil
}

// userQuery allows the question mark that Mangle's own interpreter wants.
func userQuery(text string) irlog.Query {
	return irlog.Query(strings.TrimPrefix(strings.TrimSpace(text), "?"))
}

// remark prints what only a person needs.
func (s *session) remark(text string) {
	if s.Interactive {
		s.PrintText(text)
	}
}

// acceptsFacts reports whether an atom of constants with a full stop is a new fact, rather than a question.
func (s *session) acceptsFacts(predicate string) bool {
	library, err := analysis.Library()
	if err != nil {
		return true
	}
	builtIn, err := library.Describe(predicate)
	return err != nil || builtIn.Open && !builtIn.NeedsMark
}

// files returns the rule files as they were last read.
func (s *session) files() []irlog.RuleFile {
	rules := s.program.Rules()
	return rules[:len(rules)-len(s.typed)]
}

// setRules replaces the rules, and prints the warnings that are new. After an error the old rules stay.
func (s *session) setRules(files []irlog.RuleFile, typed []entry) error {
	sources := slices.Clone(files)
	for i, e := range typed {
		sources = append(sources, irlog.RuleFile{Path: fmt.Sprint("rule ", i+1), Text: string(e)})
	}
	warnings, err := s.program.SetRules(sources)
	if err != nil {
		return err
	}
	warned := map[string]bool{}
	for _, warning := range warnings {
		if warned[warning] = true; !s.warned[warning] {
			s.Warn(warning)
		}
	}
	s.typed, s.warned = typed, warned
	return nil
}

func (s *session) predicates() (names []string) {
	if all, err := s.program.Schema(context.Background(), irlog.SchemaOptions{}); err == nil { // nothing is evaluated
		for _, p := range all.Predicates {
			names = append(names, p.Name)
		}
	}
	return names
}
