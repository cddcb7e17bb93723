// Generate writes package emit from the declarations of stored predicates: generate SCHEMA OUT.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/parse"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: generate SCHEMA OUT")
	}
	files, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for name, code := range files {
		if err := os.WriteFile(filepath.Join(os.Args[2], name), code, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns one Go file for each schema file that declares stored predicates.
func generate(schema string) (map[string][]byte, error) {
	paths, err := filepath.Glob(filepath.Join(schema, "*.mg"))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		unit, err := parse.Unit(bytes.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("%s:%w", path, err)
		}
		var body strings.Builder
		for _, decl := range unit.Decls {
			if decl.IsExtensional() {
				writePredicate(&body, decl.DeclaredAtom)
			}
		}
		if body.Len() == 0 {
			continue
		}
		name := filepath.Base(path)
		code := fmt.Sprintf("// Code generated from rules/schema/%s. DO NOT EDIT.\n\npackage emit\n\n"+
			"import \"github.com/irlog/irlog/facts\"\n%s", name, &body)
		if files[strings.TrimSuffix(name, ".mg")+".go"], err = format.Source([]byte(code)); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return files, nil
}

func writePredicate(out *strings.Builder, atom ast.Atom) {
	var name string
	for word := range strings.SplitSeq(atom.Predicate.Symbol, "_") {
		if word == "ir" {
			word = "IR"
		}
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	var columns []string
	for _, arg := range atom.Args {
		column := strings.Replace(arg.String(), "IR", "Ir", 1)
		column = strings.ToLower(column[:1]) + column[1:]
		if token.IsKeyword(column) {
			column += "Value"
		}
		columns = append(columns, column)
	}
	fmt.Fprintf(out, `
// %[1]sRelation describes %[2]s.
var %[1]sRelation = facts.NewRelation(%[2]q, %[3]d)

// %[1]s states %[5]s.
func %[1]s(b *facts.Builder, %[4]s facts.Value) {
	b.Add(%[1]sRelation, %[4]s)
}
`, name, atom.Predicate.Symbol, len(columns), strings.Join(columns, ", "), atom)
}
