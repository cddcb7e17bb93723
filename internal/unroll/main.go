// Unroll writes the rounds of type recovery into rules/recover, one file a round.
//
// A round chooses by aggregates, and Datalog allows no aggregate inside a recursion. So each round
// is a stratum of its own, and all come from one template.
package main

//go:generate go run . ../../rules/recover

import (
	"bytes"
	"embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed *.mg.tmpl
var templates embed.FS

// rounds gives the number of rounds of each template. More change little on the accuracy benchmark.
var rounds = map[string]int{"merge": 7, "spread": 8}

type round struct {
	This, Previous int
	More           bool
}

// render returns the text of every round, by file name.
func render() (map[string][]byte, error) {
	parsed, err := template.ParseFS(templates, "*.mg.tmpl")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for name, count := range rounds {
		for i := 1; i <= count; i++ {
			var text bytes.Buffer
			fmt.Fprintf(&text, "# Code generated from internal/unroll/%s.mg.tmpl. DO NOT EDIT.\n\n", name)
			if err := parsed.ExecuteTemplate(&text, name+".mg.tmpl", round{This: i, Previous: i - 1, More: i < count}); err != nil {
				return nil, err
			}
			files[fmt.Sprintf("%s_%d.mg", name, i)] = text.Bytes()
		}
	}
	return files, nil
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: unroll FOLDER")
	}
	files, err := render()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
