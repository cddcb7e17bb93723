package facts

import (
	"encoding/binary"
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
	ids   [Struct + 1]map[string]Value
	count int
	// Replaced when full, never changed below count, so that Get needs no lock.
	entries atomic.Pointer[[]Constant]
}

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
	return (*s.entries.Load())[v-symbolTag]
}

// Intern returns the value of c. It keeps no reference to c's text or parts.
func (s *Symbols) Intern(c Constant) Value {
	switch {
	case c.Kind == Number && c.Bits >= -smallBias && c.Bits < smallBias:
		return Value(c.Bits + smallBias)
	case c.Kind == Entity:
		return entityTag + Value(c.Bits)
	case c.Kind.hasText():
		s.mutex.RLock()
		v, known := s.ids[c.Kind][c.Text]
		s.mutex.RUnlock()
		if known {
			return v
		}
		text := strings.Clone(c.Text)
		return s.add(text, Constant{Kind: c.Kind, Text: text})
	}
	parts := c.Parts
	if c.Kind == Map || c.Kind == Struct {
		parts = s.sortedByKey(parts)
	}
	key := binary.LittleEndian.AppendUint64(make([]byte, 0, 64), uint64(c.Bits))
	for _, part := range parts {
		key = binary.LittleEndian.AppendUint32(key, uint32(part))
	}
	s.mutex.RLock()
	v, known := s.ids[c.Kind][string(key)]
	s.mutex.RUnlock()
	if known {
		return v
	}
	return s.add(string(key), Constant{Kind: c.Kind, Bits: c.Bits, Parts: append([]Value(nil), parts...)})
}

func (s *Symbols) add(key string, c Constant) Value {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if v, known := s.ids[c.Kind][key]; known {
		return v
	}
	if s.ids[c.Kind] == nil {
		s.ids[c.Kind] = map[string]Value{}
	}
	entries := s.entries.Load()
	if entries == nil || s.count == len(*entries) {
		grown := make([]Constant, max(256, 2*s.count))
		if entries != nil {
			copy(grown, *entries)
		}
		entries = &grown
		s.entries.Store(entries)
	}
	(*entries)[s.count] = c
	v := symbolTag + Value(s.count)
	s.count++
	s.ids[c.Kind][key] = v
	return v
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
