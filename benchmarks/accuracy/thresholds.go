package main

import "slices"

// highestThreshold ends the search for a threshold.
const highestThreshold = 80

// gains are what definite answers gain at each threshold.
type gains [highestThreshold + 1]float64

// chooseThresholds gives each class the thresholds at which its definite answers gain most.
func chooseThresholds(networks []*network, table *weightTable, weights []float64) {
	byClass := map[string]*[2]gains{"/signed": {}, "/unsigned": {}, "/pointer": {}, "/number": {}}
	var p pass
	for _, n := range networks {
		p.forward(n, weights)
		for _, e := range n.examples {
			column := 1
			if e.isSlot() {
				column = 0
			}
			for name, columns := range byClass {
				question, direction := questions[name], directions[name]
				evidence := p.evidence(e, question) * direction
				if !e.asks(question) || evidence < n.leastEvidence || evidence >= n.ampleEvidence {
					continue // no threshold bears on it
				}
				worth := e.share
				if e.direction(question) != direction {
					worth *= -costOfWrong
				}
				for threshold := range min(highestThreshold, int(p.leaning(e, question, weights)*direction)) {
					columns[column][threshold+1] += worth
				}
			}
		}
	}
	for _, r := range table.rows {
		if r.table != "sure_from" {
			continue
		}
		columns := byClass[r.name]
		for column, gain := range columns {
			if gain == (gains{}) {
				gain = columns[0] // only slots show what is a pointer
			}
			weights[r.first+column] = float64(1 + slices.Index(gain[1:], slices.Max(gain[1:])))
		}
	}
}
