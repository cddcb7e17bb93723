package main

import (
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// sightings are all that the rules see in one case before they apply a weight. They are the rows of sightingQueries.
type sightings struct {
	Tables map[string]facts.Table
	Texts  map[facts.Value]string // of the names and strings
	// Loads holds the declared type of each integer load, by loadName.
	Loads map[string]string
}

// Each query's columns are its variables, in order. Those listed in spelt hold names or strings.
var sightingQueries = []struct {
	table, text string
	spelt       []int
}{
	{"bounds", "sharing_rounds(Rounds), half_belief(Belief), most_voices(Voices), half_habit(Habit), least_evidence(Least), " +
		"ample_evidence(Ample, _), most_from_habits(Habits)", nil},
	{"hints", "mere_hint(Name)", []int{0}},
	{"evidence", "evidence_count(S, Name, Level, Count)", []int{1, 2}},
	{"links", "open_link(From, To, Question, Link)", []int{2, 3}},
	{"slots", "slot_subject(F, Slot, S), function(F, Name), subject_form(S, Form, Bytes)", []int{1, 3, 4}},
	{"loads", "inst(I, F, /load), subject_of(I, S), function(F, Name), inst_position(I, Position)", []int{3}},
	{"priors", "subject_prior(S, Bytes, Prior)", []int{2}},
	{"habits", "habit_member(Habit, Owner, Slot, Bytes, S)", []int{0}},
}

// declaredLoads reads from a module's debug info what each load of an integer is declared to give.
func declaredLoads(ctx context.Context, path string) (map[string]string, error) {
	const query = "function(F, Name), inst(I, F, /load), inst_position(I, Position), known_type(I, T), type_sign(T, Sign, Bytes)"
	a, err := analysis.Open(ctx, analysis.Options{Inputs: []string{path}, Queries: []string{query}})
	if err != nil {
		return nil, err
	}
	defer a.Close()
	spellings := map[string]string{"/signed": "int", "/unsigned": "uint"}
	loads := map[string]string{}
	return loads, a.EachRow(ctx, analysis.Query{Text: query, Columns: []string{"Name", "Position", "Sign", "Bytes"}}, func(r []facts.Value) {
		loads[loadName(a.Text(r[0]), r[1])] = fmt.Sprintf("%s%.0f_t", spellings[a.Text(r[2])], 8*number(r[3]))
	})
}

func collectSightings(ctx context.Context, c testCase) (s sightings, err error) {
	s = sightings{Tables: map[string]facts.Table{}, Texts: map[facts.Value]string{}}
	// Only at -O0 is a load that of a variable or a field of the source.
	if c.form == compiled && strings.HasSuffix(c.build, ".O0") {
		if s.Loads, err = declaredLoads(ctx, filepath.Join(filepath.Dir(c.path), "..", "debug", c.build+".ll")); err != nil {
			return s, err
		}
	}
	a, err := analysis.Open(ctx, analysis.Options{Inputs: []string{c.path}})
	if err != nil {
		return s, err
	}
	defer a.Close()
	a.Keep()
	for _, q := range sightingQueries {
		if q.table == "loads" && s.Loads == nil {
			continue
		}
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
		return collectSightings(ctx, c)
	}
	path := filepath.Join(folder, filepath.Base(c.path)+".gob")
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		err = gob.NewDecoder(file).Decode(&s)
		return s, err
	}
	if s, err = collectSightings(ctx, c); err != nil {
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

func loadName(function string, position facts.Value) string {
	return fmt.Sprint(function, " ", number(position))
}

func number(v facts.Value) float64 {
	n, _ := v.Small()
	return float64(n)
}
