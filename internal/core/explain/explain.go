// Package explain lays out a proof for reading, with the input's own text beside its facts.
package explain

import (
	"bufio"
	"io"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
)

// A Step is one line of a proof.
type Step struct {
	Depth int
	Holds bool
	Fact  string
	Place string
	Note  string

	branches string // the lines that tie it to the tree
}

type walker struct {
	program  *facts.Program
	listings map[int]map[facts.Value]string
	steps    []Step
}

// Steps lists a proof from the top down. The first stated fact about an instruction quotes it.
func Steps(program *facts.Program, proof *engine.Proof) ([]Step, error) {
	w := &walker{program: program, listings: map[int]map[facts.Value]string{}}
	err := w.walk(proof, 0, "", "")
	return w.steps, err
}

func (w *walker) walk(proof *engine.Proof, depth int, branches, indent string) error {
	step := Step{Depth: depth, Holds: proof.Holds, Fact: proof.Fact, Place: proof.Place, Note: proof.Note, branches: branches}
	if len(proof.Stated) > 0 && proof.Stated[0].IsEntity() && step.Note == "" {
		var err error
		if step.Note, err = w.quote(proof.Stated[0]); err != nil {
			return err
		}
	}
	w.steps = append(w.steps, step)
	for i, premise := range proof.Premises {
		branch, below := "├─ ", "│  "
		if i == len(proof.Premises)-1 {
			branch, below = "└─ ", "   "
		}
		if err := w.walk(premise, depth+1, indent+branch, indent+below); err != nil {
			return err
		}
	}
	return nil
}

// quote returns the text of an entity, the first time that it is asked for.
func (w *walker) quote(entity facts.Value) (string, error) {
	module := w.program.ModuleOf(entity)
	if w.listings[module] == nil {
		lines, err := w.program.Listing(module)
		if err != nil {
			return "", err
		}
		w.listings[module] = map[facts.Value]string{}
		for _, line := range lines {
			w.listings[module][line.Entity] = line.Text
		}
	}
	text := strings.Join(strings.Fields(w.listings[module][entity]), " ")
	delete(w.listings[module], entity)
	const longest = 120
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return text, nil
}

// WriteTree prints the steps as a tree. What does not hold is marked "no:".
func WriteTree(out io.Writer, steps []Step) error {
	w := bufio.NewWriter(out)
	for _, step := range steps {
		line := step.Fact
		if !step.Holds {
			line = "no: " + line
		}
		if step.Place != "" && !strings.HasSuffix(line, step.Place) {
			line += "  [" + step.Place + "]"
		}
		if step.Note != "" {
			line += "  # " + step.Note
		}
		_, _ = w.WriteString(step.branches + printable.Line(line) + "\n") // Flush returns the error
	}
	return w.Flush()
}
