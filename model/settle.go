package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
)

// Placeholders lie far from where a linker puts code, so that none is taken for a function of a binary.
const (
	placeholders32, placeholders64 = 0x7f00_0000, 0x7f00_0000_0000
	placeholderStep                = 16
)

// settle gives the model what rev.ng demands and typing does not: an architecture, an entry in an
// executable segment for each function, and names that do not clash.
func (c *converter) settle() {
	c.settleArchitecture()
	c.coverEntries()
	c.placeFunctions()
	c.separateNames()
}

func (c *converter) settleArchitecture() {
	for _, d := range c.definitions {
		if c.architecture == "" && d.kind == cabiKind {
			c.architecture = architectureOfABI(d.abi)
		} else if c.architecture == "" && d.kind == rawKind {
			c.architecture = d.architecture
		}
	}
}

func (c *converter) addCode(start, size uint64, comment string) {
	s := &segment{start: address{number: start, kind: fmt.Sprint("Generic", 8*c.pointerSize)}, size: size, fileSize: size, executable: true}
	var rest mapping
	rest.flag("IsReadable", true)
	rest.quoted("Comment", comment)
	s.rest = extras(rest)
	c.segments = append(c.segments, s)
}

// coverEntries adds a segment for functions that have addresses, if the model describes no memory.
func (c *converter) coverEntries() {
	var entries []uint64
	for _, f := range c.functions {
		if f.entry.valid() {
			entries = append(entries, f.entry.number)
		}
	}
	if len(c.segments) == 0 && len(entries) > 0 {
		c.addCode(slices.Min(entries), slices.Max(entries)-slices.Min(entries)+1, "From the first function's entry to the last one's.")
	}
}

// placeFunctions gives an address to each function that has none, as in compiled IR. They still link by name.
func (c *converter) placeFunctions() {
	first := uint64(placeholders64)
	if c.pointerSize == 4 {
		first = placeholders32
	}
	for _, s := range c.segments {
		first = max(first, (s.start.number+s.size+placeholderStep-1)/placeholderStep*placeholderStep)
	}
	next := first
	for _, f := range c.functions {
		if !f.entry.valid() && f.name != "" {
			c.architecture = cmp.Or(c.architecture, architectureOfABI(c.abi))
			f.entry = address{number: next, kind: "Code_" + c.architecture}
			next += placeholderStep
		}
	}
	if next > first {
		c.addCode(first, next-first, "Placeholders for functions whose addresses the input does not give.")
	}
}

var clashSuffix = regexp.MustCompile(`__\d+$`)

// separateNames adds a suffix to a name that another has, in the one namespace that rev.ng has for
// functions, types and enum entries, or to a member's that is also in it. Symbols keep their names,
// and a clash within the model file is left to its author.
func (c *converter) separateNames() {
	global, added := map[string]bool{}, map[string]bool{}
	for _, f := range slices.Concat(c.functions, c.imports) {
		global[f.name], added[f.name] = true, f.at == place{}
	}
	for _, s := range c.segments {
		global[s.name] = true
	}
	lastSuffix := map[string]int{}
	claim := func(scope map[string]bool, name *string, isNew bool) {
		if *name == "" {
			return
		}
		for base := *name; (global[*name] || scope[*name]) && (isNew || added[base]); {
			lastSuffix[base]++
			*name = fmt.Sprint(base, "__", lastSuffix[base]+1)
		}
		scope[*name] = true
	}
	for _, isNew := range []bool{false, true} {
		for _, d := range c.definitions {
			if isNew != (d.at == place{}) {
				continue
			}
			names := []*string{&d.name}
			for i := 0; d.kind == enumKind && i < len(d.members); i++ {
				names = append(names, &d.members[i].name)
			}
			for _, name := range names {
				claim(global, name, isNew)
				added[*name] = added[*name] || isNew
			}
		}
	}
	for _, d := range c.definitions {
		for _, members := range [][]*member{d.members, d.returnValues} {
			siblings := map[string]bool{}
			clear(lastSuffix)
			for i := 0; d.kind != enumKind && i < len(members); i++ {
				claim(siblings, &members[i].name, d.at == place{})
			}
		}
	}
}
