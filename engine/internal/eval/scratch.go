package eval

// batchSize is the most bindings in a batch: enough to make loops pay, and few enough for the cache.
const batchSize = 1024

// counting is 0, 1, 2 and so on, which picks every binding of a batch.
var counting = func() (numbers [batchSize]uint32) {
	for i := range numbers {
		numbers[i] = uint32(i)
	}
	return numbers
}()

// A stack lends memory that is given back in the reverse order.
type stack[T any] struct {
	cells []T
	top   int
}

// take returns cells that hold anything.
func (s *stack[T]) take(n int) []T {
	if s.top += n; s.top > len(s.cells) || s.cells == nil {
		s.cells = make([]T, 2*s.top) // what has been lent stays in the old cells
	}
	return s.cells[s.top-n : s.top : s.top]
}

func (s *stack[T]) takeZeroed(n int) []T {
	cells := s.take(n)
	clear(cells)
	return cells
}

// A mark is the tops of a worker's stacks.
type mark struct{ values, numbers, flags, vectors int }

func (w *worker) mark() mark { return mark{w.values.top, w.numbers.top, w.flags.top, w.vectors.top} }

func (w *worker) release(m mark) {
	w.values.top, w.numbers.top, w.flags.top, w.vectors.top = m.values, m.numbers, m.flags, m.vectors
}
