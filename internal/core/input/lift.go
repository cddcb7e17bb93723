package input

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/base/lifter"
	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
	"github.com/irlog/irlog/model"
)

// Lift returns the binary at a path as LLVM text.
func Lift(ctx context.Context, path string, o Options) (*lifter.Module, error) {
	e := extractor{Options: o}
	data, err := e.read(ctx, File{Module: path, Source: path})
	if err != nil {
		return nil, fileError(path, err)
	}
	kind, err := classify(data, path)
	if err == nil && kind != machineCode {
		err = errors.New("this is not an ELF file of machine code; the other commands read IR as it is")
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	return e.lift(ctx, path, data)
}

// modelText returns the text of the model, or "". Whoever loads the model reports its faults, and a pipe is left for that.
func (e *extractor) modelText() string {
	if info, err := os.Stat(e.Model); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := ReadText(e.Model)
	return text
}

// stated returns the names and prototypes that the model gives to addresses.
func (e *extractor) stated() (functions []lifter.Stated) {
	loaded, err := model.Load(e.Model, e.modelText())
	if err != nil {
		return nil
	}
	types := func(scalars []model.Scalar) (list []ssa.Type) {
		for _, s := range scalars {
			if list = append(list, ssa.Type{Bits: uint8(8 * s.Bytes)}); s.Float {
				list[len(list)-1].Form = ssa.Float
			}
		}
		return list
	}
	for _, entry := range loaded.Entries() {
		f := lifter.Stated{Address: entry.Address, Name: entry.Name}
		if entry.Shaped {
			f.Shape = &libc.Shape{Parameters: types(entry.Arguments), Results: types(entry.Results)}
		}
		functions = append(functions, f)
	}
	return functions
}

func (e *extractor) lift(ctx context.Context, path string, data []byte) (*lifter.Module, error) {
	var bar progress
	defer func() { bar.finish() }()
	module, err := lifter.Lift(ctx, data, lifter.Options{Stated: e.stated(), Progress: func(functions int) func() {
		bar = startProgress(e.Progress, "lifting", functions)
		return bar.step
	}})
	if err != nil && ctx.Err() == nil {
		err = fileError(path, err)
	}
	return module, err
}

func (e *extractor) stateBinary(ctx context.Context, b *facts.Builder, data []byte) error {
	module, err := e.lift(ctx, b.Path(), data)
	if err != nil {
		return err
	}
	if err := llvm.Read(b, module.Text); err != nil {
		return fmt.Errorf("%w (an internal error, please report it with this file; the place is in the text that irlog lift prints)", err)
	}
	return nil
}
