package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/irlog/irlog/internal/base/testtool"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"irlog": main}) }

type testKey struct{}

// TestScripts runs testdata/script/*.txtar against the real command. $REPO is the root of the
// repository, and UPDATE_SCRIPTS=1 rewrites the files that cmp compares with. Scripts also have:
//
//	status N PROGRAM ARG...  run a program, which must exit with status N and print no stack trace
//	need VAR PROGRAM...      set $VAR to the first program found; if none is, skip (or fail under CI=true)
//	shared, corpus           set $SHARED or $CORPUS to that folder, or skip
//	printf FILE TEXT         write a file, with Go's escapes in TEXT
func TestScripts(t *testing.T) {
	repository, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	test := func(ts *testscript.TestScript) testing.TB { return ts.Value(testKey{}).(testing.TB) }
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			env.Setenv("REPO", repository)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": wantStatus,
			"need": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Setenv(args[0], testtool.Find(test(ts), args[1:]...))
			},
			"shared": func(ts *testscript.TestScript, _ bool, _ []string) { ts.Setenv("SHARED", testtool.Shared(test(ts))) },
			"corpus": func(ts *testscript.TestScript, _ bool, _ []string) { ts.Setenv("CORPUS", testtool.Corpus(test(ts))) },
			"printf": func(ts *testscript.TestScript, _ bool, args []string) {
				text, err := strconv.Unquote(`"` + args[1] + `"`)
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
			},
		},
	})
}

func wantStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
	if stderr := ts.ReadFile("stderr"); strings.Contains(stderr, "goroutine ") || strings.Contains(stderr, "internal error") {
		ts.Fatalf("the command crashed")
	}
}
