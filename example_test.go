package irlog_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog"
)

func Example() {
	ctx := context.Background()
	program, err := irlog.Open(ctx, irlog.Options{Inputs: []string{"examples/packet.ll"}})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	answer, err := program.Query(ctx, `inst(I, _, /sdiv), expected_type(I, 1, Type)`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Columns, answer.Rows)
	// Output: [I Type] [[examples/packet.ll:@blocks:#3 int32_t]]
}

func ExampleProgram_Infer() {
	module := ir.NewModule()
	half := module.NewFunc("half", types.I32, ir.NewParam("n", types.I32))
	entry := half.NewBlock("entry")
	entry.NewRet(entry.NewAShr(half.Params[0], constant.NewInt(types.I32, 1)))

	ctx := context.Background()
	program, err := irlog.Open(ctx, irlog.Options{IR: map[string]*ir.Module{"half.ll": module}})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	err = program.Infer(ctx, func(use irlog.Use) error {
		_, err := fmt.Println(use.Function, use.Opcode, use.Value, use.Expected)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// half ashr %n int32_t
	// half ashr 1 uint32_t
}

func ExampleProgram_Types() {
	ctx := context.Background()
	program, err := irlog.Open(ctx, irlog.Options{Inputs: []string{"examples/packet.ll"}, Functions: []string{"blocks"}, NoDebugInfo: true})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	slots, err := program.Types(ctx, irlog.TypeOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, slot := range slots {
		fmt.Println(slot.Function, slot.Name, slot.Type)
	}
	// Output:
	// blocks arg0 packet *
	// blocks arg1 int32_t
	// blocks return int32_t
}

func ExampleProgram_Casts() {
	ctx := context.Background()
	program, err := irlog.Open(ctx, irlog.Options{Inputs: []string{"examples/packet.ll"}})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	err = program.Casts(ctx, irlog.CastOptions{Signs: true}, func(cast irlog.Cast) error {
		_, err := fmt.Println(cast.Function, cast.Value, cast.Actual, "to", cast.UsedAs)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// store %length int32_t to uint64_t
}

func ExampleProgram_Check() {
	ctx := context.Background()
	options := irlog.CheckOptions{}
	program, err := irlog.Open(ctx, irlog.Options{Inputs: []string{"examples/packet.ll"}, Only: options})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	findings, err := program.Check(ctx, options)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range findings.List {
		fmt.Println(finding.Location, finding.Check)
	}
	// Output:
	// packet.c:16:3 negative-size
}

func ExampleProgram_Header() {
	ctx := context.Background()
	program, err := irlog.Open(ctx, irlog.Options{Inputs: []string{"examples/packet.ll"}, Functions: []string{"percent"}})
	if err != nil {
		log.Fatal(err)
	}
	defer program.Close()
	var header strings.Builder
	if err := program.Header(ctx, &header, irlog.HeaderOptions{}); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(header.String()) {
		if strings.Contains(line, "percent") {
			fmt.Print(line)
		}
	}
	// Output:
	// uint32_t percent(uint32_t arg0);
}
