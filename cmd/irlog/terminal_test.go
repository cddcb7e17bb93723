//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A screen is irlog running on a pseudo-terminal.
type screen struct {
	t       *testing.T
	command *exec.Cmd
	tty     *os.File
	chunks  chan string
	unread  string
}

const (
	ctrlC, ctrlD = "\x03", "\x04"
	// previous is Ctrl-P. The editor gives the up arrow's three bytes only 50 ms, which a busy machine can miss.
	previous = "\x10"
	// patience only bounds a test that has failed.
	patience = 2 * time.Minute
)

func examplePath(t *testing.T) string {
	t.Helper()
	path, err := filepath.Abs("../../examples/packet.ll")
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func onTerminal(t *testing.T, folder string, environment []string, args ...string) *screen {
	t.Helper()
	s := &screen{t: t, command: exec.CommandContext(t.Context(), "irlog", args...), chunks: make(chan string, 1<<12)}
	s.command.Dir = folder
	s.command.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR=", "IRLOG_HISTORY=history"), environment...)
	var err error
	if s.tty, err = pty.StartWithSize(s.command, &pty.Winsize{Rows: 40, Cols: 200}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.tty.Close()
		_ = s.command.Wait()
	})
	go func() {
		defer close(s.chunks)
		for buffer := make([]byte, 1<<16); ; {
			n, err := s.tty.Read(buffer)
			if s.chunks <- string(buffer[:n]); err != nil {
				return
			}
		}
	}()
	return s
}

// expect waits for each text in turn, and returns all that was shown up to the last.
func (s *screen) expect(texts ...string) (shown string) {
	s.t.Helper()
	for _, text := range texts {
		for !strings.Contains(s.unread, text) {
			select {
			case chunk, open := <-s.chunks:
				if s.unread += chunk; !open {
					s.t.Fatalf("the command ended without showing %q; it showed %q", text, s.unread)
				}
			case <-time.After(patience):
				s.t.Fatalf("no %q in %q", text, s.unread)
			}
		}
		before, after, _ := strings.Cut(s.unread, text)
		shown, s.unread = shown+before+text, after
	}
	return shown
}

func (s *screen) press(keys string) {
	s.t.Helper()
	if _, err := io.WriteString(s.tty, keys); err != nil {
		s.t.Fatal(err)
	}
}

// enter types a line, and waits for the replies and then for the next prompt.
func (s *screen) enter(keys string, replies ...string) string {
	s.t.Helper()
	s.press(keys + "\r")
	return s.expect(append(append([]string{"\n"}, replies...), "> ")...)
}

func (s *screen) leave() {
	s.t.Helper()
	s.press(ctrlD)
	if err := s.command.Wait(); err != nil {
		s.t.Fatal(err)
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestShellOnTerminal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := onTerminal(t, folder, nil, "shell", examplePath(t))
	s.expect("irlog> ")
	s.enter("inst(_, F, /sdiv), function(F, Name)", "blocks", "(1 row")
	s.enter(previous, "blocks", "(1 row")
	s.enter("inst_pred\t_, P)", "/eq", "/sgt", "(2 rows")
	s.enter("inst(I, _, /sdvi)", "did you mean /sdiv?", "(0 rows")
	s.enter("inst(I)", "inst takes 3 arguments")

	s.press("divider(Name) :- # over three lines\r")
	s.expect("...> ")
	s.enter("  inst(_, F, /udiv),")
	s.enter("  function(F, Name).", "added to divider")
	s.enter("divid\tN)", "mean", "percent", "(2 rows")
	s.enter(`why divider("mean")`, "rule 1:1", "udiv i32 %0, %1")
	s.enter("limit 1")
	if shown := s.enter("divider(N)", "mean", "1 of 2 rows"); strings.Contains(shown, "percent") {
		t.Errorf("the limit let a second row through: %q", shown)
	}

	file := filepath.Join(folder, "mine.mg")
	writeFile(t, file, `wanted("first").`)
	s.enter("load min\t", "loaded mine.mg")
	s.enter("wanted(X)", "first", "(1 row")
	writeFile(t, file, `wanted("second").`)
	s.enter("reload", "loaded mine.mg")
	s.enter("wanted(X)", "second", "(1 row")
	writeFile(t, file, `wanted(`)
	s.enter("reload", "mine.mg:1:8: syntax error")
	s.enter("wanted(X)", "second", "(1 row")

	s.press("half(X) :-\r")
	s.expect("...> ")
	// The editor shows its prompt before it takes over Ctrl-C, and echoes only afterwards.
	s.press("Z")
	s.expect("Z")
	s.press(ctrlC)
	s.expect("irlog> ")
	s.enter("count divider(N)", "2")
	s.leave()

	again := onTerminal(t, folder, nil, "shell", examplePath(t))
	again.expect("irlog> ")
	again.enter(previous, "unknown predicate divider")
	again.leave()
}

func TestCtrlCStopsOnlyTheQuery(t *testing.T) {
	t.Parallel()
	s := onTerminal(t, t.TempDir(), nil, "shell", examplePath(t))
	s.expect("irlog> ")
	s.enter("endless(0).", "added")
	s.enter("endless(M) :- endless(N), M = fn:plus(N, 1).", "added")
	for range 2 {
		// The warning shows that the query has begun.
		s.press("endless(N), !inst(_, _, /sdvi)\r")
		s.expect("did you mean /sdiv?")
		s.press(ctrlC)
		s.expect("interrupted", "irlog> ")
		s.enter("inst(_, F, /sdiv), function(F, Name)", "blocks", "(1 row")
	}
	s.leave()
}

func TestAnnotateColoursATerminal(t *testing.T) {
	t.Parallel()
	for environment, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		s := onTerminal(t, t.TempDir(), []string{environment}, "annotate", "--quick", examplePath(t))
		if shown := s.expect("100 as uint32_t"); strings.Contains(shown, "\x1b[") != coloured {
			t.Errorf("with %s: %q", environment, shown)
		}
	}
}

func TestReportSparesATerminal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	onTerminal(t, folder, nil, "report", "--quick", examplePath(t)).expect("wrote irlog-report.html")
	if page, err := os.ReadFile(filepath.Join(folder, defaultReport)); !strings.HasPrefix(string(page), "<!doctype html>") {
		t.Errorf("the file holds %.40q: %v", page, err)
	}
}
