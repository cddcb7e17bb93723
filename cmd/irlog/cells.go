package main

import (
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
)

const rememberedCells = 1 << 15

// A cellWriter prints values as cells, and remembers how it spelt recent constants.
type cellWriter struct {
	*output.Writer
	facts *facts.Program
	text  func(facts.Value) string
	cells map[facts.Value]output.Cell
}

// newCellWriter prints values by text, which is [analysis.Analysis.Text] or [analysis.Analysis.Word].
func newCellWriter(rows *output.Writer, a *analysis.Analysis, text func(facts.Value) string) *cellWriter {
	return &cellWriter{Writer: rows, facts: a.Facts, text: text, cells: map[facts.Value]output.Cell{}}
}

func (w *cellWriter) Values(values ...facts.Value) {
	for _, v := range values {
		if n, small := v.Small(); small {
			w.Int(n)
		} else if cell, known := w.cells[v]; known {
			w.Cell(cell)
		} else {
			w.spell(v)
		}
	}
}

func (w *cellWriter) spell(v facts.Value) {
	switch w.facts.Get(v).Kind {
	case facts.Entity:
		w.Text(w.text(v))
	case facts.Number, facts.Float:
		w.Number(w.text(v))
	default:
		if len(w.cells) == rememberedCells {
			clear(w.cells)
		}
		w.cells[v] = w.Format().Escape(w.text(v))
		w.Cell(w.cells[v])
	}
}
