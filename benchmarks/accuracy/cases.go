package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A form is what is left of a program when irlog gets it.
type form string

const (
	compiled form = "compiled"
	erased   form = "erased"
	stripped form = "stripped"
)

var forms = []form{compiled, erased, stripped}

// A testCase is one build of one program, in one form.
type testCase struct {
	program string // bzip2
	build   string // bzip2.O2
	form    form
	path    string
}

// findCases lists NAME.compiled.ll, NAME.erased.ll and NAME.stripped in a folder.
func findCases(folder string) ([]testCase, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var cases []testCase
	for _, entry := range entries {
		for _, f := range forms {
			if build, ok := strings.CutSuffix(strings.TrimSuffix(entry.Name(), ".ll"), "."+string(f)); ok {
				program, _, _ := strings.Cut(build, ".")
				cases = append(cases, testCase{program, build, f, filepath.Join(folder, entry.Name())})
			}
		}
	}
	if cases == nil {
		return nil, fmt.Errorf("%s holds no case; build-corpus makes them", folder)
	}
	return cases, nil
}

func (c testCase) truth() (truth, error) {
	stem := filepath.Join(filepath.Dir(c.path), c.build)
	if c.form == stripped {
		return readBinaryTruth(stem + ".so")
	}
	return readTruth(stem + ".truth")
}
