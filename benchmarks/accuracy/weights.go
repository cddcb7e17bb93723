package main

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// weightsFile is where the weights lie among the built-in rules.
const weightsFile = "recover/weights.mg"

// statedOutright is the weight of a declaration, which is not fitted.
const statedOutright = 900

// levels are the columns of evidence_table.
var levels = []string{"/plain", "/optimised", "/erased", "/machine", "/plain_machine"}

// A row is one fact of the weights file. Its numbers are values[first:first+count].
type row struct {
	table, name, class string // evidence_table, /sign_test, /signed; class may be a question, or empty
	first, count       int
}

// A weightTable is the text of the weights file, and where its numbers stand.
type weightTable struct {
	text   string
	rows   []row
	values []float64
	spans  [][2]int
}

var (
	rowPattern    = regexp.MustCompile(`(?m)^(\w+)\((/\w+),(?: *(/\w+),)?((?: +-?\d+,)+) "`)
	numberPattern = regexp.MustCompile(` {1,3}(-?\d+)`)
)

func parseWeights(text string) *weightTable {
	w := &weightTable{text: text}
	for _, at := range rowPattern.FindAllStringSubmatchIndex(text, -1) {
		r := row{table: text[at[2]:at[3]], name: text[at[4]:at[5]], first: len(w.values)}
		if at[6] >= 0 {
			r.class = text[at[6]:at[7]]
		}
		for _, number := range numberPattern.FindAllStringSubmatchIndex(text[at[8]:at[9]], -1) {
			value, _ := strconv.ParseFloat(text[at[8]+number[2]:at[8]+number[3]], 64)
			w.values, w.spans = append(w.values, value), append(w.spans, [2]int{at[8] + number[0], at[8] + number[1]})
			r.count++
		}
		w.rows = append(w.rows, r)
	}
	return w
}

// with returns the file's text with other values, in the same columns.
func (w *weightTable) with(values []float64) string {
	var text []byte
	end := 0
	for i, span := range w.spans {
		text = fmt.Appendf(append(text, w.text[end:span[0]]...), " %*d", span[1]-span[0]-1, int(math.Round(values[i])))
		end = span[1]
	}
	return string(text) + w.text[end:]
}
