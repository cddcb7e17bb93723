package spirv_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/internal/base/testtool"
)

var (
	mutantCount = flag.Int("mutants", 2000, "how many mutants to make of the corpus; the tables get half as many")
	mutantSeed  = flag.Uint64("seed", 1, "the seed of the mutation test")
)

// A site is a use of a value, with the values that could stand there instead.
type site struct {
	sample  sample
	module  *decode.Module
	in      *decode.Instruction
	index   int
	inScope []*decode.Instruction
}

// sitesIn counts as in scope what is sure to dominate a use: earlier values outside functions, in the
// function's entry block, or (but for a phi) in the use's own block.
func sitesIn(t *testing.T, s sample) (sites []site) {
	module := decoded(t, s)
	isValue := func(in *decode.Instruction) bool {
		return in != nil && in.HasType && in.Name != "OpFunction" && module.Definition(in.Type).Name != "OpTypeVoid"
	}
	var visible []*decode.Instruction
	var globals, entry, blocks int
	for i := range module.Instructions {
		in := &module.Instructions[i]
		switch in.Name {
		case "OpFunction":
			globals, blocks = len(visible), 0
		case "OpFunctionEnd":
			visible = slices.Clip(visible[:globals])
		case "OpLabel":
			if blocks++; blocks == 2 {
				entry = len(visible)
			} else if blocks > 2 {
				visible = slices.Clip(visible[:entry])
			}
		}
		scope := visible
		if in.Name == "OpPhi" {
			scope = visible[:entry]
		}
		for index, o := range in.Operands {
			if o.IsID() && isValue(module.Definition(o.Word())) && len(scope) > 1 {
				sites = append(sites, site{s, module, in, index, scope})
			}
		}
		if isValue(in) {
			visible = append(visible, in)
		}
	}
	return sites
}

// covered says by the grammar's classes, and so without irlog's tables, whether they speak of a use.
func (s site) covered() bool {
	if s.in.Operands[s.index].Kind.Name != "IdRef" {
		return true
	}
	if s.in.Name == "OpExtInst" {
		return s.in.Set != nil && s.in.Set.Label == "GLSL"
	}
	return slices.Contains([]string{
		"Arithmetic", "Bit", "Relational_and_Logical", "Conversion", "Memory", "Atomic", "Composite",
		"Constant-Creation", "Function", "Control-Flow", "Derivative",
	}, s.in.Class)
}

// validatorMayMiss is true of the faults that some release of spirv-val lets through.
func (s site) validatorMayMiss() bool {
	switch s.in.Name {
	case "OpSpecConstantOp":
		return true
	case "OpConstantComposite", "OpSpecConstantComposite":
		return s.module.Definition(s.in.Type).Name == "OpTypeVector"
	case "OpPtrAccessChain", "OpInBoundsPtrAccessChain":
		return s.index == 1
	}
	return false
}

type mutant struct {
	site
	sample    sample
	retyped   bool
	complaint string // the validator's, if it rejects the mutant
}

func mutate(t *testing.T, samples []sample, count int) []*mutant {
	var sites []site
	for _, s := range samples {
		sites = append(sites, sitesIn(t, s)...)
	}
	random := rand.New(rand.NewPCG(*mutantSeed, 0))
	var mutants []*mutant
	seen := map[string]bool{}
	for tries := 0; len(mutants) < count && tries < 100*count; tries++ {
		s := sites[random.IntN(len(sites))]
		operand, other := s.in.Operands[s.index], s.inScope[random.IntN(len(s.inScope))]
		name := fmt.Sprintf("%s, instruction %d, operand %d to %%%d", s.sample.name, s.in.Position, s.index, other.Result)
		if other.Result != operand.Word() && !seen[name] {
			seen[name] = true
			mutants = append(mutants, &mutant{
				site: s, sample: sample{name, withID(s.sample.data, operand, other.Result)},
				retyped: other.Type != s.module.Definition(operand.Word()).Type,
			})
		}
	}
	return mutants
}

func validate(t *testing.T, mutants []*mutant) {
	validator := testtool.Find(t, "spirv-val")
	var workers sync.WaitGroup
	for part := range slices.Chunk(mutants, len(mutants)/4+1) {
		workers.Go(func() {
			for _, m := range part {
				command := exec.Command(validator, "-")
				command.Stdin = bytes.NewReader(m.sample.data)
				output, err := command.CombinedOutput()
				if refusal := new(exec.ExitError); errors.As(err, &refusal) {
					m.complaint, _, _ = strings.Cut(string(output)+err.Error(), "\n")
				} else if err != nil {
					t.Error(err)
				}
			}
		})
	}
	workers.Wait()
}

func TestMutantsAgreeWithTheValidator(t *testing.T) {
	t.Run("corpus", func(t *testing.T) { compareVerdicts(t, validSamples(t), *mutantCount) })
	t.Run("tables", func(t *testing.T) { compareVerdicts(t, tableSamples(t), *mutantCount/2) })
}

func compareVerdicts(t *testing.T, valid []sample, count int) {
	mutants := mutate(t, valid, count)
	validate(t, mutants)
	var samples []sample
	for _, m := range mutants {
		// Switching on a value of another width moves the labels, and leaves the binary malformed.
		if _, err := decode.Decode(m.sample.data); err == nil {
			samples = append(samples, m.sample)
		} else if m.complaint == "" {
			t.Errorf("%s: %v, but the validator accepts it", m.sample.name, err)
		}
	}
	reported := errorsIn(t, samples)
	var accepted, stricter, illTyped, caught int
	for _, m := range mutants {
		messages := reported[m.sample.name]
		_, malformed := decode.Decode(m.sample.data)
		switch {
		case m.complaint == "":
			if accepted++; messages != nil && m.validatorMayMiss() {
				stricter++
			} else if messages != nil {
				t.Errorf("%s: the validator accepts it, but: %q", m.sample.name, messages)
			}
		// Any refusal counts as one of type if the type changed, even one such as "read-only".
		case m.retyped && m.covered() && malformed == nil:
			if illTyped++; messages != nil {
				caught++
			} else {
				t.Logf("missed %s (%s): %s", m.sample.name, m.in.Name, m.complaint)
			}
		}
	}
	t.Logf("%d mutants; the validator accepts %d (irlog rejects %d of them, all in its known gaps) and rejects %d for a covered type; irlog reports %d of those",
		len(mutants), accepted, stricter, illTyped, caught)
	if len(mutants) < count || accepted == 0 || illTyped < len(mutants)/4 || 100*caught < 95*illTyped {
		t.Error("too few mutants, or under 95% reported")
	}
	requireOneAnswerEach(t, samples[:min(len(samples), 300)])
}
