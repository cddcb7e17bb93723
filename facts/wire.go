package facts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
)

// ErrDamaged is the cause of every error about stored bytes that are not what was written.
var ErrDamaged = errors.New("damaged data")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(data []byte) uint32 { return crc32.Checksum(data, castagnoli) }

func appendNumber(data []byte, n int) []byte { return binary.AppendUvarint(data, uint64(n)) }

func appendText(data []byte, text string) []byte {
	return append(appendNumber(data, len(text)), text...)
}

// concat is slices.Concat without clearing the memory first.
func concat(parts ...[]byte) []byte { return bytes.Join(parts, nil) }

// A wireReader reads what the append functions wrote. After a fault it returns zeros and stays failed.
type wireReader struct {
	data   string
	failed bool
}

func (r *wireReader) fail() { r.data, r.failed = "", true }

func (r *wireReader) bits() uint64 {
	var n uint64
	for i := 0; i < len(r.data) && i < binary.MaxVarintLen64; i++ {
		n |= uint64(r.data[i]&0x7f) << (7 * i)
		if r.data[i] < 0x80 {
			r.data = r.data[i+1:]
			return n
		}
	}
	r.fail()
	return 0
}

func (r *wireReader) atMost(limit int) int {
	n := r.bits()
	if n > uint64(limit) {
		r.fail()
		return 0
	}
	return int(n)
}

func (r *wireReader) number() int { return r.atMost(math.MaxInt32) }

// count reads the length of a sequence whose items take at least a byte each, so that no
// allocation is larger than the data.
func (r *wireReader) count() int {
	n := r.number()
	if n > len(r.data) {
		r.fail()
		return 0
	}
	return n
}

func (r *wireReader) text() string {
	n := r.count()
	text := r.data[:n]
	r.data = r.data[n:]
	return text
}

func (r *wireReader) finish() error {
	if r.failed || len(r.data) > 0 {
		return ErrDamaged
	}
	return nil
}
