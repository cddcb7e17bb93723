package facts

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// A Kind is the type of a constant. The numbers are stored in databases.
type Kind uint8

// The kinds of constant: Mangle's, and Entity.
const (
	Number Kind = iota
	Float
	Time
	Duration
	Name
	String
	Bytes
	Entity
	Pair
	List
	Map
	Struct
)

// A Constant is what a [Value] stands for. The name /sdiv is Constant{Kind: Name, Text: "/sdiv"}.
type Constant struct {
	Kind  Kind
	Bits  int64   // Number, Time, Duration, Entity; the IEEE bits of a Float
	Text  string  // Name, String, Bytes
	Parts []Value // Pair, List; for Map and Struct, keys and values in turn, sorted by key
}

func (k Kind) hasText() bool  { return k >= Name && k <= Bytes }
func (k Kind) hasParts() bool { return k >= Pair }

// Symbols interns constants. It is safe for concurrent use, and its zero value is an empty table.
type Symbols struct {
	mutex sync.RWMutex
	// slots is open-addressed, since a map keyed by constants would hold each a second time.
	slots []slot
	count int
	// An entry never moves or changes, so that Get needs no lock.
	pages atomic.Pointer[[]*page]
}

type (
	page [pageSize]Constant
	slot struct {
		hash  uint32
		value Value // 0 if the slot is free
	}
)

const pageSize = 512

// Number returns the value of n.
func (s *Symbols) Number(n int64) Value {
	if n >= -smallBias && n < smallBias {
		return Value(n + smallBias)
	}
	return s.Intern(Constant{Kind: Number, Bits: n})
}

// Int is [Symbols.Number] for an int.
func (s *Symbols) Int(n int) Value { return s.Number(int64(n)) }

// Name returns the value of a Mangle name, which includes its leading slash.
func (s *Symbols) Name(name string) Value { return s.Intern(Constant{Kind: Name, Text: name}) }

// String returns the value of a string.
func (s *Symbols) String(text string) Value { return s.Intern(Constant{Kind: String, Text: text}) }

// List returns the value of a list.
func (s *Symbols) List(items ...Value) Value { return s.Intern(Constant{Kind: List, Parts: items}) }

// Struct returns the value of a struct, given its labels and their values in turn.
func (s *Symbols) Struct(entries ...Value) Value {
	return s.Intern(Constant{Kind: Struct, Parts: entries})
}

// Field returns the value that the struct v has for label.
func (s *Symbols) Field(v, label Value) (Value, bool) {
	if c := s.Get(v); c.Kind == Struct {
		for i := 0; i < len(c.Parts); i += 2 {
			if c.Parts[i] == label {
				return c.Parts[i+1], true
			}
		}
	}
	return None, false
}

// Get returns the constant that v stands for. The caller must not change its parts.
func (s *Symbols) Get(v Value) Constant {
	switch {
	case v < symbolTag:
		return Constant{Kind: Number, Bits: int64(v) - smallBias}
	case v.IsEntity():
		return Constant{Kind: Entity, Bits: int64(v - entityTag)}
	}
	return *s.entry(v)
}

func (s *Symbols) entry(v Value) *Constant {
	return &(*s.pages.Load())[(v-symbolTag)/pageSize][v%pageSize]
}

// Intern returns the value of c. It keeps no reference to c's text or parts.
func (s *Symbols) Intern(c Constant) Value {
	switch {
	case c.Kind == Number && c.Bits >= -smallBias && c.Bits < smallBias:
		return Value(c.Bits + smallBias)
	case c.Kind == Entity:
		return entityTag + Value(c.Bits)
	case c.Kind.hasText():
		c = Constant{Kind: c.Kind, Text: c.Text}
	case c.Kind == Map || c.Kind == Struct:
		c.Parts = s.sortedByKey(c.Parts)
	}
	hash := c.hash()
	s.mutex.RLock()
	v := s.find(&c, hash)
	s.mutex.RUnlock()
	if v != 0 {
		return v
	}
	return s.add(Constant{Kind: c.Kind, Bits: c.Bits, Text: strings.Clone(c.Text), Parts: append([]Value(nil), c.Parts...)}, hash)
}

var hashSeed = maphash.MakeSeed()

func (c *Constant) hash() uint32 {
	if c.Kind.hasText() {
		return uint32(maphash.String(hashSeed, c.Text))
	}
	hash := uint64(c.Bits)
	for _, part := range c.Parts {
		hash = (hash ^ hash>>29 ^ uint64(part)) * 0x9E3779B97F4A7C15
	}
	return uint32(maphash.Comparable(hashSeed, hash))
}

// find returns the value of c, or 0 if it has none yet.
func (s *Symbols) find(c *Constant, hash uint32) Value {
	mask := uint32(len(s.slots) - 1)
	for i := hash; s.count > 0 && s.slots[i&mask].value != 0; i++ {
		if found := s.slots[i&mask]; found.hash == hash {
			if e := s.entry(found.value); e.Kind == c.Kind && e.Bits == c.Bits && e.Text == c.Text && slices.Equal(e.Parts, c.Parts) {
				return found.value
			}
		}
	}
	return 0
}

func (s *Symbols) add(c Constant, hash uint32) Value {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if v := s.find(&c, hash); v != 0 {
		return v
	}
	var pages []*page
	if known := s.pages.Load(); known != nil {
		pages = *known
	}
	if s.count == len(pages)*pageSize {
		s.pages.Store(new(append(pages, new(page))))
	}
	if s.count*4 >= len(s.slots)*3 {
		old := s.slots
		s.slots = make([]slot, max(2*len(old), pageSize))
		for _, each := range old {
			if each.value != 0 {
				s.place(each)
			}
		}
	}
	v := symbolTag + Value(s.count)
	s.count++
	*s.entry(v) = c
	s.place(slot{hash, v})
	return v
}

func (s *Symbols) place(entry slot) {
	i, mask := entry.hash, uint32(len(s.slots)-1)
	for s.slots[i&mask].value != 0 {
		i++
	}
	s.slots[i&mask] = entry
}

func (s *Symbols) sortedByKey(parts []Value) []Value {
	sorted := true
	for i := 2; i < len(parts) && sorted; i += 2 {
		sorted = s.Compare(parts[i-2], parts[i]) <= 0
	}
	if sorted {
		return parts
	}
	entries := make([][2]Value, len(parts)/2)
	for i := range entries {
		entries[i] = [2]Value{parts[2*i], parts[2*i+1]}
	}
	slices.SortStableFunc(entries, func(a, b [2]Value) int { return s.Compare(a[0], b[0]) })
	result := make([]Value, 0, len(parts))
	for _, entry := range entries {
		result = append(result, entry[0], entry[1])
	}
	return result
}
