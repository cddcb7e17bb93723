package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A ruleFile is a workload. Those use only what all the engines write alike: positive atoms over
// variables, numbers and strings, with each rule on one line.
type ruleFile struct {
	inputs  []atom
	clauses [][]atom // the head, then the premises
}

type atom struct {
	name string
	args []string
}

func (a atom) String() string { return a.name + "(" + strings.Join(a.args, ", ") + ")" }

var atomPattern = regexp.MustCompile(`(\w+)\(([^)]*)\)`)

func parseRules(text string) (file ruleFile) {
	for line := range strings.Lines(text) {
		var atoms []atom
		for _, match := range atomPattern.FindAllStringSubmatch(line, -1) {
			atoms = append(atoms, atom{match[1], strings.Split(match[2], ", ")})
		}
		switch {
		case strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "Decl "):
			file.inputs = append(file.inputs, atoms...)
		case strings.Contains(line, ":-"):
			file.clauses = append(file.clauses, atoms)
		default:
			file.clauses = slices.AppendSeq(file.clauses, slices.Chunk(atoms, 1))
		}
	}
	return file
}

func clauseText(atoms []atom) string {
	text, separator := atoms[0].String(), " :- "
	for _, premise := range atoms[1:] {
		text, separator = text+separator+premise.String(), ", "
	}
	return text + ".\n"
}

func (f ruleFile) rules() (text string) {
	for _, clause := range f.clauses {
		text += clauseText(clause)
	}
	return text
}

// reversed returns the workload in Mangle, with the premises of each rule back to front.
func (f ruleFile) reversed() (text string) {
	for _, input := range f.inputs {
		text += "Decl " + input.String() + ".\n"
	}
	for _, clause := range f.clauses {
		clause = slices.Clone(clause)
		slices.Reverse(clause[1:])
		text += clauseText(clause)
	}
	return text
}

// holdsText reports whether an argument is a string, by the naming that the workloads keep to.
func holdsText(arg string) bool {
	return arg[0] == '"' || slices.Contains([]string{"Opcode", "Op", "Kind", "K"}, arg)
}

func (f ruleFile) souffle(w workload) (text string) {
	declared := map[string]bool{}
	declare := func(a atom) {
		var columns []string
		for i, arg := range a.args {
			columns = append(columns, fmt.Sprintf("c%d: %s", i, map[bool]string{true: "symbol", false: "number"}[holdsText(arg)]))
		}
		if !declared[a.name] {
			declared[a.name], text = true, text+".decl "+atom{a.name, columns}.String()+"\n"
		}
	}
	for _, input := range f.inputs {
		declare(input)
		text += ".input " + input.name + "\n"
	}
	for _, clause := range f.clauses {
		declare(clause[0])
	}
	if w.counted {
		return text + f.rules() + ".printsize " + w.goal + "\n"
	}
	return text + f.rules() + ".output " + w.goal + "(IO=file, filename=\"/dev/stdout\")\n"
}

func (f ruleFile) writeGringo(path, folder string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	fmt.Fprint(out, f.rules())
	for _, input := range f.inputs {
		rows, err := os.ReadFile(filepath.Join(folder, input.name+".facts"))
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(rows)) {
			cells := strings.Fields(line)
			for i, arg := range input.args {
				if holdsText(arg) {
					cells[i] = `"` + cells[i] + `"`
				}
			}
			fmt.Fprint(out, clauseText([]atom{{input.name, cells}}))
		}
	}
	return cmp.Or(out.Flush(), file.Close())
}
