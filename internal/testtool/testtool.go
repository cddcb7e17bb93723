// Package testtool finds the programs and data that some tests need and a user may not have.
package testtool

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Find returns the first of the named programs that is on PATH. If none is, the test is skipped,
// or fails under CI=true.
func Find(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("none of %v is installed", names)
	}
	t.Skipf("none of %v is installed", names)
	return ""
}

// Shared returns a path in the folder of other projects' test files, beside the repository. The
// test is skipped if that folder is absent.
func Shared(t testing.TB, elements ...string) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	return below(t, filepath.Join(filepath.Dir(source), "..", "..", "..", "shared"), elements)
}

// Corpus returns a path in the reference corpus. The test is skipped if the corpus has not been built.
func Corpus(t testing.TB, elements ...string) string {
	t.Helper()
	root := os.Getenv("IRLOG_CORPUS")
	if root == "" {
		home, _ := os.UserHomeDir()
		root = filepath.Join(home, ".cache", "irlog-reference")
	}
	return below(t, root, elements)
}

func below(t testing.TB, root string, elements []string) string {
	t.Helper()
	if _, err := os.Stat(root); err != nil {
		t.Skipf("%s is absent", root)
	}
	return filepath.Join(append([]string{root}, elements...)...)
}
