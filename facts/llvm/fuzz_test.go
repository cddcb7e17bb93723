package llvm_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/base/testtool"
)

var placed = regexp.MustCompile(`^a\.ll:[1-9]\d*:[1-9]\d*: [^\x00-\x1f]+$`)

func FuzzRead(f *testing.F) {
	for _, test := range instructions {
		f.Add(inFunction(test.text))
	}
	for _, test := range append(modules, malformed...) {
		f.Add(test.text)
	}
	for _, test := range debugTypes {
		f.Add(withGlobal(test.text))
	}
	f.Add(string(must(os.ReadFile("testdata/llvm14.ll"))))
	f.Fuzz(func(t *testing.T, text string) {
		b := facts.NewBuilder(path, nil)
		if err := llvm.Read(b, text); err == nil {
			finish(b)
		} else if !placed.MatchString(err.Error()) {
			t.Errorf("the error has no place, or is not one line: %q", err)
		}
	})
}

func BenchmarkPostgreSQL(b *testing.B) {
	var texts []string
	var size int64
	for _, file := range must(filepath.Glob(testtool.Corpus(b, "postgres", "*.ll"))) {
		texts = append(texts, string(must(os.ReadFile(file))))
		size += int64(len(texts[len(texts)-1]))
	}
	b.SetBytes(size)
	for b.Loop() {
		for _, text := range texts {
			builder := facts.NewBuilder(path, nil)
			if err := llvm.Read(builder, text); err != nil {
				b.Fatal(err)
			}
			builder.Finish()
		}
	}
}
