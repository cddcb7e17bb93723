package schema

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/rules"
)

// Rules returns the built-in rules that name stands for. It is the first that fits of: a public
// predicate; a file or a folder; a rule of expected_by or a check; a helper. No name gives every file.
func Rules(name string) ([]engine.Source, error) {
	library, err := analysis.Library()
	if err != nil {
		return nil, err
	}
	if slices.Contains(library.Names(), name) {
		return library.Source(name, nil)
	}
	paths, err := fs.Glob(rules.Files, "*/*.mg")
	if err != nil {
		return nil, err
	}
	wanted := strings.Trim(strings.TrimPrefix(strings.TrimSuffix(name, ".mg"), "rules/"), "/")
	naming := regexp.MustCompile(`(?m)^(?:rule_rank|check_description)\([/"]([\w-]+)`)
	var byPath, byName []engine.Source
	var known []string
	for _, file := range paths {
		text, err := fs.ReadFile(rules.Files, file)
		if err != nil {
			return nil, err
		}
		source, stem := engine.Source{Path: "rules/" + file, Text: string(text)}, strings.TrimSuffix(file, ".mg")
		spellings := []string{stem, path.Dir(stem), path.Base(stem)}
		if known = append(known, spellings...); name == "" || slices.Contains(spellings, wanted) {
			byPath = append(byPath, source)
		}
		for _, match := range naming.FindAllStringSubmatch(source.Text, -1) {
			if known = append(known, match[1]); match[1] == wanted {
				byName = append(byName, source)
			}
		}
	}
	switch {
	case byPath != nil:
		return byPath, nil
	case byName != nil:
		return byName, nil
	}
	return library.Source(name, known)
}
