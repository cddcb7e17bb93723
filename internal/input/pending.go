package input

import (
	"fmt"

	"github.com/irlog/irlog/facts"
)

func spirvExtract(b *facts.Builder, _ []byte) error {
	return fmt.Errorf("%s: this build cannot read SPIR-V", b.Path())
}

// Model returns the facts of the model in a file, as the module of the given path.
func Model(file, modulePath string) (*facts.Module, error) {
	return nil, fmt.Errorf("%s: this build cannot read models", file)
}
