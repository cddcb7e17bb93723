package input

import (
	"fmt"

	"github.com/irlog/irlog/facts"
)

func spirvExtract(b *facts.Builder, _ []byte) error {
	return fmt.Errorf("%s: this build cannot read SPIR-V", b.Path())
}
