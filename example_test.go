package irlog_test

import (
	"context"
	"fmt"
	"log"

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
