package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc64"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An answer is a set of rows, as their number and a sum of their hashes that ignores order.
type answer struct {
	Rows   int    `json:"rows"`
	Digest uint64 `json:"digest,omitempty"`
	// strays counts the rows outside the trial's subsetOf.
	strays int
}

var crcTable = crc64.MakeTable(crc64.ECMA)

func (a *answer) add(row string) {
	hash := crc64.Checksum([]byte(row), crcTable)
	a.Rows, a.Digest = a.Rows+1, a.Digest+hash*(hash|1) // not linear, so swapped cells do not cancel
}

// A trial is a program to measure.
type trial struct {
	command []string
	before  func() error
	// read adds one line of the output to the answer.
	read func(a *answer, line string)
	// subsetOf, for a peer that answers only part of the question, holds the rows that it may print.
	subsetOf map[string]bool
	// findings makes exit status 1 a success.
	findings bool
}

func readRows(a *answer, line string) { a.add(line) }

// readCount reads output that is only the number of rows, perhaps after a name.
func readCount(a *answer, line string) {
	a.Rows, _ = strconv.Atoi(line[strings.LastIndexByte(line, '\t')+1:]) // anything else disagrees, as 0
}

// afterHeader skips the first line of each run.
func afterHeader(header string, read func(*answer, string)) func(*answer, string) {
	return func(a *answer, line string) {
		if !strings.HasPrefix(line, header) {
			read(a, line)
		}
	}
}

// A usage is what a run took.
type usage struct {
	Seconds   float64 `json:"seconds"`
	Megabytes int64   `json:"megabytes"`
}

var errTimeout = errors.New("timed out")

// measure runs a trial a few times, and returns its median time, its largest memory and its answer.
func (h *harness) measure(t trial) (usage, answer, error) {
	var runs []usage
	for len(runs) < max(h.repeats, 1) && (len(runs) == 0 || runs[0].Seconds < 20) {
		run, err := h.runOnce(t)
		if err != nil {
			return usage{}, answer{}, err
		}
		runs = append(runs, run)
	}
	slices.SortFunc(runs, func(a, b usage) int { return cmp.Compare(a.Seconds, b.Seconds) })
	result := runs[len(runs)/2]
	for _, run := range runs {
		result.Megabytes = max(result.Megabytes, run.Megabytes)
	}
	output, err := os.Open(h.path("output"))
	if err != nil {
		return usage{}, answer{}, err
	}
	defer output.Close()
	var found answer
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, 64<<20)
	for t.read != nil && lines.Scan() {
		t.read(&found, lines.Text())
		if t.subsetOf != nil && !t.subsetOf[lines.Text()] {
			found.strays++
		}
	}
	return result, found, lines.Err()
}

const measureFlag = "-measure"

// A job is what the harness asks of the small process that it starts for each run. A program that
// the harness started itself would report the harness's own peak memory.
type job struct {
	Output    string
	Timeout   time.Duration
	Megabytes uint64
}

type outcome struct {
	usage
	Status   int
	TimedOut bool
}

func (h *harness) runOnce(t trial) (usage, error) {
	if t.before != nil {
		if err := t.before(); err != nil {
			return usage{}, err
		}
	}
	self, err := os.Executable()
	if err != nil {
		return usage{}, err
	}
	request, _ := json.Marshal(job{h.path("output"), h.timeout, h.megabytes})
	var complaints strings.Builder
	command := exec.CommandContext(h.ctx, self, append([]string{measureFlag, string(request)}, t.command...)...)
	command.Stderr = &complaints
	reply, err := command.Output()
	var result outcome
	switch err = cmp.Or(err, json.Unmarshal(reply, &result)); {
	case err == nil && result.TimedOut:
		return usage{}, fmt.Errorf("%w after %v", errTimeout, h.timeout)
	case err == nil && result.Status != 0 && (result.Status != 1 || !t.findings):
		err = fmt.Errorf("exit status %d", result.Status)
	}
	if err != nil {
		return usage{}, fmt.Errorf("%w: %.300s", err, strings.TrimSpace(complaints.String()))
	}
	return result.usage, nil
}

func measureChild(request string, args []string) (status int) {
	var j job
	err := json.Unmarshal([]byte(request), &j)
	output, createErr := os.Create(j.Output)
	command := exec.Command(args[0], args[1:]...)
	command.Stdout, command.Stderr = output, os.Stderr
	began := time.Now()
	if err = cmp.Or(err, createErr, limitMemory(j.Megabytes), command.Start()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	timer := time.AfterFunc(j.Timeout, func() { _ = command.Process.Kill() })
	_ = command.Wait() // the state holds the status
	result := outcome{usage{time.Since(began).Seconds(), peakMegabytes(command.ProcessState)}, command.ProcessState.ExitCode(), !timer.Stop()}
	if json.NewEncoder(os.Stdout).Encode(result) != nil {
		return 1
	}
	return 0
}
