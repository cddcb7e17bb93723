package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/input"
)

// An identity is what stays the same of a finding when lines move.
type identity struct {
	Check    string `json:"check"`
	Module   string `json:"module"`
	Function string `json:"function"`
	Message  string `json:"message"`
}

// An entry is a line of a baseline. The rows of --format json are entries too.
type entry struct {
	identity
	Location string `json:"location"`
}

func entryOf(f Finding) entry {
	valid := printable.UTF8
	return entry{identity{valid(f.Check), valid(f.Module), valid(f.Function), valid(f.Message)}, valid(f.Location())}
}

// A Baseline is a set of known findings. Each of its entries hides one finding.
type Baseline struct{ entries []entry }

// ReadBaseline reads a file of JSON lines.
func ReadBaseline(path string) (Baseline, error) {
	text, err := input.ReadText(path)
	if err != nil {
		return Baseline{}, err
	}
	var baseline Baseline
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var e entry
		if err := json.Unmarshal([]byte(line), &e); err != nil || e.Check == "" || e.Module == "" {
			return Baseline{}, fmt.Errorf("%s:%d: a baseline has one JSON object a line, with check, module, function and message; "+
				"--write-baseline makes one", path, i+1)
		}
		baseline.entries = append(baseline.entries, e)
	}
	return baseline, nil
}

// BaselineText returns the baseline that hides the findings.
func BaselineText(findings []Finding) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, f := range findings {
		if err := encoder.Encode(entryOf(f)); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// Fresh returns the findings that the baseline does not hide. Of several that are alike, those that
// have not moved are hidden first, so that the new one is the one reported.
func (b Baseline) Fresh(findings []Finding) []Finding {
	inPlace, alike := map[entry]int{}, map[identity]int{}
	for _, e := range b.entries {
		inPlace[e]++
		alike[e.identity]++
	}
	var moved, fresh []Finding
	for _, f := range findings {
		if e := entryOf(f); inPlace[e] > 0 {
			inPlace[e]--
			alike[e.identity]--
		} else {
			moved = append(moved, f)
		}
	}
	for _, f := range moved {
		if e := entryOf(f); alike[e.identity] > 0 {
			alike[e.identity]--
		} else {
			fresh = append(fresh, f)
		}
	}
	return fresh
}
