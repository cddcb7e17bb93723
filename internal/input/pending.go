package input

import (
	"fmt"

	"github.com/irlog/irlog/facts"
)

func llvmRead(b *facts.Builder, _ string) error {
	return fmt.Errorf("%s: this build cannot read LLVM IR", b.Path())
}

func spirvExtract(b *facts.Builder, _ []byte) error {
	return fmt.Errorf("%s: this build cannot read SPIR-V", b.Path())
}

// Model returns the facts of the model in a file, as the module of the given path.
func Model(file, modulePath string) (*facts.Module, error) {
	return nil, fmt.Errorf("%s: this build cannot read models", file)
}
