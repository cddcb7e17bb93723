package relation

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/irlog/irlog/facts"
)

type triple = [3]facts.Value

// drawRows returns rows whose first cells are of all three kinds, and lie so far apart.
func drawRows(random *rand.Rand, rows, apart int) (cells []facts.Value) {
	for range rows {
		first := facts.Value(random.IntN(3))<<30 + facts.Value(random.IntN(rows/6+1)*apart)
		cells = append(cells, first, facts.Value(random.IntN(2)), facts.Value(random.IntN(3)))
	}
	return cells
}

// The sizes reach each way of dropping duplicates and of indexing, and rows in several chunks.
func TestRelationsAgreeWithMaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rows := range []int{0, 1, 9, 300, 3 * chunkRows} {
		for _, apart := range []int{0, 1, 5000} {
			cells, want := drawRows(random, rows, apart), map[facts.Value]map[triple]bool{}
			loose, growing, distinct := New(3).Loosen(), New(3), 0
			loose.tidyAt = rows/2 + 1
			for row := range slices.Chunk(cells, 3) {
				if want[row[0]] == nil {
					want[row[0]] = map[triple]bool{}
				}
				if !want[row[0]][triple(row)] {
					want[row[0]][triple(row)], distinct = true, distinct+1
				}
				loose.Insert(row)
				growing.Insert(row)
			}
			loose.Commit(1)
			growing.Commit(1)
			ordered := growing.Copy()
			ordered.Order()
			for _, r := range []*Relation{loose, growing, ordered} {
				if r.Len() != distinct || !r.Within(loose) || !r.Within(growing) {
					t.Fatalf("%d rows, %d apart: %d are left; want %d", rows, apart, r.Len(), distinct)
				}
				checkLookups(t, r, want)
			}
		}
	}
}

func checkLookups(t *testing.T, r *Relation, want map[facts.Value]map[triple]bool) {
	keys, groups := []facts.Value{1<<30 - 1}, 0
	for group := range r.Groups([]int{0}) {
		if groups++; len(group) != len(want[group[0][0]]) {
			t.Fatalf("a group has %d rows; want %d", len(group), len(want[group[0][0]]))
		}
		keys = append(keys, group[0][0])
	}
	var cursor Cursor
	cursor.Probe(r.Index([]int{0}), []Vector{Varying(keys)}, []int{0}, r.Len(), make([]uint32, CursorCells*len(keys)))
	found, bindings, rows := 0, make([]uint32, 7), make([]uint32, 7)
	for !cursor.Done() {
		for i := range cursor.Next(bindings, rows) {
			if want[keys[bindings[i]]][triple(r.Row(int(rows[i])))] {
				found++
			}
		}
	}
	if groups != len(want) || found != r.Len() {
		t.Fatalf("%d of %d groups, and %d of %d rows found", groups, len(want), found, r.Len())
	}
}

func TestPackedRowsComeBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var bundle Bundle
	var tables []*Relation
	for _, rows := range []int{0, 1, groupRows, groupRows + 1, chunkRows, 2*chunkRows + 7} {
		// The columns take no bits, a few, and all.
		r := New(3)
		for i := range rows {
			r.Append([]facts.Value{7, facts.Value(i/3 + random.IntN(5)), facts.Value(random.Uint32())})
		}
		r.Commit(4)
		r.Seal()
		standIn := r.Pack()
		back := standIn.Unpack()
		if standIn.Len() != rows || !slices.Equal(back.Table().Cells, r.Table().Cells) || rows > 0 && back.Round(0) != 4 {
			t.Errorf("%d rows come back changed", rows)
		}
		if rows >= chunkRows && standIn.Footprint() > r.Footprint()/2 {
			t.Errorf("%d bytes are packed into %d", r.Footprint(), standIn.Footprint())
		}
		bundle, tables = bundle.Add(len(tables), r).Add(len(tables)+1, standIn), append(tables, r, r)
	}
	count := 0
	for key, standIn := range bundle.All {
		if count++; !slices.Equal(standIn.Unpack().Table().Cells, tables[key].Table().Cells) {
			t.Errorf("table %d of the bundle comes back changed", key)
		}
	}
	if count != len(tables) {
		t.Errorf("the bundle has %d tables; want %d", count, len(tables))
	}
}

func TestHelpersShareMoreRowsThanTheScratchHolds(t *testing.T) {
	const rows = scratchCells + chunkRows + 5
	r := New(2).Loosen()
	r.Helpers = 2
	for i := range facts.Value(rows) {
		r.InsertAll([]facts.Value{rows - i, i % 1000, rows - i/2, i / 2 % 1000}) // the second is a duplicate
	}
	r.Commit(0)
	if r = r.Pack().Unpack(); r.Len() != rows {
		t.Fatalf("%d rows are left; want %d", r.Len(), rows)
	}
	for _, columns := range [][]int{{0}, {1}, {0, 1}} {
		for _, row := range []int{0, scratchCells - 1, scratchCells, rows - 1} {
			if !slices.Contains(slices.Collect(r.Matches(columns, r.Row(row))), row) {
				t.Errorf("columns %v do not find row %d", columns, row)
			}
		}
	}
}
