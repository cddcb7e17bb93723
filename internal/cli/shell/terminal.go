package shell

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/peterh/liner"
)

// A lineReader returns the next line; io.EOF at the end; or liner.ErrPromptAborted on Ctrl-C.
type lineReader interface {
	Prompt(prompt string) (string, error)
	AppendHistory(line string)
}

// A script is input that is not a terminal. It gets no prompts.
type script struct{ *bufio.Reader }

func (s script) Prompt(string) (string, error) {
	line, err := s.ReadString('\n')
	if line != "" && errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.TrimRight(strings.TrimPrefix(line, "\ufeff"), "\r\n"), err
}

func (script) AppendHistory(string) {}

// A terminal edits lines, and keeps their history in a file. A history that cannot be read or
// written is no reason to refuse queries, so those errors are dropped.
type terminal struct {
	*liner.State
	historyPath string
}

func openTerminal(complete liner.WordCompleter) *terminal {
	t := &terminal{State: liner.NewLiner(), historyPath: os.Getenv("IRLOG_HISTORY")}
	t.SetCtrlCAborts(true)
	t.SetMultiLineMode(true)
	t.SetTabCompletionStyle(liner.TabPrints)
	t.SetWordCompleter(complete)
	if cache, err := os.UserCacheDir(); err == nil && t.historyPath == "" {
		t.historyPath = filepath.Join(cache, "irlog", "history")
	}
	if text, err := os.ReadFile(t.historyPath); err == nil {
		for line := range strings.Lines(string(text)) {
			t.State.AppendHistory(strings.TrimSpace(line))
		}
	}
	return t
}

// AppendHistory writes at once, so that several shells can share the file and a killed one loses nothing.
func (t *terminal) AppendHistory(line string) {
	t.State.AppendHistory(line)
	_ = os.MkdirAll(filepath.Dir(t.historyPath), 0o700)
	if file, err := os.OpenFile(t.historyPath, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		_ = file.Close()
	}
}

// complete offers commands, predicates, or after load and save, files.
func (s *session) complete(line string, cursor int) (before string, choices []string, after string) {
	typed, after := string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	command, argument, hasArgument := strings.Cut(strings.TrimLeft(typed, ": "), " ")
	if hasArgument && (command == "load" || command == "save") {
		return strings.TrimSuffix(typed, argument), completeFile(argument), after
	}
	before = strings.TrimRightFunc(typed, func(r rune) bool { return r == '_' || r >= 'a' && r <= 'z' || r >= '0' && r <= '9' })
	if word := before[strings.LastIndexAny(before, " (,!")+1:]; strings.TrimLeft(word, ":?") != "" {
		return typed, nil, after // within a variable, name or string
	}
	opening := "("
	if hasArgument && (command == "schema" || command == "forget") {
		opening = ""
	}
	for _, name := range s.predicates() {
		choices = append(choices, name+opening)
	}
	if strings.HasSuffix(before, ":") {
		choices = nil
	}
	if strings.TrimLeft(before, ": ") == "" {
		for _, c := range commands() {
			choices = append(choices, c.name+" ")
		}
	}
	choices = slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, typed[len(before):]) })
	slices.Sort(choices)
	return before, slices.Compact(choices), after
}

func completeFile(prefix string) []string {
	folder, start := filepath.Split(prefix)
	entries, _ := os.ReadDir(filepath.Clean(folder))
	var choices []string
	for _, e := range entries {
		switch {
		case !strings.HasPrefix(e.Name(), start):
		case e.IsDir():
			choices = append(choices, folder+e.Name()+string(filepath.Separator))
		case filepath.Ext(e.Name()) == ".mg":
			choices = append(choices, folder+e.Name())
		}
	}
	return choices
}
