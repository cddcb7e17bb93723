package kept

import (
	"bufio"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"strings"
	"time"
)

// A file holds the blocks, then an entry for each, and then a footer. The footer's checksum covers
// the entries and the key, so that a file under another's name counts as damaged.
const (
	entryBytes  = 16 // the block's size and checksum and the length of its name, which follows
	footerBytes = 12 // where the entries start, and their checksum
	draftSuffix = ".new"
)

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	order      = binary.LittleEndian
)

func seal(key Key, entries []byte) uint32 {
	return crc32.Update(crc32.Checksum([]byte(key), castagnoli), castagnoli, entries)
}

type place struct {
	start, size int64
	checksum    uint32
}

// A Result is an open file. It is safe for concurrent use, and a nil one has no blocks.
type Result struct {
	file   *os.File
	names  []string
	places map[string]place
}

// Open returns the result of a key, or nil.
func (s *Shelf) Open(key Key) *Result {
	file, err := os.Open(s.path(string(key)))
	if err != nil {
		return nil
	}
	r := &Result{file: file, places: map[string]place{}}
	if !r.readEntries(key) {
		r.Close()
		return nil
	}
	_ = os.Chtimes(file.Name(), time.Time{}, time.Now()) // marks it as used, where that is allowed
	return r
}

func (r *Result) readEntries(key Key) bool {
	info, err := r.file.Stat()
	if err != nil {
		return false
	}
	footer, end := make([]byte, footerBytes), info.Size()-footerBytes
	if _, err := r.file.ReadAt(footer, end); err != nil || order.Uint64(footer) > uint64(end) {
		return false
	}
	blocksEnd := int64(order.Uint64(footer))
	entries := make([]byte, end-blocksEnd)
	if _, err := r.file.ReadAt(entries, blocksEnd); err != nil || seal(key, entries) != order.Uint32(footer[8:]) {
		return false
	}
	for start := int64(0); len(entries) > 0; {
		at := place{start, int64(order.Uint64(entries)), order.Uint32(entries[8:])}
		name := string(entries[entryBytes:][:order.Uint32(entries[12:])])
		r.names, r.places[name] = append(r.names, name), at
		start, entries = start+at.size, entries[entryBytes+len(name):]
	}
	return true
}

// Names returns the names of the blocks, in the order in which they were added.
func (r *Result) Names() []string {
	if r == nil {
		return nil
	}
	return r.names
}

// Block returns a block, if the result has it whole.
func (r *Result) Block(name string) (data []byte, found bool) {
	if r == nil {
		return nil, false
	}
	at, found := r.places[name]
	data = make([]byte, at.size)
	_, err := r.file.ReadAt(data, at.start)
	return data, found && err == nil && crc32.Checksum(data, castagnoli) == at.checksum
}

// Close releases the file.
func (r *Result) Close() {
	if r != nil {
		_ = r.file.Close() // it was only read
	}
}

// A Draft is a result that is being written. A nil one ignores all calls, as does one that has failed.
type Draft struct {
	shelf   *Shelf
	file    *os.File // nil once it is committed or discarded
	out     *bufio.Writer
	entries []byte
	size    int64
}

// Draft starts a result, or returns nil if none can be written. The caller must discard or commit it.
func (s *Shelf) Draft() *Draft {
	_ = os.Mkdir(s.path(""), 0o777) // creating the file shows any fault
	file, err := os.Create(s.path(s.Version + "-" + strings.ToLower(rand.Text()) + draftSuffix))
	if err != nil {
		return nil
	}
	return &Draft{shelf: s, file: file, out: bufio.NewWriterSize(file, 64<<10)}
}

// Add appends a block.
func (d *Draft) Add(name string, data []byte) {
	if d == nil || d.file == nil {
		return
	}
	d.entries = order.AppendUint32(order.AppendUint64(d.entries, uint64(len(data))), crc32.Checksum(data, castagnoli))
	d.entries = append(order.AppendUint32(d.entries, uint32(len(name))), name...)
	d.size += int64(len(data))
	if _, err := d.out.Write(data); err != nil || d.size > d.shelf.Limit {
		d.Discard()
	}
}

// Commit publishes the result, in place of any other of its key. It does not wait for the disk,
// since the checksums show what a crash has torn.
func (d *Draft) Commit(key Key) {
	if d == nil || d.file == nil {
		return
	}
	defer d.Discard()
	tail := order.AppendUint32(order.AppendUint64(d.entries, uint64(d.size)), seal(key, d.entries))
	_, err := d.out.Write(tail)
	if errors.Join(err, d.out.Flush(), d.file.Close()) == nil && os.Rename(d.file.Name(), d.shelf.path(string(key))) == nil {
		d.shelf.added(d.size + int64(len(tail)))
	}
}

// Discard deletes the draft, unless it has been committed.
func (d *Draft) Discard() {
	if d != nil && d.file != nil {
		_, _ = d.file.Close(), os.Remove(d.file.Name())
		d.file = nil
	}
}
