package spirv_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/internal/core/analysis"
)

// ask returns the answer to a query about the samples, as text.
func ask(t *testing.T, samples []sample, query string, columns ...string) [][]string {
	t.Helper()
	modules := make([]*facts.Module, len(samples))
	for i, s := range samples {
		modules[i] = extract(t, s)
	}
	a, err := analysis.Open(t.Context(), analysis.Options{Extracted: modules, Queries: []string{query}})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	answer, err := a.Rows(t.Context(), analysis.Query{Text: query, Columns: columns})
	if err != nil {
		t.Fatal(err)
	}
	rows := make([][]string, answer.Rows)
	for i := range rows {
		for _, cell := range answer.Row(i) {
			rows[i] = append(rows[i], a.Text(cell))
		}
	}
	return rows
}

// errorsIn returns the messages of severity error, by module.
func errorsIn(t *testing.T, samples []sample) map[string][]string {
	t.Helper()
	messages := map[string][]string{}
	for _, row := range ask(t, samples, "finding(Check, I, Message), check_description(Check, /error, _)", "I", "Message") {
		module, _, _ := strings.Cut(row[0], ":")
		messages[module] = append(messages[module], row[1])
	}
	return messages
}

func TestValidModulesHaveNoError(t *testing.T) {
	for module, messages := range errorsIn(t, append(tableSamples(t), validSamples(t)...)) {
		t.Errorf("%s: %q", module, messages)
	}
}

func TestAUseHasOneExpectedTypeAndAValueOneType(t *testing.T) {
	requireOneAnswerEach(t, append(tableSamples(t), validSamples(t)...))
}

func requireOneAnswerEach(t *testing.T, samples []sample) {
	t.Helper()
	for _, query := range []string{
		"expected_type(I, N, A), expected_type(I, N, B), A != B",
		"value_type(V, A), value_type(V, B), A != B",
		"use_finding(_, I, N, A), use_finding(_, I, N, B), A != B",
		"use_finding(_, I, N, _), use_cast(I, N, _, _, _)",
	} {
		if rows := ask(t, samples, query); len(rows) > 0 {
			t.Errorf("%s has %d rows, such as %q", query, len(rows), rows[0])
		}
	}
}

func decoded(t *testing.T, s sample) *decode.Module {
	t.Helper()
	module, err := decode.Decode(s.data)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// withID returns a copy of a module in which an operand is another id.
func withID(data []byte, operand decode.Operand, id uint32) []byte {
	changed := slices.Clone(data)
	binary.LittleEndian.PutUint32(changed[4*operand.Offset:], id)
	return changed
}

func TestInvalidModulesHaveOneErrorAtThePlace(t *testing.T) {
	samples := assembleFiles(t, "testdata/invalid/*.spvasm", 26)
	table, err := os.ReadFile("testdata/invalid/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	const query = "use_finding(Check, I, N, _), check_description(Check, /error, _), inst_position(I, Position), " +
		"inst(I, _, Opcode), operand(I, N, V), spirv_id(V, Id)"
	places, messages := ask(t, samples, query, "I", "Position", "Opcode", "N", "Id"), errorsIn(t, samples)
	if len(places) != len(samples) {
		t.Fatalf("%d errors in %d modules: %q", len(places), len(samples), messages)
	}
	var repaired []sample
	for i, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		file, want := cells[0], fmt.Sprintf("%s /%s %s %s", cells[2], cells[3], cells[4], cells[5])
		if got := strings.Join(places[i][1:], " "); !strings.HasPrefix(places[i][0], file) || got != want || len(messages[file]) != 1 {
			t.Errorf("%s: got %s, want %s; errors: %q", file, got, want, messages[file])
		}
		position, _ := strconv.Atoi(cells[2])
		index, _ := strconv.Atoi(cells[4])
		repair, _ := strconv.ParseUint(cells[9], 10, 32)
		operand := decoded(t, samples[i]).Instructions[position].Operands[index]
		repaired = append(repaired, sample{file, withID(samples[i].data, operand, uint32(repair))})
	}
	for module, messages := range errorsIn(t, repaired) {
		t.Errorf("%s, once repaired: %q", module, messages)
	}
}
