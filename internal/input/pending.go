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
