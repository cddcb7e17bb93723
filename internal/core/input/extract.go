package input

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
	"unsafe"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/facts/spirv"
)

// extractorIdentity changes with every build of the program, so that facts stored by another build
// are extracted again. The start of a Go executable holds its build ID.
var extractorIdentity = sync.OnceValue(func() []byte {
	path, _ := os.Executable() // opening it shows any fault
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(file, 64<<10)); err != nil {
		return nil
	}
	return hash.Sum(nil)
})

// Build identifies the build of the program, or is "" if that cannot be told.
func Build() string { return hex.EncodeToString(extractorIdentity()) }

// digestOf identifies an input, given in parts, together with the build that extracts it.
func digestOf(parts ...[]byte) string {
	hash := sha256.New()
	hash.Write(extractorIdentity())
	for _, part := range parts {
		hash.Write(part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// An extractor turns files into modules, one after another, reusing its buffer.
type extractor struct {
	Options

	disassembler func() (string, error)
	buffer       bytes.Buffer
}

func (e *extractor) read(ctx context.Context, file File) ([]byte, error) {
	switch {
	case file.compilation != nil:
		return file.compilation.run(ctx)
	case file.Source == Stdin && e.Stdin == nil:
		return readStream(ctx, func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil })
	case file.Source == Stdin:
		return readStream(ctx, func() (io.ReadCloser, error) { return io.NopCloser(e.Stdin), nil })
	case file.Size == 0:
		return readStream(ctx, func() (io.ReadCloser, error) { return os.Open(file.Source) })
	}
	e.buffer.Reset()
	err := readFile(&e.buffer, file.Source)
	return e.buffer.Bytes(), err
}

// extract returns the module of a file, or nil if it is unchanged.
func (e *extractor) extract(ctx context.Context, file File) (module *facts.Module, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			module, err = nil, fmt.Errorf("%s: internal error, please report it with this file: %v", file.Module, fault)
		}
	}()
	if c := file.compilation; c != nil && e.Included != nil {
		if included := e.Included(file.Module); included != nil && e.Unchanged(file.Module, c.digest(included)) {
			return nil, nil
		}
	}
	began := time.Now()
	data, err := e.read(ctx, file)
	if err != nil {
		return nil, fileError(file.Module, err)
	}
	kind, err := classify(data, file.Source)
	if err != nil {
		return nil, fileError(file.Module, err)
	}
	var tool, digest string
	if kind == llvmBitcode {
		if tool, err = e.disassembler(); err != nil {
			return nil, fmt.Errorf("%s: this is LLVM bitcode, and %w", file.Module, err)
		}
	}
	if kind == machineCode {
		tool = cmp.Or(e.StoredModel, modelDigest(e.modelText())) // it steers the lifter
	}
	if e.Unchanged != nil && file.compilation == nil {
		// A newer llvm-dis rewrites intrinsics, so the tool is part of the input.
		if digest = digestOf([]byte(tool), data); e.Unchanged(file.Module, digest) {
			return nil, nil
		}
	}
	if kind == machineCode && tool != modelDigest(e.modelText()) {
		return nil, fmt.Errorf("%s: lifting it needs the database's model, but %s has changed or gone; give it with --model, or drop it with irlog db remove", file.Module, e.Model)
	}
	builder := facts.NewBuilder(file.Module, e.Wanted)
	switch kind {
	case llvmBitcode:
		err = stateBitcode(ctx, builder, tool, data)
	case machineCode:
		err = e.stateBinary(ctx, builder, data)
	case spirvBinary:
		err = spirv.Extract(builder, data)
	default:
		err = stateText(ctx, builder, kind, data)
	}
	if err != nil {
		return nil, err
	}
	if file.compilation != nil {
		return file.compilation.finish(builder, began), nil
	}
	module = builder.Finish()
	module.Digest = digest
	return module, nil
}

func stateBitcode(ctx context.Context, b *facts.Builder, tool string, bitcode []byte) error {
	text, err := disassemble(ctx, tool, bitcode)
	if err != nil {
		return fileError(b.Path(), err)
	}
	if err := llvm.Read(b, string(text)); err != nil {
		return fmt.Errorf("%w (the place is in the text that llvm-dis prints)", err)
	}
	return nil
}

func stateText(ctx context.Context, b *facts.Builder, kind kind, data []byte) (err error) {
	// No copy is needed: the buffer stays as it is until the builder has finished, and errors quote by copying.
	text := unsafe.String(unsafe.SliceData(data), len(data))
	if !isPlain(data) {
		if text, err = Text(data); err != nil {
			return fileError(b.Path(), err)
		}
	}
	if kind == spirvText {
		binary, err := assemble(ctx, b.Path(), text)
		if err != nil {
			return err
		}
		return spirv.Extract(b, binary)
	}
	if err = llvm.Read(b, text); err != nil {
		if advice := sourceAdvice(text, b.Path()); advice != nil {
			return fileError(b.Path(), advice)
		}
	}
	return err
}
