package facts

import (
	"hash/maphash"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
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
	// slots is open-addressed, since a map keyed by constants would hold each a second time. Neither a
	// slot nor an entry ever changes once it is filled, so only adding a constant takes the lock.
	slots atomic.Pointer[[]slot]
	pages atomic.Pointer[[]*page]
	texts pile[byte]
	parts pile[Value]

	_     [64]byte // so that a writer does not take the readers' cache line
	mutex sync.Mutex
	count int
}

type (
	page [pageSize]entry
	// A slot has a constant's hash above its value, or is 0.
	slot = uint64
)

// An entry is a constant without pointers.
type entry struct {
	bits int64  // or the place of its text or parts in their pile
	size uint32 // of those
	kind Kind
}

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
	if !v.isSymbol() {
		return None, false
	}
	if e := s.entry(v); e.kind == Struct {
		for i, parts := 0, s.parts.at(e.bits, e.size); i < len(parts); i += 2 {
			if parts[i] == label {
				return parts[i+1], true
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
	switch e := s.entry(v); {
	case e.kind.hasParts():
		return Constant{Kind: e.kind, Parts: s.parts.at(e.bits, e.size)}
	case e.kind.hasText():
		return Constant{Kind: e.kind, Text: s.text(e)}
	default:
		return Constant{Kind: e.kind, Bits: e.bits}
	}
}

func (s *Symbols) text(e *entry) string {
	return unsafe.String(unsafe.SliceData(s.texts.at(e.bits, e.size)), e.size)
}

func (s *Symbols) entry(v Value) *entry {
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
	return s.intern(&c, c.hash())
}

func (s *Symbols) intern(c *Constant, hash uint32) Value {
	if v := s.find(c, hash); v != 0 {
		return v
	}
	return s.add(c, hash)
}

// internTexts appends the values of some names, strings or bytes. A large table misses the cache three
// times for each, so it first reads ahead for all, and the processor waits for them together.
func (s *Symbols) internTexts(values []Value, texts []Constant) []Value {
	var hashes [textBatch]uint32
	var found [textBatch]slot
	for i := range texts {
		hashes[i] = texts[i].hash()
	}
	if slots := s.slots.Load(); slots != nil {
		for i := range texts {
			found[i] = atomic.LoadUint64(&(*slots)[hashes[i]&uint32(len(*slots)-1)])
		}
	}
	var stored [textBatch]string
	for i := range texts {
		if found[i] != 0 && uint32(found[i]>>32) == hashes[i] {
			if e := s.entry(Value(found[i])); e.kind == texts[i].Kind {
				stored[i] = s.text(e)
			}
		}
	}
	for i := range texts {
		if stored[i] != "" && stored[i] == texts[i].Text {
			values = append(values, Value(found[i]))
		} else {
			values = append(values, s.intern(&texts[i], hashes[i]))
		}
	}
	return values
}

// textBatch is the most that internTexts takes.
const textBatch = 32

var hashSeed = maphash.MakeSeed()

func (c *Constant) hash() uint32 {
	if c.Kind.hasText() {
		return uint32(maphash.String(hashSeed, c.Text))
	}
	if !c.Kind.hasParts() {
		return uint32(maphash.Comparable(hashSeed, c.Bits))
	}
	var hash uint64
	for _, part := range c.Parts {
		hash = (hash ^ hash>>29 ^ uint64(part)) * 0x9E3779B97F4A7C15
	}
	return uint32(maphash.Comparable(hashSeed, hash))
}

// find returns the value of c, or 0 if it has none yet.
func (s *Symbols) find(c *Constant, hash uint32) Value {
	table := s.slots.Load()
	if table == nil {
		return 0
	}
	for i, slots := hash, *table; ; i++ {
		found := atomic.LoadUint64(&slots[i&uint32(len(slots)-1)])
		if found == 0 {
			return 0
		}
		if uint32(found>>32) == hash && s.holds(s.entry(Value(found)), c) {
			return Value(found)
		}
	}
}

func (s *Symbols) holds(e *entry, c *Constant) bool {
	switch {
	case e.kind != c.Kind:
		return false
	case e.kind.hasParts():
		return slices.Equal(s.parts.at(e.bits, e.size), c.Parts)
	case e.kind.hasText():
		return s.text(e) == c.Text
	}
	return e.bits == c.Bits
}

func (s *Symbols) add(c *Constant, hash uint32) Value {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if v := s.find(c, hash); v != 0 {
		return v
	}
	slots := s.makeRoom()
	v := symbolTag + Value(s.count)
	s.count++
	*s.entry(v) = s.keep(c)
	atomic.StoreUint64(freeSlot(slots, hash), slot(hash)<<32|slot(v))
	return v
}

// makeRoom readies an entry and a slot for one more constant.
func (s *Symbols) makeRoom() (slots []slot) {
	var pages []*page
	if known := s.pages.Load(); known != nil {
		pages, slots = *known, *s.slots.Load()
	}
	if s.count == len(pages)*pageSize {
		s.pages.Store(new(append(pages, new(page))))
	}
	if s.count*8 < len(slots)*5 {
		return slots
	}
	larger := make([]slot, max(2*len(slots), pageSize))
	for _, each := range slots {
		if each != 0 {
			*freeSlot(larger, uint32(each>>32)) = each
		}
	}
	s.slots.Store(&larger)
	return larger
}

func freeSlot(slots []slot, hash uint32) *slot {
	mask := uint32(len(slots) - 1)
	for slots[hash&mask] != 0 {
		hash++
	}
	return &slots[hash&mask]
}

func (s *Symbols) keep(c *Constant) entry {
	switch {
	case c.Kind.hasParts():
		place, parts := s.parts.add(len(c.Parts))
		return entry{place, uint32(copy(parts, c.Parts)), c.Kind}
	case c.Kind.hasText():
		place, text := s.texts.add(len(c.Text))
		return entry{place, uint32(copy(text, c.Text)), c.Kind}
	}
	return entry{bits: c.Bits, kind: c.Kind}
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
