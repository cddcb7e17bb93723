package eval

import (
	"slices"
	"time"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// A step is revised by deleting and deriving again. First every row goes that had a derivation from a
// row which has gone. Then those come back that have another, with all that follows from new rows.

type revisions map[*lang.Predicate]*revision

// A reviser brings one stratum up to date.
type reviser struct {
	*updater
	worker   *worker
	variants map[variant]*rule

	cycle             *lang.Cycle
	round             int
	current, previous revisions
}

// A task is a rule and the revisions of its premises.
type task struct {
	*rule
	premises []*revision
	// fresh is set if the rule gave nothing then, since a premise had no rows.
	fresh bool
}

// A repair is the work on one step.
type repair struct {
	*reviser
	step  *lang.Stratum
	tasks []task
	found tablesOf // by the rules, since it was last collected
	ran   bool
	// limits has the rows to which joins are confined, for some tables.
	limits map[*revision]relation.Marks
}

func (r *reviser) premise(l *lang.Literal) (*revision, error) {
	if l.Previous {
		return r.previous[l.Predicate], nil
	}
	return r.get(l.Predicate)
}

func (r *reviser) get(p *lang.Predicate) (v *revision, err error) {
	if r.current[p] == nil && (r.cycle == nil || p.Cycle != r.cycle) {
		return r.revision(p, r.worker)
	}
	if r.current[p] == nil {
		err = r.revise(p.Step)
	}
	return r.current[p], err
}

// wasEmpty reports whether the journal shows that a premise had no rows.
func (r *reviser) wasEmpty(l *lang.Literal) bool {
	round := finalRows
	if r.cycle != nil && l.Predicate.Cycle == r.cycle {
		if round = r.round; l.Previous {
			round--
		}
	}
	entry, known := r.journal.Entries[r.nameOf(l.Predicate, round)]
	return known && entry.Rows == 0
}

// task returns one without premises if the rule gives nothing in either run.
func (r *reviser) task(source *rule) (t task, err error) {
	t.rule = source
	for i, l := range source.Body {
		if l.Kind == lang.Atom && source.atomAt(i).needed && r.wasEmpty(l) {
			v, err := r.premise(l)
			if t.fresh = true; err != nil || v.count == 0 {
				return t, err
			}
		}
	}
	premises := make([]*revision, len(source.Body))
	for i, l := range source.Body {
		if l.Kind != lang.Atom {
			continue
		}
		if premises[i], err = r.premise(l); err != nil || t.fresh && source.atomAt(i).needed && premises[i].count == 0 {
			return t, err
		}
	}
	t.premises = premises
	return t, nil
}

// revise puts the revisions of a step among the current ones.
func (r *reviser) revise(step *lang.Stratum) error {
	if p := step.Predicates[0]; p.Aggregate != nil {
		return r.reviseGroups(p)
	}
	for _, p := range step.Predicates {
		r.current[p] = r.start(p)
	}
	work := &repair{reviser: r, step: step, found: tablesOf{}}
	for _, p := range step.Predicates {
		if err := work.addTasks(p); err != nil {
			return err
		}
	}
	began := time.Now()
	how, err := work.run()
	for i := 0; err == nil && i < len(step.Predicates); i++ {
		p := step.Predicates[i]
		if err = r.settle(p, r.current[p], how, began); err == nil {
			err = r.checkUnique(p)
		}
		began = time.Now()
	}
	return err
}

func (w *repair) addTasks(p *lang.Predicate) error {
	for _, source := range w.rules[p.ID] {
		if source.local != nil || w.cycle != nil && (!source.AppliesIn(w.round) || source.Carries()) {
			continue
		}
		t, err := w.task(source)
		if err != nil {
			return err
		} else if t.premises != nil {
			w.tasks = append(w.tasks, t)
		}
	}
	if w.collected[p.ID] == nil || w.round > 0 {
		return nil
	}
	seeds, err := w.compare(p, seedRows, w.collected[p.ID])
	w.collected[p.ID], w.tasks = nil, append(w.tasks, task{rule: copyingRule(p), premises: []*revision{seeds}})
	return err
}

func (r *reviser) checkUnique(p *lang.Predicate) error {
	v := r.current[p]
	if p.Unique == nil || v.known && lengthOf(v.added) == 0 {
		return nil
	}
	table, err := v.table()
	if err != nil {
		return err
	}
	for group := range table.Groups(p.Unique) {
		if len(group) > 1 {
			return p.Decl.Pos.Errorf("two rows of %s conflict", p.Label)
		}
	}
	return nil
}

// isWorthRevising reports whether so many changes cost less than deriving so many rows.
func isWorthRevising(changes, rows int) bool { return changes < rows/4+1<<10 }

func (w *repair) mayRevise() bool {
	changes, rows := 0, 0
	for _, t := range w.tasks {
		most := 0
		for _, v := range t.premises {
			if v != nil && !t.fresh {
				if changes, most = changes+v.changes(), max(most, v.before); !v.known {
					return false
				}
			}
		}
		rows += most
	}
	lacks := func(p *lang.Predicate) bool {
		return !w.current[p].known || w.step.Recursive && w.current[p].ranks == nil
	}
	return isWorthRevising(changes, rows) && !slices.ContainsFunc(w.step.Predicates, lacks)
}

// run marks the present rows of the step. It says how, unless nothing had to be done.
func (w *repair) run() (how string, err error) {
	if w.mayRevise() {
		withdrawn, err := w.withdraw()
		if withdrawn != nil {
			err = w.restore(withdrawn)
		}
		if w.ran {
			how = "revised"
		}
		if withdrawn != nil || err != nil {
			return how, err
		}
	}
	const again = "derived again"
	for _, p := range w.step.Predicates {
		w.current[p].withdrawAll()
	}
	w.found = tablesOf{}
	for _, t := range w.tasks {
		if err := w.join(t, everything, nil, now); err != nil {
			return again, err
		}
	}
	if p := w.step.Predicates[0]; !w.step.Recursive && !p.Accumulates() {
		return again, w.current[p].replace(w.collect(p), nil)
	}
	return again, w.admit()
}

// restore puts in the withdrawn rows that still hold, and the new ones.
func (w *repair) restore(withdrawn map[*revision]*relation.Relation) (err error) {
	for _, t := range w.tasks {
		if t.fresh {
			err = w.join(t, everything, nil, now)
		} else {
			err = w.join(t, headRows, withdrawn[w.current[t.Head]], now)
		}
		if err != nil {
			return err
		}
	}
	if err = w.joinChanges(now); err != nil {
		return err
	}
	return w.admit()
}

// joinChanges finds the rows that have a derivation which holds in one run alone.
func (w *repair) joinChanges(in side) error {
	for _, t := range w.tasks {
		for i, v := range t.premises {
			if v == nil || t.fresh {
				continue
			}
			if v == w.current[t.Body[i].Predicate] && v.carried != nil {
				v = v.carried // the step's own table, as this round found it
			}
			if err := w.join(t, i, v.only(in != side(t.Body[i].Negated)), in); err != nil {
				return err
			}
		}
	}
	return nil
}

// admit puts in the rows that have been found, and all that follows from them.
func (w *repair) admit() (err error) {
	for err == nil && len(w.found) > 0 {
		admitted := map[*revision]*relation.Relation{}
		for _, p := range w.step.Predicates {
			if v := w.current[p]; w.found[p] != nil && err == nil {
				admitted[v], err = v.admit(w.collect(p))
			}
		}
		if err == nil {
			err = w.follow(admitted, now)
		}
	}
	return err
}

// follow finds the rows that some of the step's own give in one run.
func (w *repair) follow(rows map[*revision]*relation.Relation, in side) error {
	for _, t := range w.tasks {
		for _, i := range t.recursive {
			if err := w.join(t, i, rows[t.premises[i]], in); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *repair) collect(p *lang.Predicate) *relation.Relation {
	found := w.found[p]
	if delete(w.found, p); found == nil {
		found = relation.New(p.Arity())
	}
	found.Commit(0)
	found.Seal()
	return found
}

// join runs a rule on the tables of one run. Unless it is to find everything, it starts from some rows
// of a premise or of the head.
func (w *repair) join(t task, from int, rows *relation.Relation, in side) (err error) {
	if from != everything && (lengthOf(rows) == 0 || !t.mayJoin(from, rows)) {
		return nil
	}
	for i, v := range t.premises {
		if v != nil && t.Body[i].Positive() && v.size(in) == 0 {
			return nil
		}
	}
	r, sources := t.rule, []*relation.Relation{}
	if from != everything {
		r, sources = w.variant(t.rule, from, rows.Row(0)), append(sources, rows)
	}
	for i, v := range t.premises {
		var source *relation.Relation
		if i == from && t.Body[i].Positive() {
			continue
		} else if v != nil {
			if source, err = v.source(in); err != nil {
				return err
			} else if marks := w.limits[v]; marks != nil {
				source = v.rows.Subset(marks)
			}
		}
		sources = append(sources, source)
	}
	if w.ran = true; w.found[t.Head] == nil {
		w.found[t.Head] = relation.New(t.Head.Arity()).Loosen()
	}
	sources = append(sources, make([]*relation.Relation, len(r.Body)-len(sources))...)
	if from != everything && w.startsWell(r, sources) {
		return w.worker.derive(r, sources, 0, w.found[t.Head])
	}
	return w.worker.derive(r, sources, -1, w.found[t.Head])
}

// reviseGroups reduces again the groups in which a row has changed.
func (r *reviser) reviseGroups(p *lang.Predicate) error {
	input, err := r.get(p.Aggregate.Input)
	if err != nil {
		return err
	}
	v, groups, columns, began := r.start(p), relation.New(p.Arity()), p.Aggregate.Keys, time.Now()
	if r.current[p] = v; v.known && input.known && input.changes() == 0 {
		return r.settle(p, v, "", began)
	}
	rows, err := input.load()
	if err != nil {
		return err
	}
	var members []int
	keys, own := relation.New(len(columns)).Loosen(), make([]int, len(columns))
	isPartial := v.known && input.known && len(columns) > 0 && isWorthRevising(input.changes(), input.before)
	if marks := input.marks(now); isPartial {
		for _, changed := range []*relation.Relation{input.added, input.removed} {
			for i := range changed.Len() {
				key := slices.Clone(changed.Row(i)[:len(columns)])
				for j, column := range columns {
					key[j], own[j] = changed.Row(i)[column], j
				}
				keys.Insert(key)
			}
		}
		keys.Commit(0)
		rows.Among(columns, keys, func(row, _ int) {
			if marks.Has(row) {
				members = append(members, row)
			}
		})
	} else {
		members = slices.Collect(marks.Without(nil))
	}
	if err := r.global.reduce(p, rows.Pick(slices.Values(members)), groups); err != nil {
		return err
	}
	if !isPartial {
		err = v.replace(groups, nil)
	} else if err = v.withdraw(own, keys); err == nil {
		_, err = v.admit(groups)
	}
	if err != nil {
		return err
	}
	return r.settle(p, v, "revised", began)
}
