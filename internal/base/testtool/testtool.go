// Package testtool finds the programs and data that some tests need and a user may not have.
package testtool

import (
	"os"
	"os/exec"
	"path/filepath"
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

// repository is the nearest folder with a go.mod, found before any test changes the current one.
var repository = func() string {
	folder, _ := os.Getwd()
	for !exists(filepath.Join(folder, "go.mod")) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	return folder
}()

var shared = filepath.Join(repository, "..", "shared")

// Shared returns a path in the folder of other projects' test files, beside the repository. The
// test is skipped if that folder is absent.
func Shared(t testing.TB, elements ...string) string {
	t.Helper()
	if !exists(shared) {
		t.Skipf("%s is absent", shared)
	}
	return filepath.Join(shared, filepath.Join(elements...))
}

// Corpus returns a path, or a pattern, in the reference corpus. If that has not been built, the test is skipped,
// or fails under CI=true where the shared folder, which builds it, is present.
func Corpus(t testing.TB, elements ...string) string {
	t.Helper()
	root := os.Getenv("IRLOG_CORPUS")
	if root == "" {
		home, _ := os.UserHomeDir()
		root = filepath.Join(home, ".cache", "irlog-reference")
	}
	path := filepath.Join(root, filepath.Join(elements...))
	switch matches, _ := filepath.Glob(path); {
	case len(matches) > 0:
	case os.Getenv("CI") == "true" && exists(shared):
		t.Fatalf("%s is absent; build the corpus with %s", path, filepath.Join(shared, "reference", "build"))
	default:
		t.Skipf("%s is absent", path)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
