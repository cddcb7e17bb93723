package main

import (
	"bufio"
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// flatRelations are the inputs of the workloads, with their variables.
var flatRelations = map[string]string{
	"inst": "I, Opcode", "in_func": "I, F", "operand": "I, N, V", "param": "F, N, V",
	"size": "V, Bytes", "pred": "I, Kind", "callee": "I, F",
}

// writeFlatFacts writes n disjoint copies of a program as .facts files, with numbers for its parts.
func (h *harness) writeFlatFacts(folder string, files []string, n int) error {
	rules, err := bundled.ReadFile("workloads/flat-facts.mg")
	if err = cmp.Or(err, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	a, err := analysis.Open(h.ctx, analysis.Options{Inputs: files, Queries: []string{}, Sources: []engine.Source{{Path: "flat-facts.mg", Text: string(rules)}}})
	if err != nil {
		return err
	}
	defer a.Close()
	var entities int64
	for _, module := range a.Facts.Modules() {
		entities += int64(module.Entities)
	}
	for name, variables := range flatRelations {
		rows, err := a.Rows(h.ctx, analysis.Query{Text: "flat_" + name + "(" + variables + ")", Public: true})
		if err != nil {
			return err
		}
		file, err := os.Create(filepath.Join(folder, name+".facts"))
		if err != nil {
			return err
		}
		out := bufio.NewWriter(file)
		for k := range int64(n) {
			for i, v := range rows.Cells {
				line := out.AvailableBuffer()
				switch c := a.Facts.Get(v); c.Kind {
				case facts.Entity:
					line = strconv.AppendInt(line, c.Bits+k*entities, 10)
				case facts.Number:
					line = strconv.AppendInt(line, c.Bits, 10)
				default:
					line = append(line, strings.TrimPrefix(c.Text, "/")...)
				}
				separator := byte('\t')
				if (i+1)%rows.Arity == 0 {
					separator = '\n'
				}
				_, _ = out.Write(append(line, separator)) // Flush returns the error
			}
		}
		if err := cmp.Or(out.Flush(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}
