package llvm

import (
	"math"
	"testing"
)

func TestWholePart(t *testing.T) {
	for literal, want := range map[string]int64{
		"2.900000e+00": 2, "-2.9": -2, "0x41DFFFFFFFC00000": math.MaxInt32, "f0x4F000000": 1 << 31, "1e300": math.MaxInt64,
		"0xK403DFFFFFFFFFFFFFFFE": math.MaxInt64, "0xKC000C000000000000000": -3, "f0xC000C000000000000000": -3,
	} {
		if got, finite := wholePart(literal); got != want || !finite {
			t.Errorf("%s gives %d, %v; want %d", literal, got, finite, want)
		}
	}
	for _, literal := range []string{"0x7FF0000000000000", "0x7FF8000000000000", "+inf", "+qnan", "0xK7FFF8000000000000000", "0xH3C00", "f0x3C00"} {
		if got, finite := wholePart(literal); finite {
			t.Errorf("%s gives %d", literal, got)
		}
	}
}
