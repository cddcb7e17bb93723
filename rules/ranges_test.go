package rules_test

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog"
)

var (
	seed     = flag.Uint64("ranges.seed", 1, "the seed of the random programs")
	programs = flag.Int("ranges.programs", 120, "how many random programs to run")
	keep     = flag.String("ranges.keep", "", "a folder in which to leave random.ll")
)

func cut(n uint64, bits int) uint64   { return n << (64 - bits) >> (64 - bits) }
func signed(n uint64, bits int) int64 { return int64(n) << (64 - bits) >> (64 - bits) }

// read returns the number that some bits are in a view.
func read(n uint64, bits int, sign string) *big.Int {
	if sign == "/signed" {
		return big.NewInt(signed(n, bits))
	}
	return new(big.Int).SetUint64(n)
}

var signs = []string{"/signed", "/unsigned"}

// TestRangesAreSound runs random functions, and holds every number that they compute against what the rules claim.
func TestRangesAreSound(t *testing.T) {
	r := rand.New(rand.NewPCG(*seed, 0))
	var text strings.Builder
	text.WriteString("%pair = type { i32, i32 }\ndeclare void @scribble(ptr)\n@table = internal constant [4 x i32] [i32 3, i32 200, i32 17, i32 -16]\n")
	text.WriteString("declare void @llvm.assume(i1)\ndeclare void @abort()\ndefine void @stop() {\n  call void @abort()\n  ret void\n}\n")
	for _, bits := range []int{8, 32, 64} {
		fmt.Fprintf(&text, "declare i%d @llvm.abs.i%[1]d(i%[1]d, i1)\n", bits)
		for _, name := range []string{"smin", "smax", "umin", "umax", "usub.sat", "uadd.sat"} {
			fmt.Fprintf(&text, "declare i%d @llvm.%s.i%[1]d(i%[1]d, i%[1]d)\n", bits, name)
		}
	}
	var entries []*function
	for n := range *programs {
		global := fmt.Sprint("@global", n)
		fmt.Fprintf(&text, "%s = internal global i32 5\n", global)
		helper := randomFunction(r, fmt.Sprint("helper", n), global, nil)
		helper.print(&text, "random.ll", "internal")
		entries = append(entries, randomFunction(r, fmt.Sprint("entry", n), global, []*function{helper}))
		entries[n].print(&text, "random.ll", "")
	}
	if *keep == "" {
		*keep = t.TempDir()
		defer func() { *keep = "" }()
	}
	t.Chdir(*keep)
	if err := os.WriteFile("random.ll", []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}

	m := &machine{T: t, Rand: r, claims: askClaims(t, "random.ll"), faults: map[string]bool{}}
	for n, f := range entries {
		global := []uint64{5}
		for range 40 {
			p, q := []uint64{interesting(r, 32), interesting(r, 32)}, []uint64{interesting(r, 32), interesting(r, 32)}
			pointers := [][]uint64{p, [][]uint64{p, q}[r.IntN(2)]}
			m.globals, m.known, m.fuel = map[string][]uint64{fmt.Sprint("@global", n): global}, slices.Clone(pointers), 600
			m.call(f, []uint64{interesting(r, 8), interesting(r, 32), interesting(r, 64)}, pointers)
		}
	}
	// Full ranges would pass too.
	t.Logf("%d numbers checked, %d of them against less than the full range", m.checked, m.narrow)
	if m.narrow < m.checked/3 || m.checked < 1000**programs {
		t.Errorf("only %d of %d numbers were checked against less than the full range", m.narrow, m.checked)
	}
}

// claims holds the bounds of each row of claimRules, by its other columns.
type claims map[string][][]string

const claimRules = `
claim("value", V, "", Sign, Low, High) :- value_range(V, Sign, Low, High).
claim("use", I, N, Sign, Low, High) :- use_range(I, N, Sign, Low, High).
claim("wraps", I, "", Sign, 0, 0) :- may_wrap(I, Sign).
claim("edge", From, To, "", 0, 0) :- feasible_edge(From, To).
`

func askClaims(t *testing.T, path string) claims {
	if err := os.WriteFile("claims.mg", []byte(claimRules), 0o600); err != nil {
		t.Fatal(err)
	}
	options := irlog.Options{Inputs: []string{path}, Rules: []string{"claims.mg"}, Warn: func(message string) { t.Error(message) }}
	program, err := irlog.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	answer, err := program.Query(t.Context(), "claim(Kind, Of, Part, Sign, Low, High)")
	if err != nil {
		t.Fatal(err)
	}
	all := claims{}
	for _, row := range answer.Rows {
		key := strings.Join(strings.Fields(strings.Join(row[:4], " ")), " ")
		all[key] = append(all[key], row[4:])
	}
	return all
}

