package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestRoundsAreCurrent(t *testing.T) {
	files, err := render()
	if err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob("../../rules/recover/*_[0-9]*.mg")
	if err != nil || len(paths) != len(files) {
		t.Fatalf("rules/recover has %d rounds, want %d (%v)", len(paths), len(files), err)
	}
	for _, path := range paths {
		if text, err := os.ReadFile(path); err != nil || !bytes.Equal(text, files[filepath.Base(path)]) {
			t.Errorf("%s is stale; run go generate ./internal/unroll (%v)", path, err)
		}
	}
}
