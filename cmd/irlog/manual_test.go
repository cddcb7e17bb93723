package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
)

// manualStep matches a file that a page tells its reader to save, or a transcript of commands.
var manualStep = regexp.MustCompile("(?s)Save this as `([^`]+)`:\n\n```\\w*\n(.*?)```|```console\n(.*?)```")

// TestManual follows pages of the manual as a reader would. UPDATE_DOCS=1 rewrites their transcripts.
func TestManual(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		if text, _ := os.ReadFile(page); !strings.Contains(string(text), "```console") {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			followPage(t, page)
		})
	}
}

func followPage(t *testing.T, path string) {
	t.Helper()
	folder := t.TempDir()
	text, err := os.ReadFile(path)
	if err = errors.Join(err, os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../examples"))); err != nil {
		t.Fatal(err)
	}
	update, transcripts := os.Getenv("UPDATE_DOCS") != "", 0
	current := manualStep.ReplaceAllStringFunc(strings.ReplaceAll(string(text), "\r", ""), func(step string) string {
		match := manualStep.FindStringSubmatch(step)
		if match[1] != "" {
			if err := os.WriteFile(filepath.Join(folder, match[1]), []byte(match[2]), 0o644); err != nil {
				t.Fatal(err)
			}
			return step
		}
		transcripts++
		got := replayTranscript(t, folder, match[3])
		if got != match[3] && !update {
			t.Errorf("the page has\n%s\nbut irlog prints\n%s\nUPDATE_DOCS=1 rewrites it", match[3], got)
		}
		return "```console\n" + got + "```"
	})
	if transcripts == 0 {
		t.Error("the page has no transcript")
	}
	if update {
		if err := os.WriteFile(path, []byte(current), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// replayTranscript runs each line that starts with a dollar, and returns them with what they print.
func replayTranscript(t *testing.T, folder, transcript string) string {
	t.Helper()
	var replayed strings.Builder
	for line := range strings.Lines(transcript) {
		if words, isCommand := strings.CutPrefix(line, "$ "); isCommand {
			command := exec.CommandContext(t.Context(), testtool.Find(t, "sh"), "-c", words)
			command.Dir, command.Env = folder, append(os.Environ(), "IRLOG_DB=")
			printed, err := command.CombinedOutput()
			if err != nil && command.ProcessState.ExitCode() != 1 {
				t.Fatalf("%s%s%v", line, printed, err)
			}
			replayed.WriteString(line + string(printed))
		}
	}
	return replayed.String()
}
