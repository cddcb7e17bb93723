package main

import (
	"fmt"
	"os"
	"strings"
)

// A class is a kind of type, as tools/truth.cpp names it. Answers add the vague ones.
type class string

const (
	signed   class = "signed"
	unsigned class = "unsigned"
	integer  class = "integer" // the source, or the answer, does not choose a sign
	float    class = "float"
	pointer  class = "pointer"
	record   class = "struct"
	function class = "function"
	void     class = "void"
	bitField class = "bits"
	generic  class = "generic"
)

func (c class) isInteger() bool { return c == signed || c == unsigned || c == integer }

// A cType is depth levels of pointer over a leaf.
type cType struct {
	depth  int
	leaf   class
	bytes  int    // of the leaf
	record string // which struct the leaf is
}

func (t cType) class() class {
	if t.depth > 0 {
		return pointer
	}
	return t.leaf
}

// pointerBytes is the size of a pointer in every case: tools/erase.cpp knows no other.
const pointerBytes = 8

func (t cType) size() int {
	if t.depth > 0 {
		return pointerBytes
	}
	return t.bytes
}

type slot struct{ function, name string }

type trueField struct {
	bytes int
	class class
	group int // notAccessed, or the same for all parts of one member
}

const notAccessed = -1

// A layout is the scalars of a struct, by offset.
type layout map[int][]trueField

type truth struct {
	slots   map[slot]cType
	layouts map[string]layout
}

func readTruth(path string) (truth, error) {
	text, err := os.ReadFile(path)
	t := truth{slots: map[slot]cType{}, layouts: map[string]layout{}}
	for line := range strings.Lines(string(text)) {
		var (
			s             slot
			c             cType
			f             trueField
			outer         class
			bytes, offset int
		)
		if strings.HasPrefix(line, "slot") {
			_, err = fmt.Sscanf(line, "slot %s %s %s %d %d %s %d %s", &s.function, &s.name, &outer, &bytes, &c.depth, &c.leaf, &c.bytes, &c.record)
			t.slots[s] = c
		} else {
			_, err = fmt.Sscanf(line, "field %s %d %d %s %d", &c.record, &offset, &f.bytes, &f.class, &f.group)
			if t.layouts[c.record] == nil {
				t.layouts[c.record] = layout{}
			}
			t.layouts[c.record][offset] = append(t.layouts[c.record][offset], f)
		}
		if err != nil {
			return t, fmt.Errorf("%s: %q: %w", path, line, err)
		}
	}
	return t, err
}
