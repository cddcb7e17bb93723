package term

import (
	"errors"
	"fmt"
	"sync"

	"github.com/irlog/irlog/facts"
)

// Values share their parts, so a small rule can build one that takes for ever to print. The limits on
// time and memory cannot interrupt the work on one value, so each value has limits of its own.
const (
	maxBytes  = 4 * MaxText // written out, counting partBytes for each part
	maxDepth  = 50_000
	partBytes = 16

	// MaxParts is the most parts that a value can have.
	MaxParts = maxBytes / partBytes
)

var (
	errLarge = errors.New("its result would be too large to write out; does a recursion keep growing it?")
	errDeep  = fmt.Errorf("its result would be nested more than %d deep; does a recursion keep growing it?", maxDepth)
)

type extent struct{ bytes, depth int }

// Extents remembers the sizes of large values, so that measuring a new one reads only its top.
type Extents struct{ known sync.Map }

func (t Terms) extent(v facts.Value) extent {
	c := t.Get(v)
	e := extent{bytes: partBytes + len(c.Text)}
	if len(c.Parts) == 0 {
		return e
	}
	if known, found := t.Extents.known.Load(v); found {
		return known.(extent)
	}
	for _, part := range c.Parts {
		inner := t.extent(part)
		e.bytes, e.depth = e.bytes+inner.bytes, max(e.depth, inner.depth+1)
	}
	if e.bytes > 64*partBytes {
		t.Extents.known.Store(v, e)
	}
	return e
}

// bounded makes a function fail if its result is beyond the limits.
func (t Terms) bounded(name string, function Function) Function {
	return func(args []facts.Value) (facts.Value, error) {
		result, err := function(args)
		if err != nil {
			return facts.None, err
		}
		switch e := t.extent(result); {
		case e.bytes > maxBytes:
			return facts.None, fmt.Errorf("%s fails: %w", name, errLarge)
		case e.depth > maxDepth:
			return facts.None, fmt.Errorf("%s fails: %w", name, errDeep)
		}
		return result, nil
	}
}
