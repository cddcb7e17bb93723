package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A graph lists the successors of each block. Block 0 is the entry.
type graph [][]int

func randomGraph(r *rand.Rand, blocks int) graph {
	g := make(graph, blocks)
	for from := range g {
		for range 1 + r.IntN(3) {
			to := 1 + r.IntN(blocks-1)
			if r.IntN(3) > 0 {
				to = min(from+1+r.IntN(3), blocks-1)
			}
			g[from] = append(g[from], to)
		}
	}
	return g
}

// reached marks the blocks that the entry reaches without passing the one that is left out.
func (g graph) reached(leftOut int) []bool {
	seen := make([]bool, len(g))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		if b := queue[0]; b != leftOut && !seen[b] {
			seen[b], queue = true, append(queue, g[b]...)
		}
	}
	return seen
}

func (g graph) print(out *strings.Builder, name string) {
	fmt.Fprintf(out, "define void @%s(i32 %%n) {\n", name)
	for from, successors := range g {
		fmt.Fprintf(out, "b%d:\n  switch i32 %%n, label %%b%d [", from, successors[0])
		for n, to := range successors[1:] {
			fmt.Fprintf(out, " i32 %d, label %%b%d", n, to)
		}
		out.WriteString(" ]\n")
	}
	out.WriteString("}\n")
}

// TestDominatorsMeetTheirDefinition holds block_dominates against taking each block out of a random graph in turn.
func TestDominatorsMeetTheirDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(*seed, 0))
	var text strings.Builder
	var want, got []string
	for n := range 10 * *programs {
		g, name := randomGraph(r, 3+r.IntN(30)), fmt.Sprint("f", n)
		g.print(&text, name)
		reachable := g.reached(-1)
		for above := range g {
			for b, still := range g.reached(above) {
				if reachable[b] && !still {
					want = append(want, fmt.Sprintf("m.ll:@%s:bb%d m.ll:@%[1]s:bb%[3]d", name, above, b))
				}
			}
		}
	}
	for _, row := range rowsOf(t, text.String(), "block_dominates(Above, B)") {
		got = append(got, strings.Join(row, " "))
	}
	slices.Sort(want)
	slices.Sort(got)
	for n := range min(len(want), len(got)) {
		if got[n] != want[n] {
			t.Fatalf("got %s, want %s", got[n], want[n])
		}
	}
	if len(got) != len(want) {
		t.Errorf("got %d rows, want %d", len(got), len(want))
	}
}
