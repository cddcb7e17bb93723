package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

type answerField struct {
	offset int
	cType
}

// answers are irlog's types for one input, with or without --guess.
type answers struct {
	slots  map[slot]cType
	fields map[string][]answerField
}

var (
	primitiveSpelling = regexp.MustCompile(`^(u?int|float|number|generic|pointer_or_number)(\d+)_t$`)
	primitiveClasses  = map[string]class{
		"int": signed, "uint": unsigned, "float": float, "number": integer, "generic": generic, "pointer_or_number": generic,
	}
)

// parseType reads a spelling. An array counts as its first element.
func parseType(spelling string) cType {
	t := cType{depth: strings.Count(spelling, "*")}
	name := strings.TrimPrefix(spelling, "const ")
	if end := strings.IndexAny(name, " ["); end >= 0 {
		name = name[:end]
	}
	switch match := primitiveSpelling.FindStringSubmatch(name); {
	case match != nil:
		bits, _ := strconv.Atoi(match[2])
		t.leaf, t.bytes = primitiveClasses[match[1]], bits/8
	case name == "void":
		t.leaf = void
	case strings.HasPrefix(name, "function_"):
		t.leaf = function
	default:
		t.leaf, t.record = record, name
	}
	return t
}

// rows runs irlog and returns the cells of each row below the header.
func rows(irlog string, arguments ...string) ([][]string, error) {
	command := exec.Command(irlog, append(arguments, "--format", "tsv")...)
	command.Stderr = os.Stderr
	text, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	var all [][]string
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		all = append(all, strings.Split(line, "\t"))
	}
	return all, nil
}

func ask(irlog, input string, guess, withFields bool) (answers, error) {
	a := answers{slots: map[slot]cType{}, fields: map[string][]answerField{}}
	table, err := rows(irlog, "types", input, fmt.Sprint("--guess=", guess))
	for _, row := range table {
		a.slots[slot{row[1], row[2]}] = parseType(row[3])
	}
	if err != nil || !withFields {
		return a, err
	}
	table, err = rows(irlog, "query", "guessed_field(S, Offset, T)", input)
	for _, row := range table {
		offset, _ := strconv.Atoi(row[1])
		a.fields[row[0]] = append(a.fields[row[0]], answerField{offset, parseType(row[2])})
	}
	return a, err
}

// behind returns the fields that an answer claims behind a pointer. A scalar is one field at offset 0.
func (a answers) behind(t cType) []answerField {
	t.depth--
	switch {
	case t.depth < 0, t.class() == void, t.class() == function:
		return nil
	case t.class() == record:
		return a.fields[t.record]
	}
	return []answerField{{0, t}}
}
