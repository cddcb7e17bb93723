package main

import (
	"math"
	"slices"
)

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
		for question := range e.nodes {
			if !e.asks(question) {
				continue
			}
			direction := e.direction(question)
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
