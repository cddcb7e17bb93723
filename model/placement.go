package model

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

// checkPlacement warns of what rev.ng rejects but typing does not depend on.
func checkPlacement(f *faults, m *Model) {
	segments := slices.Clone(m.segments)
	slices.SortStableFunc(segments, func(a, b *segment) int { return cmp.Compare(a.start.number, b.start.number) })
	for i, s := range segments {
		checkSegment(f, m, s)
		if i > 0 && s.start.number-segments[i-1].start.number < segments[i-1].size {
			f.warn(s.at, "the segment at %s overlaps the one on line %d", s.start, segments[i-1].at.line)
		}
	}
	for _, fn := range m.functions {
		if fn.entry.valid() {
			checkEntry(f, fn, segments)
		}
	}
	checkNames(f, m)
}

func checkSegment(f *faults, m *Model, s *segment) {
	if !s.start.valid() || s.start.isCode() {
		f.warn(s.at, "a segment's StartAddress should be of kind Generic32 or Generic64")
	}
	if s.size == 0 || s.size < s.fileSize {
		f.warn(s.at, "a segment's VirtualSize should be above 0 and at least its FileSize")
	}
	if s.typ == nil {
		return
	}
	d := m.byReference[m.core(s.typ).target]
	if d == nil || d.kind != structKind || d.size != s.size {
		f.warn(s.typ.at, "the segment's Type should be a struct of its VirtualSize, %d", s.size)
		return
	}
	if (&record{faults: &faults{}, pairs: slices.Clone(d.rest)}).flag("CanContainCode") != s.executable {
		f.warn(s.typ.at, "CanContainCode of %s should equal the segment's IsExecutable", d.displayName())
	}
}

func checkEntry(f *faults, fn *function, sorted []*segment) {
	if !fn.entry.isCode() {
		f.warn(fn.at, "the Entry %s is not a code address", fn.entry)
		return
	}
	i := sort.Search(len(sorted), func(i int) bool { return sorted[i].start.number > fn.entry.number }) - 1
	if len(sorted) == 0 { // the binary itself says where its code is
		return
	}
	if i < 0 || !sorted[i].executable || fn.entry.number-sorted[i].start.number >= sorted[i].fileSize {
		f.warn(fn.at, "the Entry %s is not in the file-backed part of an executable segment", fn.entry)
	}
}

// checkNames gives one warning for all clashes: C and C++ allow them, so debug info is full of them.
func checkNames(f *faults, m *Model) {
	var first fault
	clashes, global := 0, map[string]place{}
	claim := func(scope map[string]place, name string, at place) {
		if other := cmp.Or(scope[name], global[name]); other != (place{}) {
			if clashes++; clashes == 1 {
				first = fault{at, fmt.Sprintf("the name %q is also used on line %d", name, other.line)}
			}
		} else if name != "" {
			scope[name] = at
		}
	}
	for _, fn := range slices.Concat(m.functions, m.imports) {
		claim(global, fn.name, fn.at)
	}
	for _, s := range m.segments {
		claim(global, s.name, s.at)
	}
	for _, d := range m.definitions {
		claim(global, d.name, d.at)
		for i := 0; d.kind == enumKind && i < len(d.members); i++ {
			claim(global, d.members[i].name, d.members[i].at)
		}
	}
	for _, d := range m.definitions {
		for _, members := range [][]*member{d.members, d.returnValues} {
			siblings := map[string]place{}
			for i := 0; d.kind != enumKind && i < len(members); i++ {
				claim(siblings, members[i].name, members[i].at)
			}
		}
	}
	if clashes == 1 {
		f.warn(first.at, "%s", first.cause)
	} else if clashes > 1 {
		f.warn(first.at, "%s; %d names clash in all", first.cause, clashes)
	}
}
