package main

import (
	"math"
	"slices"

	"github.com/irlog/irlog/facts"
)

// The two questions that recovery asks of a subject.
const (
	signQuestion = iota
	addressQuestion
)

var (
	questions = map[string]int{
		"/sign": signQuestion, "/signed": signQuestion, "/unsigned": signQuestion,
		"/address": addressQuestion, "/pointer": addressQuestion, "/number": addressQuestion,
	}
	directions = map[string]float64{"/signed": 1, "/unsigned": -1, "/pointer": 1, "/number": -1}
)

// A term gives a node Factor times one weight. A node is one question about one subject.
type term struct {
	node, weight int32
	factor       float64
}

// An edge lets a node hear another's belief, at one weight.
type edge struct{ from, to, weight int32 }

// An example is a parameter, a result, a variable or a field. Those with no known class still count towards habits.
type example struct {
	slot   slot
	want   cType
	word   bool
	nodes  [2]int32  // by question
	extras [2][]term // hints and priors
	habits []membership
	share  float64 // its part in the loss
}

func (e *example) isSlot() bool { return e.slot.name != "" }

// asks reports whether a question has a right answer for the example.
func (e *example) asks(question int) bool {
	if question == addressQuestion {
		return e.share > 0 && e.word
	}
	return e.share > 0 && e.want.class() != pointer
}

// direction is that answer: 1 for signed or pointer, else -1.
func (e *example) direction(question int) float64 {
	if e.want.class() == [2]class{signed, pointer}[question] {
		return 1
	}
	return -1
}

type membership struct{ group, weight int32 }

// A network is the arithmetic of rules/recover for one case, in real numbers, so that it has a gradient. It serves
// only to choose weights: leaving a program out is judged by the rules themselves.
type network struct {
	testCase
	truth                                     truth
	rounds                                    int
	halfBelief, halfHabit, leastEvidence      float64
	nodes, groups                             int
	own                                       []term
	edges                                     []edge
	mostVoices, ampleEvidence, mostFromHabits float64
	examples                                  []*example
}

func newNetwork(c testCase, t truth, s sightings, w *weightTable) *network {
	n := &network{testCase: c, truth: t}
	s.each("bounds", func(r []facts.Value) {
		n.rounds, n.halfBelief, n.mostVoices, n.halfHabit, n.leastEvidence = int(number(r[0])), number(r[1]), number(r[2]), number(r[3]), number(r[4])
		n.ampleEvidence, n.mostFromHabits = number(r[5]), number(r[6])
	})
	nodes := [2]map[facts.Value]int32{{}, {}}
	node := func(subject facts.Value, question int) int32 {
		id, ok := nodes[question][subject]
		if !ok {
			id = int32(n.nodes)
			nodes[question][subject], n.nodes = id, n.nodes+1
		}
		return id
	}
	rows := map[[3]string]row{}
	for _, r := range w.rows {
		rows[[3]string{r.table, r.name, ""}], rows[[3]string{r.table, r.name, r.class}] = r, r
	}

	examples := map[facts.Value]*example{}
	exampleOf := func(subject facts.Value) *example {
		if examples[subject] == nil {
			examples[subject] = &example{nodes: [2]int32{node(subject, signQuestion), node(subject, addressQuestion)}}
			n.examples = append(n.examples, examples[subject])
		}
		return examples[subject]
	}
	s.each("slots", func(r []facts.Value) {
		name := ruleSlot(s.Texts[r[3]], s.Texts[r[1]])
		e := exampleOf(r[2])
		e.slot, e.want, e.word = name, t.slots[name], s.Texts[r[4]] == "/word"
	})
	s.each("loads", func(r []facts.Value) {
		if declared, ok := s.Loads[loadName(s.Texts[r[3]], r[4])]; ok {
			if e := exampleOf(r[2]); !e.isSlot() {
				e.want = parseType(declared)
			}
		}
	})
	if s.Loads != nil {
		s.each("habits", func(r []facts.Value) { exampleOf(r[4]) })
	}
	extra := func(subject facts.Value, question, weight int, factor float64) {
		if e := examples[subject]; e != nil {
			e.extras[question] = append(e.extras[question], term{0, int32(weight), factor})
		}
	}
	hints := map[facts.Value]bool{}
	s.each("hints", func(r []facts.Value) { hints[r[0]] = true })
	s.each("evidence", func(r []facts.Value) {
		kind, known := rows[[3]string{"evidence_table", s.Texts[r[1]]}]
		weight, factor := kind.first+slices.Index(levels, s.Texts[r[2]]), directions[kind.class]*2*number(r[3])/(number(r[3])+1)
		if hints[r[1]] {
			extra(r[0], questions[kind.class], weight, factor)
		} else if known {
			n.own = append(n.own, term{node(r[0], questions[kind.class]), int32(weight), factor})
		}
	})
	s.each("priors", func(r []facts.Value) {
		prior := rows[[3]string{"prior_table", s.Texts[r[2]]}]
		extra(r[0], questions[prior.class], prior.first, directions[prior.class])
	})
	groups := map[[4]facts.Value]int32{}
	s.each("habits", func(r []facts.Value) {
		key := [4]facts.Value(r[:4])
		if _, ok := groups[key]; !ok {
			groups[key] = int32(len(groups))
		}
		habit, known := rows[[3]string{"habit_table", s.Texts[r[0]]}]
		if e := examples[r[4]]; e != nil && known {
			e.habits = append(e.habits, membership{groups[key], int32(habit.first)})
		}
	})
	n.groups = len(groups)
	s.each("links", func(r []facts.Value) {
		if link, ok := rows[[3]string{"link_table", s.Texts[r[3]], s.Texts[r[2]]}]; ok {
			from, to := node(r[0], questions[link.class]), node(r[1], questions[link.class])
			n.edges = append(n.edges, edge{from, to, int32(link.first)}, edge{to, from, int32(link.first + 1)})
		}
	})
	n.prune()
	return n
}

// fittedReach is how many links from an example the fit looks. What lies further hardly moves it, and is most of the work.
const fittedReach = 4

func (n *network) prune() {
	distance := slices.Repeat([]int{math.MaxInt}, n.nodes)
	for _, e := range n.examples {
		if e.want.class() != pointer {
			distance[e.nodes[signQuestion]] = 0
		}
		distance[e.nodes[addressQuestion]] = 0
	}
	for step := range fittedReach {
		for _, e := range n.edges {
			if distance[e.to] == step {
				distance[e.from] = min(distance[e.from], step+1)
			}
		}
	}
	// Node 0 takes all that are dropped, and has no evidence.
	renumbered, next := make([]int32, n.nodes), int32(1)
	for old, d := range distance {
		if d <= fittedReach {
			renumbered[old], next = next, next+1
		}
	}
	n.nodes = int(next)
	for i, t := range n.own {
		n.own[i].node = renumbered[t.node]
	}
	for i, e := range n.edges {
		n.edges[i] = edge{renumbered[e.from], renumbered[e.to], e.weight}
	}
	for _, e := range n.examples {
		e.nodes = [2]int32{renumbered[e.nodes[0]], renumbered[e.nodes[1]]}
	}
	n.own = slices.Clone(slices.DeleteFunc(n.own, func(t term) bool { return t.node == 0 }))
	n.edges = slices.Clone(slices.DeleteFunc(n.edges, func(e edge) bool { return e.from == 0 || e.to == 0 }))
}
