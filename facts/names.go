package facts

import (
	"sort"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"
)

// Blocks that hold no relation have names that no predicate can have.
const (
	// Listing is the block that holds the text given to [Builder.Quote].
	Listing    = "#listing"
	namesBlock = "#names"
)

const unnumbered = -1

// A nameRun names consecutive entities of one module.
type nameRun struct {
	first, count int
	ordinal      int // of the first entity, or unnumbered
	prefix       string
}

// The block of names is the number of runs, and then each run.
func appendNameRun(data []byte, run nameRun) []byte {
	return appendText(appendNumber(appendNumber(data, run.count), run.ordinal+1), run.prefix)
}

func (r *wireReader) nameRun(first int) nameRun {
	return nameRun{first: first, count: r.number(), ordinal: r.number() - 1, prefix: r.text()}
}

// A nameIndex is a block of names, and where each run starts. A program holds one for each module that it has named a part of.
type nameIndex struct {
	data   string
	starts []runStart
}

type runStart struct{ entity, offset uint32 }

func decodeNames(data string, entities int) (*nameIndex, error) {
	r := wireReader{data: data}
	x, next := &nameIndex{data: data, starts: make([]runStart, r.count())}, 1
	for i := range x.starts {
		x.starts[i] = runStart{uint32(next), uint32(len(data) - len(r.data))}
		run := r.nameRun(next)
		if next += run.count; run.ordinal == unnumbered && run.count != 1 {
			r.fail()
		}
	}
	if next != entities {
		r.fail()
	}
	return x, r.finish()
}

func (x *nameIndex) run(start runStart) nameRun {
	r := wireReader{data: x.data[start.offset:]}
	return r.nameRun(int(start.entity))
}

func (x *nameIndex) runs(yield func(nameRun) bool) {
	for _, start := range x.starts {
		if !yield(x.run(start)) {
			return
		}
	}
}

func (x *nameIndex) name(id int) string {
	run := x.run(x.starts[sort.Search(len(x.starts), func(i int) bool { return int(x.starts[i].entity) > id })-1])
	if run.ordinal == unnumbered {
		return run.prefix
	}
	return run.prefix + strconv.Itoa(run.ordinal+id-run.first)
}

func (run nameRun) lookup(name string) (id int, found bool) {
	rest, found := strings.CutPrefix(name, run.prefix)
	if !found || run.ordinal == unnumbered {
		return run.first, found && rest == ""
	}
	n, err := strconv.Atoi(rest)
	return run.first + n - run.ordinal, err == nil && strconv.Itoa(n) == rest && n >= run.ordinal && n-run.ordinal < run.count
}

// A Line is the text that defines one entity: a function's header, a label or an instruction.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Line struct {
	Entity Value
	Text   string
}

// Snappy expands by less than this, which bounds what a listing can make its reader allocate.
const greatestExpansion = 32

// encodeListing reuses the space of buffer.
func encodeListing(buffer, listing []byte) []byte {
	return s2.EncodeSnappy(buffer[:cap(buffer)], listing)
}

func decodeListing(packed string, first Value, entities int) ([]Line, error) {
	compressed := []byte(packed)
	if size, err := s2.DecodedLen(compressed); err != nil || size > greatestExpansion*len(packed) {
		return nil, ErrDamaged
	}
	data, err := s2.Decode(nil, compressed)
	if err != nil {
		return nil, ErrDamaged
	}
	var lines []Line
	r := wireReader{data: string(data)}
	for len(r.data) > 0 {
		lines = append(lines, Line{Entity: first + Value(r.atMost(entities-1)), Text: r.text()})
	}
	return lines, r.finish()
}
