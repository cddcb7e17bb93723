package llvm_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/base/testtool"
)

func extract(t *testing.T, module *ir.Module) factSet {
	t.Helper()
	b := facts.NewBuilder(path, nil)
	if err := llvm.Extract(b, module); err != nil {
		t.Fatal(err)
	}
	return finish(b)
}

var summaryLines = regexp.MustCompile(`(?m)^\^.*$`)

func compareWithLlir(t *testing.T, file string) {
	text := string(must(os.ReadFile(file)))
	module, err := asm.ParseString(path, summaryLines.ReplaceAllString(text, ""))
	if err != nil {
		t.Fatal(err)
	}
	// llir's parser gives cmpxchg an i8 where LLVM has an i1. Without it, llir works out the right type.
	for _, f := range module.Funcs {
		for _, block := range f.Blocks {
			for _, inst := range block.Insts {
				if exchange, ok := inst.(*ir.InstCmpXchg); ok {
					exchange.Typ = nil
				}
			}
		}
	}
	ours := read(t, text)
	if strings.Contains(text, "\ndefine ") && len(ours["inst"]) == 0 {
		t.Fatal("no instructions to compare")
	}
	ours.expectEqual(t, extract(t, module), "inst_line", "listing")
}

func TestSameFactsAsLlirsParser(t *testing.T) { compareWithLlir(t, "testdata/llvm14.ll") }

func TestSameFactsAsLlirsParserOnTheCorpus(t *testing.T) {
	files := []string{testtool.Corpus(t, "llvm14", "bzip2.O2.ll")}
	for i, file := range must(filepath.Glob(testtool.Corpus(t, "postgres", "*.ll"))) {
		if i%40 == 0 {
			files = append(files, file)
		}
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { compareWithLlir(t, file) })
	}
}

func TestLlirsConstructors(t *testing.T) {
	m := ir.NewModule()
	text := m.NewGlobalDef("text", constant.NewCharArrayFromString("%d\x00"))
	printf := m.NewFunc("printf", types.I32, ir.NewParam("", types.I8Ptr))
	printf.Sig.Variadic = true
	f := m.NewFunc("f", types.I32, ir.NewParam("", types.I32))
	f.Metadata = append(f.Metadata, &metadata.Attachment{Name: "tags", Node: &metadata.Tuple{MetadataID: -1, Fields: []metadata.Field{&metadata.String{Value: "a"}}}})
	entry, exit := f.NewBlock(""), f.NewBlock("exit")
	half := entry.NewSDiv(f.Params[0], constant.NewInt(types.I32, 2))
	zero := constant.NewInt(types.I64, 0)
	entry.NewCall(printf, constant.NewGetElementPtr(text.ContentType, text, zero, zero), half).CallingConv = enum.CallingConvHiPE
	f.CallingConv = enum.CallingConvFast
	entry.NewCondBr(entry.NewICmp(enum.IPredSLT, half, constant.NewInt(types.NewInt(32), 2)), exit, exit)
	exit.NewRet(exit.NewPhi(ir.NewIncoming(half, entry)))

	got := extract(t, m)
	got.expect(t, `attribute(@f, /function, /fastcc); attribute(@f:#1, /function, /cc11); operand(@f:#0, 1, i32 2); operand(@f:#1, 1, @f:#0); call_site(@f:#1, @printf, 0, 2); value_text(@f:#0, "%2"); metadata_field(!inline0, 0, "a")`)
	got.expectEqual(t, read(t, m.String()), "inst_line")
}

func TestMalformedLlirModules(t *testing.T) {
	for want, build := range map[string]func(*ir.Module, *ir.Block){
		"has no terminator": func(*ir.Module, *ir.Block) {},
		"%stray is used, but belongs to another function or module": func(_ *ir.Module, b *ir.Block) { b.NewRet(ir.NewParam("stray", types.I8)) },
		"malformed module": func(_ *ir.Module, b *ir.Block) { b.Insts, b.Term = []ir.Instruction{&ir.InstAdd{}}, ir.NewRet(nil) },
	} {
		m := ir.NewModule()
		build(m, m.NewFunc("f", types.I8).NewBlock(""))
		if err := llvm.Extract(facts.NewBuilder(path, nil), m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
