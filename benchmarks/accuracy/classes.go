package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
)

// A share counts hits among trials.
type share struct{ hits, trials float64 }

func (s *share) add(hit bool) {
	if s.trials++; hit {
		s.hits++
	}
}

func (s *share) addScore(score float64) { s.hits, s.trials = s.hits+score, s.trials+1 }

func (s share) mean() float64 { return s.hits / max(s.trials, 1) }

// classFigures are the baseline, accuracy, coverage and precision of some slots.
type classFigures [4]share

// classScores holds the figures of each true class and width, such as signed32.
type classScores map[string]*classFigures

// formScores holds the classScores of each form.
type formScores map[form]classScores

func (all formScores) add(f form, t truth, sure, guessed answers) {
	if all[f] == nil {
		all[f] = classScores{}
	}
	all[f].add(t, sure, guessed, f != compiled)
}

func (all formScores) print(out io.Writer) {
	fmt.Fprintln(out, "                        slots  baseline  accuracy  coverage precision")
	for _, f := range forms {
		all[f].print(out, string(f))
	}
}

// leastMembers is the size from which a class counts in the balanced row.
const leastMembers = 20

// baseline guesses from the IR type alone.
func baseline(erased bool, bytes int) class {
	switch {
	case bytes == 4:
		return signed
	case bytes == pointerBytes && erased:
		return pointer
	}
	return unsigned
}

func isDefinite(c class) bool { return c == signed || c == unsigned || c == pointer }

func (scores classScores) add(t truth, sure, guessed answers, erased bool) {
	for s, want := range t.slots {
		// Compiled IR states which values are pointers.
		if !isDefinite(want.class()) || want.class() == pointer && !erased {
			continue
		}
		for _, name := range []string{className(want), "all"} {
			if scores[name] == nil {
				scores[name] = &classFigures{}
			}
			figures, stated := scores[name], sure.slots[s].class()
			figures[0].add(baseline(erased, want.size()) == want.class())
			figures[1].add(guessed.slots[s].class() == want.class())
			if figures[2].add(isDefinite(stated)); isDefinite(stated) {
				figures[3].add(stated == want.class())
			}
		}
	}
}

func (scores classScores) print(out io.Writer, form string) {
	row := func(name string, slots float64, figures *classFigures) {
		fmt.Fprintf(out, "%-22s%7.0f", form+" "+name, slots)
		for _, figure := range figures {
			fmt.Fprintf(out, "%10.1f", 100*figure.mean())
		}
		fmt.Fprintln(out)
	}
	var balanced classFigures
	var slots float64
	for _, name := range slices.Sorted(maps.Keys(scores)) {
		figures := scores[name]
		if name == "all" || figures[0].trials < leastMembers {
			continue
		}
		row(name, figures[0].trials, figures)
		slots += figures[0].trials
		for i, figure := range figures {
			if figure.trials > 0 {
				balanced[i].addScore(figure.mean())
			}
		}
	}
	if all := scores["all"]; all != nil {
		row("all", all[0].trials, all)
		row("balanced", slots, &balanced)
	}
}
