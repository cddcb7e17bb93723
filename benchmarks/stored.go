package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A database is the input of the stored workloads.
type database struct {
	*harness
	input   string
	extract []string // the command that fills it
	// The first function of the program, and that of the module that is edited.
	first, other string
	edited, text string // the path of a copy of that module, and its text
	edits        int
}

func (d *database) trial(header string, args ...string) trial {
	command := slices.Concat([]string{d.irlog}, args, []string{"--db", d.path("db")})
	if header == "" {
		return trial{command: command, read: readRows}
	}
	return trial{command: append(command, "--format", "tsv"), read: afterHeader(header, readRows), findings: args[0] == "check"}
}

// after makes each run of a trial find the results that extract and the earlier trials keep, and no others.
func (d *database) after(t trial, earlier ...trial) trial {
	var primed []string
	keptFiles := func() []string {
		files, _ := filepath.Glob(d.path("db", "kept", "*")) // the pattern is valid
		return files
	}
	t.before = func() (err error) {
		if primed != nil {
			for _, file := range slices.DeleteFunc(keptFiles(), func(file string) bool { return slices.Contains(primed, file) }) {
				err = cmp.Or(err, os.Remove(file))
			}
			return err
		}
		err = cmp.Or(os.RemoveAll(d.path("db", "kept")), d.runAll(append([]trial{{command: d.extract}}, earlier...)...))
		primed = append(keptFiles(), "")
		return err
	}
	return t
}

func (d *database) runAll(trials ...trial) error {
	for _, t := range trials {
		if _, err := d.runOnce(t); err != nil {
			return err
		}
	}
	return nil
}

// edit adds one more instruction to a function, which renumbers the rest of its module.
func (d *database) edit() error {
	d.edits++
	var added strings.Builder
	for i := range d.edits {
		fmt.Fprintf(&added, "\n  %%edit.%d = sdiv i32 %[1]d, 3", i)
	}
	return os.WriteFile(d.edited, []byte(strings.Replace(d.text, "\n  ret ", added.String()+"\n  ret ", 1)), 0o644)
}

func (h *harness) newDatabase(c corpus, files []string, n int) (*database, error) {
	d := &database{harness: h, input: fmt.Sprint("x", n), edited: h.path("edited.ll")}
	_, _, first, err := firstFunction(c.files)
	if err != nil {
		return nil, err
	}
	middle := len(c.files) / 2
	path, text, other, err := firstFunction(slices.Concat(c.files[middle:], c.files[:middle]))
	if err != nil {
		return nil, err
	}
	d.first, d.other, d.text = first, other, text
	d.extract = append([]string{h.irlog, "extract", "--db", h.path("db")}, files...)
	d.extract[slices.Index(d.extract, path)] = d.edited
	return d, cmp.Or(os.WriteFile(d.edited, []byte(text), 0o644), os.RemoveAll(h.path("db")))
}

func (h *harness) runStored(c corpus, files []string, n int) error {
	d, err := h.newDatabase(c, files, n)
	if err != nil {
		return err
	}
	record := func(workload string, t trial) { h.record(workload, d.input, "irlog", t) }
	extract, types, check := trial{command: d.extract}, d.trial("module\t", "types"), d.trial("check\t", "check", "--all")
	record("extract", trial{command: d.extract, before: func() error { return os.RemoveAll(h.path("db")) }})
	record("unchanged", d.after(extract))
	record("lookup", d.after(d.trial("module\t", "infer", "--function", d.first)))
	record("types", d.after(types))
	if n > 1 {
		return nil
	}
	record("types-again", d.after(d.trial("module\t", "types", "--function", d.first), types))
	record("annotate-again", d.after(d.trial("", "annotate", "--function", d.other), d.trial("", "annotate", "--function", d.first)))
	record("check", d.after(check))
	record("extract-edited", trial{command: d.extract, before: func() error { return cmp.Or(d.runAll(extract), d.edit()) }})
	edited := check
	edited.before = func() error { return cmp.Or(d.runAll(extract, check), d.edit(), d.runAll(extract)) }
	record("check-edited", edited)
	return nil
}

var definedFunction = regexp.MustCompile(`(?m)^define [^@\n]*@([-\w.$]+)\(`)

func firstFunction(files []string) (path, text, name string, err error) {
	for _, path := range files {
		text, err := os.ReadFile(path)
		if err != nil {
			return "", "", "", err
		}
		if match := definedFunction.FindSubmatch(text); match != nil {
			return path, string(text), string(match[1]), nil
		}
	}
	return "", "", "", fmt.Errorf("%s and the rest define no function", files[0])
}