// A machine runs functions. A run stops at undefined behaviour, since ranges promise nothing after it.
type machine struct {
	*testing.T
	*rand.Rand
	claims          claims
	globals         map[string][]uint64
	known           [][]uint64 // what scribble may write
	fuel            int
	checked, narrow int
	faults          map[string]bool
}

func (m *machine) fault(claim, format string, args ...any) {
	if !m.faults[claim] && len(m.faults) < 20 {
		m.faults[claim] = true
		m.Errorf("%s: %s (see -ranges.keep)", claim, fmt.Sprintf(format, args...))
	}
}

func (m *machine) checkRange(of string, n uint64, bits int) {
	for _, sign := range signs {
		rows := m.claims[of+" "+sign]
		if len(rows) != 1 {
			m.fault(of, "%d rows for %s", len(rows), sign)
			continue
		}
		low, _ := strconv.ParseInt(rows[0][0], 10, 64)
		high, _ := strconv.ParseInt(rows[0][1], 10, 64)
		if sign == "/signed" && (signed(n, bits) < low || signed(n, bits) > high) || sign == "/unsigned" && (n < uint64(low) || n > uint64(high)) {
			m.fault(of, "%v is not in %s %v", read(n, bits, sign), sign, rows[0])
		}
		if m.checked++; uint64(high-low) != cut(^uint64(0), bits) {
			m.narrow++
		}
	}
}

type frame struct {
	values    map[string]uint64
	addresses map[string][]uint64
}

func (f frame) get(v *value) uint64 {
	if v.name == "" {
		return v.number
	}
	return f.values[v.name]
}

func (m *machine) checkUse(f frame, i *instruction, n int) {
	v := i.operands[n]
	if v == nil || v.name == "" {
		return
	}
	m.checkRange(fmt.Sprintf("use %s %d", i.id, n), f.get(v), v.bits)
}

func (m *machine) call(callee *function, arguments []uint64, pointers [][]uint64) (result uint64, returned bool) {
	f := frame{map[string]uint64{}, map[string][]uint64{"%p": pointers[0], "%q": pointers[1]}}
	for name, address := range m.globals {
		f.addresses[name] = address
	}
	for n, p := range callee.params {
		f.values[p.name] = arguments[n]
		m.checkRange(fmt.Sprintf("value random.ll:@%s:arg%d", callee.name, n), arguments[n], p.bits)
	}
	for b := callee.blocks[0]; ; {
		var next *block
		for _, i := range b.instructions {
			if i.opcode == "phi" {
				m.checkRange("value "+i.id, f.get(i.result), i.result.bits)
				continue
			}
			for n := range i.operands {
				if i.opcode != "select" || n == 0 || f.get(i.operands[0]) == uint64(2-n) {
					m.checkUse(f, i, n)
				}
			}
			if m.fuel--; m.fuel < 0 {
				return 0, false
			}
			switch i.opcode {
			case "ret":
				return f.get(i.operands[0]), true
			case "br", "switch":
				next = i.successor(f)
			default:
				if !m.execute(f, i) {
					return 0, false
				}
			}
		}
		if edge := fmt.Sprintf("edge random.ll:@%s:bb%d random.ll:@%[1]s:bb%[3]d", callee.name, b.index, next.index); m.claims[edge] == nil {
			m.fault(edge, "was taken")
		}
		entering := map[string]uint64{}
		for _, i := range next.instructions {
			if i.opcode == "phi" {
				n := slices.Index(i.targets, b)
				m.checkUse(f, i, n)
				entering[i.result.name] = f.get(i.operands[n])
			}
		}
		for name, n := range entering {
			f.values[name] = n
		}
		b = next
	}
}

func (i *instruction) successor(f frame) *block {
	if i.opcode == "br" && len(i.targets) == 2 {
		return i.targets[1-f.get(i.operands[0])]
	}
	for n := 1; n < len(i.targets); n++ {
		if f.get(i.operands[0]) == i.operands[n].number {
			return i.targets[n]
		}
	}
	return i.targets[0]
}

