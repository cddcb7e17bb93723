package facts

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var pairs, singles = NewRelation("pairs", 2), NewRelation("singles", 1)

// describe spells a value without the help of its number in any table.
func describe(s *Symbols, v Value, base int64) string {
	c := s.Get(v)
	if c.Kind == Entity {
		c.Bits -= base
	}
	text := fmt.Sprintf("%d:%d:%q", c.Kind, c.Bits, c.Text)
	for _, part := range c.Parts {
		text += "(" + describe(s, part, base) + ")"
	}
	return text
}

func drawValue(t *rapid.T, b *Builder, depth int) Value {
	kind := Kind(rapid.IntRange(0, int(Struct)).Draw(t, "kind"))
	switch {
	case kind == Entity:
		return b.Entity("e")
	case kind.hasText():
		return b.Intern(Constant{Kind: kind, Text: string(rapid.SliceOf(rapid.Byte()).Draw(t, "text"))})
	case !kind.hasParts():
		edges := rapid.SampledFrom([]int64{-smallBias - 1, -smallBias, smallBias - 1, smallBias, math.MinInt64})
		return b.Intern(Constant{Kind: kind, Bits: rapid.OneOf(rapid.Int64(), edges).Draw(t, "bits")})
	case depth == 0:
		return b.List()
	}
	return b.Intern(Constant{Kind: kind, Parts: []Value{drawValue(t, b, depth-1), drawValue(t, b, depth-1)}})
}

func TestRowsSurvivePacking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var modules []*Module
		var want [][]string
		for _, path := range []string{"a", "b"} {
			b := NewBuilder(path, nil)
			var cells []string
			for range rapid.IntRange(0, 6).Draw(t, "rows") {
				x, y := drawValue(t, b, 2), drawValue(t, b, 2)
				b.Add(pairs, x, y)
				cells = append(cells, describe(&b.Symbols, x, 0), describe(&b.Symbols, y, 0))
			}
			modules, want = append(modules, b.Finish()), append(want, cells)
		}
		p, err := Join(modules...)
		if err != nil {
			t.Fatal(err)
		}
		for _, module := range []int{1, 0} {
			table, err := p.Load(module, "pairs")
			var got []string
			for _, cell := range table.Cells {
				got = append(got, describe(&p.Symbols, cell, p.Get(p.ModuleEntity(module)).Bits))
			}
			if err != nil || !slices.Equal(got, want[module]) {
				t.Fatalf("module %d gives %v, %v; want %v", module, got, err, want[module])
			}
		}
	})
}

func example(path string, wanted func(string) bool) *Module {
	b := NewBuilder(path, wanted)
	function := b.Entity("@main")
	b.Series("@empty:#", 0, 0)
	first := b.Series("@main:#", 0, 12)
	b.Quote(function, "define void @main() {")
	b.Quote(first+11, strings.Repeat("ret void ", 1000))
	b.Add(pairs, first, b.Struct(b.Name("/z"), b.Number(1<<40), b.Name("/a"), b.List(function, b.String("x"))))
	b.Add(singles, b.Int(-1))
	return b.Finish()
}

