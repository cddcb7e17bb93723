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
	questions  = map[string]int{"/sign": signQuestion, "/signed": signQuestion, "/unsigned": signQuestion, "/address": addressQuestion, "/pointer": addressQuestion, "/number": addressQuestion}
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
	s.each("slots", func(r []facts.Value) {
		name := ruleSlot(s.Texts[r[3]], s.Texts[r[1]])
		e := &example{slot: name, want: t.slots[name], word: s.Texts[r[4]] == "/word", nodes: [2]int32{node(r[2], signQuestion), node(r[2], addressQuestion)}}
		if examples[r[2]] == nil {
			examples[r[2]], n.examples = e, append(n.examples, e)
		}
	})
	other := func(subject facts.Value) *example {
		if examples[subject] == nil {
			examples[subject] = &example{nodes: [2]int32{node(subject, signQuestion), node(subject, addressQuestion)}}
			n.examples = append(n.examples, examples[subject])
		}
		return examples[subject]
	}
	s.each("loads", func(r []facts.Value) {
		if declared, ok := s.Loads[loadName(s.Texts[r[3]], r[4])]; ok {
			if e := other(r[2]); !e.isSlot() {
				e.want = parseType(declared)
			}
		}
	})
	if s.Loads != nil {
		s.each("habits", func(r []facts.Value) { other(r[4]) })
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
		if e := examples[r[4]]; e != nil {
			e.habits = append(e.habits, membership{groups[key], int32(rows[[3]string{"habit_table", s.Texts[r[0]]}].first)})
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

// A pass holds one evaluation of a network, round by round. Its memory serves one network after another.
type pass struct {
	*network
	scores, beliefs, dampings [][]float64
	voices                    []int32
	habitSums, habitCounts    []float64
	slopes, earlier           []float64
}

func zeroed[T any](s []T, length int) []T {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}

// forward follows spread.mg.
func (p *pass) forward(n *network, weights []float64) {
	p.network = n
	for len(p.scores) <= n.rounds {
		p.scores, p.beliefs, p.dampings = append(p.scores, nil), append(p.beliefs, nil), append(p.dampings, nil)
	}
	for r := range n.rounds + 1 {
		p.scores[r], p.beliefs[r], p.dampings[r] = zeroed(p.scores[r], n.nodes), zeroed(p.beliefs[r], n.nodes), zeroed(p.dampings[r], n.nodes)
		scores := p.scores[r]
		if r == 0 {
			for _, t := range n.own {
				scores[t.node] += t.factor * weights[t.weight]
			}
		} else {
			p.voices = zeroed(p.voices, n.nodes)
			for _, e := range n.edges {
				if belief := p.beliefs[r-1][e.from]; belief != 0 {
					scores[e.to] += belief * weights[e.weight]
					p.voices[e.to]++
				}
			}
			for i, heard := range scores {
				p.dampings[r][i] = n.mostVoices / (float64(max(p.voices[i], 1)) + n.mostVoices - 1)
				scores[i] = p.scores[0][i] + heard*p.dampings[r][i]
			}
		}
		for i, score := range scores {
			if math.Abs(score) >= 1 { // the rules count in whole points
				p.beliefs[r][i] = score / (n.halfBelief + math.Abs(score))
			}
		}
	}
	p.habitSums, p.habitCounts = zeroed(p.habitSums, n.groups), zeroed(p.habitCounts, n.groups)
	for _, e := range n.examples {
		belief, count := p.asExample(e)
		for _, m := range e.habits {
			p.habitSums[m.group] += belief
			p.habitCounts[m.group] += count
		}
	}
}

func (p *pass) evidence(e *example, question int) float64 {
	return p.scores[p.rounds][e.nodes[question]]
}

// asExample returns what a slot adds to the sum and the count of each of its habits.
func (p *pass) asExample(e *example) (belief, count float64) {
	if belief = p.beliefs[p.rounds][e.nodes[signQuestion]]; belief == 0 || e.word && p.evidence(e, addressQuestion) >= 0 {
		return 0, 0
	}
	return belief, 1
}

// terms visits what leanings.mg adds to the evidence.
func (p *pass) terms(e *example, question int, weights []float64, visit func(weight int32, factor float64)) {
	for _, t := range e.extras[question] {
		visit(t.weight, t.factor)
	}
	if question != signQuestion {
		return
	}
	belief, count := p.asExample(e)
	others := func(m membership) float64 {
		return (p.habitSums[m.group] - belief) / (p.habitCounts[m.group] - count + p.halfHabit)
	}
	sum := 0.0
	for _, m := range e.habits {
		sum += others(m) * weights[m.weight]
	}
	for _, m := range e.habits {
		visit(m.weight, others(m)*min(1, p.mostFromHabits/math.Abs(sum)))
	}
}

func (p *pass) leaning(e *example, question int, weights []float64) float64 {
	points := p.evidence(e, question)
	p.terms(e, question, weights, func(weight int32, factor float64) { points += factor * weights[weight] })
	return points
}

// pointsPerLogit sets the scale: this many points multiply the odds by e.
const pointsPerLogit = 20

// backward adds to gradient that of the loss, which is -log(castsAllowance + the likelihood of the right answer).
func (p *pass) backward(weights, gradient []float64) {
	p.slopes = zeroed(p.slopes, p.nodes)
	for _, e := range p.examples {
		for question, yes := range [2]class{signed, pointer} {
			if e.share == 0 || question == signQuestion && e.want.class() == pointer || question == addressQuestion && !e.word {
				continue
			}
			direction := -1.0
			if e.want.class() == yes {
				direction = 1
			}
			right := 1 / (1 + math.Exp(-direction*p.leaning(e, question, weights)/pointsPerLogit))
			slope := -direction * right * (1 - right) / (right + castsAllowance) * e.share / pointsPerLogit
			p.slopes[e.nodes[question]] += slope
			p.terms(e, question, weights, func(weight int32, factor float64) { gradient[weight] += slope * factor })
		}
	}
	total := zeroed(p.dampings[0], p.nodes) // the slope of each node's own points, over all rounds
	for r := p.rounds; r > 0; r-- {
		for i, slope := range p.slopes {
			total[i] += slope
			p.slopes[i] *= p.dampings[r][i]
		}
		p.earlier = zeroed(p.earlier, p.nodes)
		for _, e := range p.edges {
			if slope := p.slopes[e.to]; slope != 0 {
				gradient[e.weight] += slope * p.beliefs[r-1][e.from]
				p.earlier[e.from] += slope * weights[e.weight]
			}
		}
		for i, score := range p.scores[r-1] {
			spread := p.halfBelief + math.Abs(score)
			p.earlier[i] *= p.halfBelief / (spread * spread)
		}
		p.slopes, p.earlier = p.earlier, p.slopes
	}
	for _, t := range p.own {
		gradient[t.weight] += (total[t.node] + p.slopes[t.node]) * t.factor
	}
}
