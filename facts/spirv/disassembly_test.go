package spirv_test

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/grammar"
)

func TestWordSwappedCopyGivesTheSameFacts(t *testing.T) {
	for _, s := range append(tableSamples(t), validSamples(t)...) {
		swapped := slices.Clone(s.data)
		for word := range slices.Chunk(swapped, 4) {
			slices.Reverse(word)
		}
		if !reflect.DeepEqual(extract(t, s), extract(t, sample{s.name, swapped})) {
			t.Errorf("%s: the facts differ", s.name)
		}
	}
}

var tokenPattern = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|\n|[^\s"]+`)

// disassemble returns the tokens of each instruction. A string may run over several lines.
func disassemble(t *testing.T, s sample) [][]string {
	text := run(t, s.data, "spirv-dis", "--raw-id", "--no-header", "--no-color", "-")
	var lines [][]string
	var line []string
	for _, token := range tokenPattern.FindAllString(string(text), -1) {
		if token != "\n" {
			line = append(line, token)
		} else if line != nil {
			lines, line = append(lines, line), nil
		}
	}
	return lines
}

func TestFactsMatchTheDisassembler(t *testing.T) {
	total := 0
	for _, s := range append(tableSamples(t), validSamples(t)...) {
		want, got := disassemble(t, s), tokensFromFacts(t, join(t, extract(t, s)))
		if len(got) != len(want) {
			t.Fatalf("%s: %d instructions, want %d", s.name, len(got), len(want))
		}
		for i := range want {
			if !slices.EqualFunc(got[i], want[i], token.matches) {
				t.Errorf("%s: instruction %d is %v, want %v", s.name, i, got[i], want[i])
			}
		}
		total += len(want)
	}
	t.Logf("%d instructions", total)
}

// A token is one word of an instruction, as the facts have it.
type token struct {
	kind  string
	value facts.Constant
	flags []string
}

func word(text string) token { return token{value: facts.Constant{Kind: facts.Name, Text: "/" + text}} }

// tokensFromFacts puts each instruction together again from its rows.
func tokensFromFacts(t *testing.T, p *facts.Program) [][]token {
	ids, lines := map[facts.Value]token{}, map[facts.Value][]token{}
	for _, row := range load(t, p, "spirv_id") {
		ids[row[0]] = word(fmt.Sprint("%", p.Get(row[1]).Bits))
		lines[row[0]] = []token{ids[row[0]], word("=")}
	}
	for _, row := range load(t, p, "spirv_type") {
		ids[row[0]] = ids[row[1]]
	}
	for _, row := range load(t, p, "inst") {
		lines[row[0]] = append(lines[row[0]], token{value: p.Get(row[2])})
	}
	for _, row := range load(t, p, "spirv_result_type") {
		lines[row[0]] = append(lines[row[0]], ids[row[1]])
	}
	operands := map[[2]facts.Value]*token{}
	for _, row := range load(t, p, "spirv_reference") {
		operands[[2]facts.Value(row)] = &token{value: ids[row[3]].value}
	}
	for _, row := range load(t, p, "spirv_literal") {
		operands[[2]facts.Value(row)] = &token{kind: p.Get(row[2]).Text[1:], value: p.Get(row[3])}
	}
	for _, row := range load(t, p, "spirv_flag") {
		mask := operands[[2]facts.Value(row)]
		mask.flags = append(mask.flags, p.Get(row[2]).Text[1:])
	}
	positions := load(t, p, "inst_position")
	ordered := make([][]token, len(positions))
	for _, row := range positions {
		line := lines[row[0]]
		for n := 0; operands[[2]facts.Value{row[0], p.Int(n)}] != nil; n++ {
			line = append(line, *operands[[2]facts.Value{row[0], p.Int(n)}])
		}
		ordered[p.Get(row[1]).Bits] = line
	}
	return ordered
}

func (k token) matches(text string) bool {
	switch k.value.Kind {
	case facts.Name:
		name := k.value.Text[strings.LastIndexByte(k.value.Text, '/')+1:]
		if k.kind == "LiteralSpecConstantOpInteger" {
			text = "Op" + text
		}
		// The disassembler leaves DebugPrintf as its number.
		return name == text || name == "DebugPrintf" && text == "1" || name == k.canonical(text)
	case facts.Float:
		// The disassembler prints 9 digits of a 32-bit float.
		want, err := strconv.ParseFloat(text, 64)
		got := math.Float64frombits(uint64(k.value.Bits))
		return err == nil && (got == want || len(strings.Trim(text, "-0.")) < 16 && float32(got) == float32(want))
	case facts.String:
		if k.kind == "LiteralString" {
			return `"`+strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(k.value.Text)+`"` == text
		}
		bits, _ := strconv.ParseUint(k.value.Text, 0, 64)
		return text == fmt.Sprint(bits) || text == notFinite(bits)
	}
	if k.flags == nil {
		return text == fmt.Sprint(k.value.Bits) || text == "None" && k.value.Bits == 0
	}
	return slices.EqualFunc(k.flags, strings.Split(text, "|"), func(got, want string) bool { return got == k.canonical(want) })
}

// notFinite spells an infinity or NaN of 32 or 64 bits as the disassembler does: -0x1.8p+128.
func notFinite(bits uint64) string {
	sign, fraction, exponent := bits>>63, fmt.Sprintf(".%013x", bits&(1<<52-1)), 1024
	if bits>>32 == 0 {
		sign, fraction, exponent = bits>>31, fmt.Sprintf(".%06x", bits&(1<<23-1)<<1), 128
	}
	return fmt.Sprintf("%s0x1%sp+%d", "-"[:sign], strings.TrimRight(fraction, "0."), exponent)
}

// canonical undoes an alias, since releases of the disassembler prefer different ones.
func (k token) canonical(name string) string {
	entries := grammar.Load().Core.List
	for _, kind := range grammar.Load().Kinds {
		if kind.Name == k.kind {
			entries = kind.List
		}
	}
	for _, entry := range entries {
		if slices.Contains(entry.Aliases, name) {
			return entry.Name
		}
	}
	return name
}
