package shell

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog"
)

type command struct {
	name     string
	argument string // in brackets if it may be left out
	help     string
	run      func(s *session, ctx context.Context, argument string) error
}

func commands() []command {
	return []command{
		{"why", "FACT", "prove a fact, or show why it does not hold", (*session).why},
		{"count", "QUERY", "print only the number of rows", (*session).count},
		{"limit", "N", "show at most N rows of an answer; 0 shows all", (*session).setLimit},
		{"schema", "[PREDICATE]", "describe a predicate, or list them all", (*session).describe},
		{"load", "FILE", "add the rules in a file or folder", (*session).load},
		{"reload", "", "read the rule files again", (*session).load},
		{"rules", "", "list the rule files, and the rules that you have typed", (*session).listRules},
		{"forget", "PREDICATE", "drop the rules that you have typed for a predicate", (*session).forget},
		{"save", "FILE", "write the rules that you have typed to a new file", (*session).save},
		{"help", "", "print this", (*session).help},
		{"quit", "", "leave, as Ctrl-D does", func(*session, context.Context, string) error { return errQuit }},
	}
}

func (s *session) runCommand(ctx context.Context, name, argument string) error {
	if name == "exit" {
		name = "quit"
	}
	all := commands()
	i := slices.IndexFunc(all, func(c command) bool { return c.name == name })
	switch {
	case i < 0 && slices.Contains(s.predicates(), name):
		return fmt.Errorf("%s needs its arguments in brackets; 'schema %[1]s' shows them", name)
	case i < 0:
		return fmt.Errorf("unknown command %s; 'help' lists them", name)
	case (argument == "") != (all[i].argument == "") && !strings.HasPrefix(all[i].argument, "["):
		return errors.New(strings.TrimSpace("usage: " + name + " " + all[i].argument))
	}
	return all[i].run(s, ctx, argument)
}

func (s *session) help(context.Context, string) error {
	text := `inst(I, F, /sdiv), function(F, Name)   a query; it goes on while it ends in a comma
divides(F) :- inst(_, F, /sdiv).       a rule, a fact or a Decl; it goes on to its full stop

`
	for _, c := range commands() {
		text += fmt.Sprintf("%-20s%s\n", c.name+" "+c.argument, c.help)
	}
	s.PrintText(text + "\nCtrl-C stops a query, or drops what you are typing. Ctrl-R searches the history.")
	return nil
}

func (s *session) why(ctx context.Context, fact string) error {
	return s.PrintProof(ctx, userQuery(fact))
}

func (s *session) count(ctx context.Context, query string) error {
	rows, err := s.program.Count(ctx, userQuery(query))
	if err == nil {
		s.PrintText(strconv.Itoa(rows))
	}
	return err
}

func (s *session) setLimit(_ context.Context, number string) error {
	limit, err := strconv.Atoi(number)
	if err != nil || limit < 0 {
		return fmt.Errorf("limit takes a number of rows, not %q", number)
	}
	s.limit = limit
	return nil
}

func (s *session) describe(ctx context.Context, name string) error {
	// Counting a derived relation may take long, and is not what was asked for.
	described, err := s.program.Schema(ctx, irlog.SchemaOptions{Name: name, CountStored: name != ""})
	switch {
	case err != nil:
	case name == "":
		s.PrintText(described.Index())
	default:
		s.PrintText(described.String())
	}
	return err
}

// load adds a path, if one is given, and reads all of them.
func (s *session) load(_ context.Context, path string) error {
	paths := slices.Clone(s.paths)
	if path = strings.Trim(path, `"'`); path != "" && !slices.Contains(paths, path) {
		paths = append(paths, path)
	}
	if len(paths) == 0 {
		return errors.New("no rule file is loaded; use: load FILE")
	}
	files, err := irlog.ReadRules(paths...)
	if err != nil {
		return err
	}
	if err := s.setRules(files, s.typed); err != nil {
		return err
	}
	s.paths = paths
	s.remark("loaded " + strings.Join(paths, ", "))
	return nil
}

func (s *session) typedText() string {
	var text strings.Builder
	for _, e := range s.typed {
		text.WriteString(string(e) + "\n")
	}
	return text.String()
}

func (s *session) listRules(context.Context, string) error {
	for _, file := range s.files() {
		s.PrintText("# loaded: " + file.Path)
	}
	s.PrintText(s.typedText())
	return nil
}

func (s *session) forget(_ context.Context, predicate string) error {
	typed := slices.DeleteFunc(slices.Clone(s.typed), func(e entry) bool { return e.head() == predicate })
	if len(typed) == len(s.typed) {
		return fmt.Errorf("you have typed no rule for %s", predicate)
	}
	if err := s.setRules(s.files(), typed); err != nil {
		return fmt.Errorf("%s stays, since another rule needs it: %w", predicate, err)
	}
	return nil
}

// save never overwrites, since the file may hold rules that exist nowhere else.
func (s *session) save(_ context.Context, path string) error {
	file, err := os.OpenFile(strings.Trim(path, `"'`), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(s.typedText())
	return errors.Join(err, file.Close())
}
