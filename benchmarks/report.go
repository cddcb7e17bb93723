package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"

	"github.com/irlog/irlog/internal/cli/output"
)

// A result is one program on one workload and input.
type result struct {
	Workload string `json:"workload"`
	Input    string `json:"input"` // x1, x3, ... or small
	Program  string `json:"program"`
	usage
	answer
	// Ratio is the time over irlog's on the same input; Growth, over the same program's on x1.
	Ratio  float64 `json:"ratio,omitempty"`
	Growth float64 `json:"growth,omitempty"`
	Agrees *bool   `json:"agrees,omitempty"`
	Fault  string  `json:"fault,omitempty"`
}

type report struct {
	Corpus  string            `json:"corpus"`
	Modules int               `json:"modules"`
	Machine string            `json:"machine"`
	Results []result          `json:"results"`
	Skipped map[string]string `json:"skipped"`
}

func (r *report) skip(peer, reason string) {
	if r.Skipped == nil {
		r.Skipped = map[string]string{}
	}
	r.Skipped[peer] = reason
}

func (r *report) find(workload, input, program string) *result {
	i := slices.IndexFunc(r.Results, func(x result) bool {
		return x.Workload == workload && x.Input == input && x.Program == program && x.Fault == ""
	})
	if i < 0 {
		return nil
	}
	return &r.Results[i]
}

// record measures a trial, and compares it with irlog's on the same input, which comes first.
func (h *harness) record(workload, input, program string, t trial) {
	if !slices.Contains(h.only, workload) || h.ctx.Err() != nil {
		return
	}
	fmt.Fprintf(os.Stderr, "%s, %s, %s\n", workload, input, program)
	x := result{Workload: workload, Input: input, Program: program}
	var err error
	if x.usage, x.answer, err = h.measure(t); err != nil {
		x.Fault = err.Error()
	}
	if ours := h.report.find(workload, input, "irlog"); ours != nil && err == nil {
		x.Ratio, x.Agrees = x.Seconds/ours.Seconds, new(x.answer == ours.answer || t.subsetOf != nil && x.Rows > 0 && x.strays == 0)
	}
	if once := h.report.find(workload, "x1", program); once != nil && input[0] == 'x' && err == nil {
		x.Growth = x.Seconds / once.Seconds
	}
	h.report.Results = append(h.report.Results, x)
}

func figure(x float64, digits int) string {
	if x == 0 {
		return ""
	}
	return strconv.FormatFloat(x, 'f', digits, 64)
}

// write prints the table and saves the JSON. It fails if two answers differ, or if irlog failed.
func (r *report) write(out io.Writer, jsonPath string) error {
	r.Machine = fmt.Sprintf("%s/%s, %d cores", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Fprintf(out, "%s, %d modules; %s\n\n", r.Corpus, r.Modules, r.Machine)
	slices.SortStableFunc(r.Results, func(a, b result) int { return cmp.Compare(a.Workload, b.Workload) })
	var faults []error
	rows := output.NewWriter(out, output.Table, "workload", "input", "program", "seconds", "MB", "x irlog", "x one copy", "rows", "answer")
	for _, x := range r.Results {
		verdict := x.Fault
		if x.Agrees != nil {
			verdict = map[bool]string{true: "agrees", false: "DIFFERS"}[*x.Agrees]
		}
		if verdict == "DIFFERS" || x.Fault != "" && x.Program == "irlog" {
			faults = append(faults, fmt.Errorf("%s, %s, %s: %s", x.Workload, x.Input, x.Program, verdict))
		}
		rows.Row(x.Workload, x.Input, x.Program, figure(x.Seconds, 2), figure(float64(x.Megabytes), 0),
			figure(x.Ratio, 2), figure(x.Growth, 1), figure(float64(x.Rows), 0), verdict)
	}
	faults = append(faults, rows.Close())
	for _, peer := range slices.Sorted(maps.Keys(r.Skipped)) {
		fmt.Fprintf(out, "skipped %s: %s\n", peer, r.Skipped[peer])
	}
	data, err := json.MarshalIndent(r, "", "  ")
	return errors.Join(append(faults, err, os.WriteFile(jsonPath, append(data, '\n'), 0o644))...)
}
