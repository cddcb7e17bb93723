package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// The settings of the fit.
const (
	epochs       = 8
	casesPerStep = 8
	firstStep    = 6.0 // points
	// A class counts as its size to this power, so rare ones matter and common ones still lead. So does a program.
	classPower, programPower = 0.3, 0.5
	// Machine code keeps less evidence of the rare classes, so favouring them costs more of the common ones.
	strippedClassPower = 0.5
	// How hard a weight is pulled to the mean of its row, and to where it started.
	pullToRow, pullToStart = 4e-6, 1e-6
	// A wrong definite answer costs as much as this many right ones gain.
	costOfWrong = 5.0
	// A cast can make all evidence point the wrong way. This bounds what one such slot costs.
	castsAllowance = 0.1
)

// proofs are the kinds of evidence that, but for a cast or a slip, only one class shows.
var proofs = strings.Fields(`/signed_division /arithmetic_shift /arithmetic_shifted /signed_comparison /sign_test /sign_extension
	/narrow_sign_extension /signed_operation /no_signed_wrap /unsigned_division /mixed_division /logical_shift /logical_shifted
	/unsigned_comparison /zero_extension /narrow_zero_extension /unsigned_operation
	/signed_prototype /unsigned_prototype /character /signed_element /unsigned_element /negative_constant /signed_format /unsigned_format
	/dereferenced /address_of /pointer_prototype /number_prototype /computed_number /used_as_number`)

// unfitted rows keep their weights. The truth has no slot of plain char, no 32-bit pointer and no field of words.
var unfitted = []string{"/byte_slot", "/narrow_word", "/holds_struct"}

// startingWeight owes nothing to the weights in the file, which a program that is left out has had a part in.
func startingWeight(r row) float64 {
	switch proof := slices.Contains(proofs, r.name); {
	case r.table == "link_table":
		return 35
	case r.table == "habit_table":
		return 20
	case r.table != "evidence_table":
		return 0
	case questions[r.class] == addressQuestion && proof:
		return 100
	case questions[r.class] == addressQuestion:
		return 30
	case proof:
		return 50
	}
	return 10
}

func className(c cType) string { return fmt.Sprint(c.class(), 8*c.size()) }

// shareOut gives an equal part of the loss to the slots of each form, and one to variables and fields. Those are
// not balanced by class: what matters of them is how many values come out right.
func shareOut(networks []*network) {
	type key struct {
		form           form
		class, program string
	}
	each := func(visit func(e *example, class, ofProgram key)) {
		for _, n := range networks {
			for _, e := range n.examples {
				if isDefinite(e.want.class()) {
					class := key{n.form, className(e.want), ""}
					if !e.isSlot() {
						class = key{form: "variables"}
					}
					visit(e, class, key{class.form, class.class, n.program})
				}
			}
		}
	}
	counts, sums, totals := map[key]float64{}, map[key]float64{}, map[form]float64{}
	each(func(_ *example, class, ofProgram key) { counts[class]++; counts[ofProgram]++ })
	each(func(e *example, class, ofProgram key) {
		e.share = math.Pow(counts[ofProgram], programPower-1)
		sums[class] += e.share
	})
	each(func(e *example, class, _ key) {
		power := classPower
		if class.form == stripped {
			power = strippedClassPower
		}
		e.share *= math.Pow(counts[class], power) * min(1, counts[class]/(5*leastMembers)) / sums[class]
		totals[class.form] += e.share
	})
	each(func(e *example, class, _ key) { e.share /= totals[class.form] })
}

// fit chooses the weights by Adam's stochastic descent, and then the thresholds.
func fit(networks []*network, table *weightTable) []float64 {
	shareOut(networks)
	start := slices.Clone(table.values)
	fitted := func(r row) bool { return table.values[r.first] != statedOutright && !slices.Contains(unfitted, r.name) }
	for _, r := range table.rows {
		for i := r.first; i < r.first+r.count; i++ {
			if fitted(r) {
				start[i] = startingWeight(r)
			}
		}
	}
	var (
		weights, gradient = slices.Clone(start), make([]float64, len(start))
		descent           = make([]adam, len(start))
		random            = rand.New(rand.NewPCG(1, 1))
		order             = slices.Clone(networks)
		steps, step       = float64(epochs * ((len(order) + casesPerStep - 1) / casesPerStep)), 0.0
		p                 pass
	)
	for range epochs {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for batch := range slices.Chunk(order, casesPerStep) {
			clear(gradient)
			for _, n := range batch {
				p.forward(n, weights)
				p.backward(weights, gradient)
			}
			step++
			for _, r := range table.rows {
				mean := 0.0
				for _, weight := range weights[r.first : r.first+r.count] {
					mean += weight / float64(r.count)
				}
				for i := r.first; i < r.first+r.count && fitted(r); i++ {
					slope := gradient[i]*float64(len(order))/casesPerStep + pullToStart*(weights[i]-start[i])
					if r.table == "evidence_table" {
						slope += pullToRow * (weights[i] - mean)
					}
					// Nothing may speak against the class that it is named for.
					weights[i] = max(1, weights[i]-firstStep*(1-step/steps)*descent[i].direction(slope, step))
				}
			}
		}
	}
	for i := range weights {
		weights[i] = math.Round(weights[i])
	}
	chooseThresholds(networks, table, weights)
	return weights
}

// adam holds the running means of one weight's slope and of its square.
type adam struct{ momentum, energy float64 }

func (a *adam) direction(slope, step float64) float64 {
	a.momentum += 0.1 * (slope - a.momentum)
	a.energy += 0.01 * (slope*slope - a.energy)
	return a.momentum / (1 - math.Pow(0.9, step)) / (math.Sqrt(a.energy/(1-math.Pow(0.99, step))) + 1e-12)
}