func join(t *testing.T, modules ...*Module) *Program {
	t.Helper()
	p, err := Join(modules...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEntityNames(t *testing.T) {
	p := join(t, example("a.ll", nil), example("dir/b.ll", nil))
	second := p.ModuleEntity(1)
	for want, entity := range map[string]Value{
		"a.ll": p.ModuleEntity(0), "a.ll:@main:#11": second - 1, "dir/b.ll": second, "dir/b.ll:@main": second + 1, "dir/b.ll:@main:#0": second + 2,
	} {
		if got, err := p.EntityName(entity); got != want || err != nil {
			t.Errorf("got the name %q, %v; want %q", got, err, want)
		}
		if got, err := p.EntitiesNamed(want); !slices.Equal(got, []Value{entity}) || err != nil {
			t.Errorf("%s names %v, %v; want %v", want, got, err, entity)
		}
	}
	for _, name := range []string{"a.ll:@main:#12", "a.ll:@main:#01", "a.ll:@main:#-1", "a.ll:@main:#", "a.ll:@empty:#0", "b.ll"} {
		if got, err := p.EntitiesNamed(name); len(got) > 0 || err != nil {
			t.Errorf("%s names %v, %v; want nothing", name, got, err)
		}
	}
}

func TestListing(t *testing.T) {
	p := join(t, example("a.ll", nil), example("b.ll", nil))
	want := []Line{{p.ModuleEntity(1) + 1, "define void @main() {"}, {p.ModuleEntity(1) + 13, strings.Repeat("ret void ", 1000)}}
	if got, err := p.Listing(1); !slices.Equal(got, want) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOnlyWantedRelationsAreKept(t *testing.T) {
	m := example("a.ll", func(relation string) bool { return relation == "singles" })
	if _, listed := m.find(Listing); listed || m.Rows("pairs") != 0 || m.Rows("singles") != 1 {
		t.Errorf("the blocks are %v", m.Blocks)
	}
}

func TestDamagedBlockNamesItsModule(t *testing.T) {
	m := example("a.ll", nil)
	block, _ := m.find("pairs")
	for i := range m.Data[block] {
		m.Data[block][i] ^= 1
		if _, err := join(t, m).Load(0, "pairs"); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "a.ll") {
			t.Fatalf("a change at byte %d gives %v", i, err)
		}
		m.Data[block][i] ^= 1
	}
}

func TestManifestEncoding(t *testing.T) {
	want := example("a.ll", nil).Manifest
	want.Digest = "digest"
	data := want.Encode()
	if got, err := DecodeManifest(data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for end := range data {
		if _, err := DecodeManifest(data[:end]); !errors.Is(err, ErrDamaged) {
			t.Errorf("the first %d bytes give %v", end, err)
		}
	}
}

func TestOrderIgnoresTheOrderOfInterning(t *testing.T) {
	var s Symbols
	descending := []Value{
		s.List(s.Int(2)), s.List(s.Int(1), s.Int(0)), s.List(s.Int(1)), s.Intern(Constant{Kind: Entity, Bits: 3}),
		s.String("b"), s.String("a"), s.Name("/z"), s.Number(1 << 40), s.Int(0), s.Int(-1), s.Number(-1 << 40),
	}
	for i, a := range descending {
		for j, b := range descending {
			if got := s.Compare(a, b); (got > 0) != (i < j) || (got == 0) != (i == j) {
				t.Errorf("Compare(%s, %s) = %d", describe(&s, a, 0), describe(&s, b, 0), got)
			}
		}
	}
}

func TestStructsAreEqualInAnyOrderOfFields(t *testing.T) {
	var s Symbols
	a, b := s.Name("/a"), s.Name("/b")
	v := s.Struct(b, s.Int(2), a, s.Int(1))
	if field, _ := s.Field(v, b); v != s.Struct(a, s.Int(1), b, s.Int(2)) || field != s.Int(2) {
		t.Errorf("got %s", describe(&s, v, 0))
	}
}

func TestInterningFromSeveralGoroutines(t *testing.T) {
	var s Symbols
	var group sync.WaitGroup
	var values [4][2000]Value
	for g := range values {
		group.Go(func() {
			for i := range values[g] {
				if values[g][i] = s.String(fmt.Sprint(i)); s.Get(values[g][i]).Text != fmt.Sprint(i) {
					t.Errorf("%d reads back as %v", i, s.Get(values[g][i]))
				}
			}
		})
	}
	group.Wait()
	for _, other := range values[1:] {
		if other != values[0] {
			t.Error("one string has two values")
		}
	}
}

func TestConstantsThatLookAlikeStayApart(t *testing.T) {
	var s Symbols
	var constants []Constant
	for i := range 3 * pageSize {
		text, parts := fmt.Sprint("/", i), []Value{s.Int(i), s.Int(0)}
		constants = append(constants, Constant{Kind: Name, Text: text}, Constant{Kind: String, Text: text},
			Constant{Kind: Float, Bits: int64(i)}, Constant{Kind: Time, Bits: int64(i)},
			Constant{Kind: Pair, Parts: parts}, Constant{Kind: List, Parts: parts}, Constant{Kind: List, Parts: parts[:1]})
	}
	for range 2 {
		for i, c := range constants {
			if v := s.Intern(c); v != symbolTag+Value(i) || !reflect.DeepEqual(s.Get(v), c) {
				t.Fatalf("constant %d, %v, is number %d and reads back as %v", i, c, v-symbolTag, s.Get(v))
			}
		}
	}
}

func TestConstantsOfAnyLengthReadBack(t *testing.T) {
	var s Symbols
	var constants []Constant
	for n := 1; n < 4*arrayBytes; n += 1 + n/16 {
		constants = append(constants, Constant{Kind: String, Text: strings.Repeat(string(rune('a'+n%26)), n)},
			Constant{Kind: List, Parts: slices.Repeat([]Value{s.Int(n)}, n)})
	}
	constants = append(constants, Constant{Kind: String}, Constant{Kind: List})
	for range 2 {
		for i, c := range constants {
			if v := s.Intern(c); v != symbolTag+Value(i) || !reflect.DeepEqual(s.Get(v), c) {
				t.Fatalf("constant %d, of kind %d, does not read back", i, c.Kind)
			}
		}
	}
}

// Texts are looked up in batches, and a list needs the values of those before it.
func TestLongDictionarySurvivesPacking(t *testing.T) {
	b := NewBuilder("a", nil)
	var want []string
	for i := range 5 * textBatch {
		v := b.String(fmt.Sprint("/", i/2))
		if i%2 == 1 {
			v = b.Name(fmt.Sprint("/", i/2))
		}
		if i%(textBatch+7) == textBatch {
			v = b.List(v, b.String(""))
		}
		b.Add(singles, v)
		want = append(want, describe(&b.Symbols, v, 0))
	}
	p := join(t, b.Finish())
	for range 2 { // the second time, every constant is known
		table, err := p.Load(0, "singles")
		var got []string
		for _, cell := range table.Cells {
			got = append(got, describe(&p.Symbols, cell, 0))
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	}
}
