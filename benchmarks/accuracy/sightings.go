package main

import (
	"context"
	"encoding/gob"
	"os"
	"path/filepath"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// sightings are all that the rules see in one case before they apply a weight. They are the rows of sightingQueries.
type sightings struct {
	Tables map[string]facts.Table
	Texts  map[facts.Value]string // of the names and strings
}

// Each query's columns are its variables, in order. Those listed in spelt hold names or strings.
var sightingQueries = []struct {
	table, text string
	spelt       []int
}{
	{"bounds", "sharing_rounds(Rounds), half_belief(Belief), most_voices(Voices), half_habit(Habit), least_evidence(Least), " +
		"ample_evidence(Ample), most_from_habits(Habits)", nil},
	{"hints", "mere_hint(Name)", []int{0}},
	{"evidence", "evidence_count(S, Name, Level, Count)", []int{1, 2}},
	{"links", "open_link(From, To, Question, Link)", []int{2, 3}},
	{"slots", "slot_subject(F, Slot, S), function(F, Name), subject_form(S, Form, Bytes)", []int{1, 3, 4}},
	{"priors", "subject_prior(S, Bytes, Prior), slot_subject(_, _, S)", []int{2}},
	{"habits", "habit_member(Habit, Owner, Slot, Bytes, S), slot_subject(_, _, S)", []int{0}},
}

func collectSightings(ctx context.Context, path string) (sightings, error) {
	s := sightings{map[string]facts.Table{}, map[facts.Value]string{}}
	a, err := analysis.Open(ctx, analysis.Options{Inputs: []string{path}})
	if err != nil {
		return s, err
	}
	defer a.Close()
	a.Keep()
	for _, q := range sightingQueries {
		answer, err := a.Rows(ctx, analysis.Query{Text: q.text})
		if err != nil {
			return s, err
		}
		s.Tables[q.table] = answer.Table
		for i := range answer.Rows {
			for _, column := range q.spelt {
				if v := answer.Row(i)[column]; s.Texts[v] == "" {
					s.Texts[v] = a.Text(v)
				}
			}
		}
	}
	return s, nil
}

// cachedSightings keeps a case's sightings in a folder, unless that is "".
func cachedSightings(ctx context.Context, c testCase, folder string) (s sightings, err error) {
	if folder == "" {
		return collectSightings(ctx, c.path)
	}
	path := filepath.Join(folder, filepath.Base(c.path)+".gob")
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		return s, gob.NewDecoder(file).Decode(&s)
	}
	if s, err = collectSightings(ctx, c.path); err != nil {
		return s, err
	}
	file, err := os.Create(path)
	if err != nil {
		return s, err
	}
	defer file.Close()
	return s, gob.NewEncoder(file).Encode(s)
}

func (s sightings) each(table string, visit func(row []facts.Value)) {
	rows := s.Tables[table]
	for i := range rows.Rows {
		visit(rows.Row(i))
	}
}

func number(v facts.Value) float64 {
	n, _ := v.Small()
	return float64(n)
}