func (m *machine) execute(f frame, i *instruction) (defined bool) {
	var result uint64
	switch defined = true; i.opcode {
	case "alloca":
		f.addresses[i.detail] = make([]uint64, 2)
	case "member":
		f.addresses[i.detail] = f.addresses[i.pointers[0]][i.operands[0].number:]
	case "table":
		f.addresses[i.detail] = table[f.get(i.operands[1]):]
	case "load":
		result = f.addresses[i.detail][0]
	case "store":
		f.addresses[i.detail][0] = f.get(i.operands[0])
	case "stop":
		defined = false
	case "assume":
		defined = f.get(i.operands[0]) == 1
	case "scribble":
		m.known = append(m.known, f.addresses[i.pointers[0]])
		for _, address := range m.known {
			address[0], address[1] = interesting(m.Rand, 32), interesting(m.Rand, 32)
		}
	case "call":
		arguments := []uint64{f.get(i.operands[0]), f.get(i.operands[1]), f.get(i.operands[2])}
		result, defined = m.call(i.callee, arguments, [][]uint64{f.addresses[i.pointers[0]], f.addresses[i.pointers[1]]})
	case "select":
		result = f.get(i.operands[2-f.get(i.operands[0])])
	default:
		result, defined = m.compute(i, f.get(i.operands[0]), f.get(i.operands[len(i.operands)-1]))
	}
	if defined && i.result != nil {
		f.values[i.result.name] = cut(result, i.result.bits)
		m.checkRange("value "+i.id, f.get(i.result), i.result.bits)
	}
	return defined
}

func holds(predicate string, a, b uint64, bits int) bool {
	sign := map[bool]string{true: "/signed", false: "/unsigned"}[predicate[0] == 's']
	order := read(a, bits, sign).Cmp(read(b, bits, sign))
	return map[string]bool{"eq": order == 0, "ne": order != 0, "lt": order < 0, "le": order <= 0, "gt": order > 0, "ge": order >= 0}[predicate[len(predicate)-2:]]
}

func either(condition bool, a, b uint64) uint64 {
	if condition {
		return a
	}
	return b
}

func (m *machine) compute(i *instruction, a, b uint64) (result uint64, defined bool) {
	bits := i.operands[0].bits
	x, y, least := signed(a, bits), signed(b, bits), uint64(1)<<(bits-1)
	switch i.opcode {
	case "shl", "lshr", "ashr":
		if b >= uint64(bits) {
			return 0, false
		}
	case "udiv", "urem", "sdiv", "srem":
		if b == 0 || i.opcode[0] == 's' && a == least && y == -1 {
			return 0, false
		}
	}
	switch i.opcode {
	case "add", "sub", "mul", "shl", "trunc":
		return m.wrap(i, a, b)
	case "icmp":
		return either(holds(i.detail, a, b, bits), 1, 0), true
	case "abs":
		return uint64(max(x, -x)), a != least || b == 0
	}
	return map[string]uint64{
		"zext": a, "sext": uint64(x), "and": a & b, "or": a | b, "xor": a ^ b, "lshr": a >> b, "ashr": uint64(x >> b),
		"udiv": a / max(b, 1), "urem": a % max(b, 1), "sdiv": uint64(x / int64(either(b == 0, 1, uint64(y)))), "srem": uint64(x % int64(either(b == 0, 1, uint64(y)))),
		"smin": uint64(min(x, y)), "smax": uint64(max(x, y)), "umin": min(a, b), "umax": max(a, b),
		"usub.sat": a - min(a, b), "uadd.sat": a + min(b, cut(^a, bits)),
	}[i.opcode], true
}

// wrap computes exactly in each view, to see whether may_wrap should hold and whether a flag is broken.
func (m *machine) wrap(i *instruction, a, b uint64) (result uint64, defined bool) {
	bits := i.operands[0].bits
	result = cut(map[string]uint64{"add": a + b, "sub": a - b, "mul": a * b, "shl": a << b, "trunc": a}[i.opcode], i.result.bits)
	wraps := func(sign string, y *big.Int) bool {
		x := read(a, bits, sign)
		switch i.opcode {
		case "add":
			x.Add(x, y)
		case "sub":
			x.Sub(x, y)
		case "mul":
			x.Mul(x, y)
		case "shl":
			x.Lsh(x, uint(b))
		}
		return x.Cmp(read(result, i.result.bits, sign)) != 0
	}
	if strings.Contains(i.detail, "nuw") && wraps("/unsigned", read(b, bits, "/unsigned")) {
		return 0, false
	}
	for _, sign := range signs {
		// An add of a negative constant counts as a sub. The rules may know a variable to be one, so either reading will do.
		lessens := i.opcode == "add" && signed(b, bits) < 0 && (i.operands[1].name == "" || !wraps(sign, read(b, bits, "/signed")))
		if claim := "wraps " + i.id + " " + sign; m.claims[claim] == nil && wraps(sign, read(b, bits, map[bool]string{true: "/signed", false: sign}[lessens])) {
			m.fault(claim, "%s of %d and %d wraps", i.opcode, signed(a, bits), signed(b, bits))
		}
	}
	return result, !strings.Contains(i.detail, "nsw") || !wraps("/signed", read(b, bits, "/signed"))
}
