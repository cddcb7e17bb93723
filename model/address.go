package model

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// An address is rev.ng's MetaAddress, such as 0x401000:Code_x86_64. The zero value is the invalid one.
type address struct {
	number       uint64
	kind         string
	epoch, space uint64
}

var addressKinds = map[string]struct{ limit, alignment uint64 }{
	"Generic32": {math.MaxUint32, 1}, "Generic64": {math.MaxUint64, 1},
	"Code_x86": {math.MaxUint32, 1}, "Code_x86_64": {math.MaxUint64, 1},
	"Code_arm": {math.MaxUint32, 4}, "Code_arm_thumb": {math.MaxUint32, 2}, "Code_aarch64": {math.MaxUint64, 4},
	"Code_mips": {math.MaxUint32, 4}, "Code_mipsel": {math.MaxUint32, 4}, "Code_systemz": {math.MaxUint64, 2},
}

const invalidAddress = ":Invalid"

// parseAddress gives the invalid address, and no error, for one that is misaligned or too wide.
func parseAddress(text string) (address, error) {
	if text == invalidAddress {
		return address{}, nil
	}
	malformed := fmt.Errorf("%q is not an address such as \"0x401000:Code_x86_64\"", text)
	parts := strings.Split(text, ":")
	if len(parts) < 2 || len(parts) > 4 {
		return address{}, malformed
	}
	var numbers [3]uint64
	for i, part := range append(parts[:1:1], parts[2:]...) {
		var err error
		if numbers[i], err = strconv.ParseUint(part, 0, 64); err != nil {
			return address{}, malformed
		}
	}
	kind, known := addressKinds[parts[1]]
	if !known {
		return address{}, fmt.Errorf("unknown kind of address %q; the kinds are %s", parts[1], choices(addressKinds))
	}
	if numbers[0] > kind.limit || numbers[0]%kind.alignment != 0 {
		return address{}, nil
	}
	return address{number: numbers[0], kind: parts[1], epoch: numbers[1], space: numbers[2]}, nil
}

func (a address) valid() bool  { return a.kind != "" }
func (a address) isCode() bool { return strings.HasPrefix(a.kind, "Code_") }

// String returns the one spelling that equal addresses share.
func (a address) String() string {
	if !a.valid() {
		return invalidAddress
	}
	text := fmt.Sprintf("%#x:%s", a.number, a.kind)
	if a.epoch != 0 || a.space != 0 {
		text += fmt.Sprint(":", a.epoch)
	}
	if a.space != 0 {
		text += fmt.Sprint(":", a.space)
	}
	return text
}
