package analysis

import (
	"fmt"
	"os"
	"sync"

	"github.com/irlog/irlog/facts"
)

// heldBytes is how much of the facts of input files stays in memory: about a million instructions.
var heldBytes int64 = 96 << 20

// An overflow moves the blocks of modules beyond [heldBytes] to a temporary file.
type overflow struct {
	mutex      sync.Mutex
	held, size int64
	file       *os.File
	starts     map[*facts.Module][]int64 // of each block in the file
}

// take is safe for concurrent use.
func (o *overflow) take(m *facts.Module) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, info := range m.Blocks {
		o.held += int64(info.Bytes)
	}
	if o.held <= heldBytes {
		return nil
	}
	if err := o.write(m); err != nil {
		return fmt.Errorf("an input this large needs a temporary file: %w; set TMPDIR, or store it with irlog extract", err)
	}
	return nil
}

func (o *overflow) write(m *facts.Module) (err error) {
	if o.file == nil {
		if o.file, err = os.CreateTemp("", "irlog-facts-"); err != nil {
			return err
		}
		_ = os.Remove(o.file.Name()) // so that a kill leaves nothing; Windows refuses until close
		o.starts = map[*facts.Module][]int64{}
	}
	for _, data := range m.Data {
		if _, err := o.file.Write(data); err != nil {
			return err
		}
		o.starts[m], o.size = append(o.starts[m], o.size), o.size+int64(len(data))
	}
	m.Data = nil
	return nil
}

func (o *overflow) part(m *facts.Module) facts.Part {
	starts, moved := o.starts[m]
	if !moved {
		return inMemory(m)
	}
	return m.Part(func(block int) ([]byte, error) {
		data := make([]byte, m.Blocks[block].Bytes)
		_, err := o.file.ReadAt(data, starts[block])
		return data, err
	})
}

func (o *overflow) close() error {
	if o.file == nil {
		return nil
	}
	err := o.file.Close()
	_ = os.Remove(o.file.Name()) // already gone, but on Windows
	return err
}
