package spirv_test

import (
	"bytes"
	"encoding/binary"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
	"github.com/irlog/irlog/internal/base/testtool"
)

// A sample is an assembled module.
type sample struct {
	name string
	data []byte
}

// run gives input to a program and returns what it prints.
func run(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(testtool.Find(t, program), args...)
	var complaints bytes.Buffer
	command.Stdin, command.Stderr = bytes.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", program, args, err, output, &complaints)
	}
	return output
}

func assemble(t testing.TB, text string) []byte {
	t.Helper()
	return run(t, []byte(text), "spirv-as", "--preserve-numeric-ids", "--target-env", "spv1.6", "-o", "-", "-")
}

var assembled sync.Map

func assembleFiles(t testing.TB, pattern string, count int) []sample {
	t.Helper()
	if samples, done := assembled.Load(pattern); done {
		return samples.([]sample)
	}
	paths, _ := filepath.Glob(pattern)
	if len(paths) != count {
		t.Fatalf("%s: %d files, want %d", pattern, len(paths), count)
	}
	var samples []sample
	for _, path := range paths {
		data := run(t, nil, "spirv-as", "--preserve-numeric-ids", "--target-env", "spv1.6", "-o", "-", path)
		samples = append(samples, sample{strings.TrimSuffix(filepath.Base(path), "asm"), data})
	}
	assembled.Store(pattern, samples)
	return samples
}

// validSamples are SPIRV-Cross's assembly tests.
func validSamples(t testing.TB) []sample {
	t.Helper()
	return assembleFiles(t, testtool.Shared(t, "data", "spirv-valid", "*.spvasm"), 144)
}

// tableSamples have between them an instruction for every row of the tables.
func tableSamples(t testing.TB) []sample {
	t.Helper()
	folder := filepath.Join("..", "..", "testdata", "rules", "spirv")
	return append(assembleFiles(t, filepath.Join(folder, "shader.spvasm"), 1), assembleFiles(t, filepath.Join(folder, "kernel.spvasm"), 1)...)
}

func extract(t testing.TB, s sample) *facts.Module {
	t.Helper()
	b := facts.NewBuilder(s.name, nil)
	if err := spirv.Extract(b, s.data); err != nil {
		t.Fatal(err)
	}
	return b.Finish()
}

func join(t testing.TB, modules ...*facts.Module) *facts.Program {
	t.Helper()
	program, err := facts.Join(modules...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func load(t testing.TB, p *facts.Program, relation string) [][]facts.Value {
	t.Helper()
	table, err := p.Load(0, relation)
	if err != nil {
		t.Fatal(err)
	}
	rows := make([][]facts.Value, table.Rows)
	for i := range rows {
		rows[i] = table.Row(i)
	}
	return rows
}

func toBytes(words ...uint32) []byte {
	var data []byte
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return data
}

// op encodes one instruction.
func op(opcode uint32, operands ...uint32) []uint32 {
	return append([]uint32{uint32(len(operands)+1)<<16 | opcode}, operands...)
}

// encode makes a SPIR-V 1.3 module whose ids are below 100.
func encode(instructions ...[]uint32) []byte {
	data := toBytes(0x07230203, 0x00010300, 0, 100, 0)
	for _, words := range instructions {
		data = append(data, toBytes(words...)...)
	}
	return data
}
