package eval

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A stop is the reason why an evaluation must end early.
type stop struct{ error }

func (s *stop) Unwrap() error { return s.error }

// ErrMemory is the cause of an evaluation that went past its memory limit.
var ErrMemory = errors.New("out of memory")

// Watch stops the evaluation when the context ends or memory runs out, until done is called.
func (e *Evaluation) Watch(ctx context.Context) (done func()) {
	e.stop.Store(nil)
	ended, gone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		if cause := WaitForLimit(ctx, e.MemoryLimit, ended); cause != nil {
			e.stop.Store(&stop{cause})
		}
	}()
	return func() {
		close(ended)
		<-gone
	}
}

// WaitForLimit returns why work must stop, or nil once ended is closed.
func WaitForLimit(ctx context.Context, memoryLimit uint64, ended <-chan struct{}) error {
	ticker := time.NewTicker(20 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ended:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticker.C:
		}
		if memoryLimit > 0 && heapBytes() > memoryLimit {
			if runtime.GC(); heapBytes() > memoryLimit {
				return fmt.Errorf("%w (the limit is %d MB; see --max-memory)", ErrMemory, memoryLimit>>20)
			}
		}
	}
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (e *Evaluation) stopped() error {
	if s := e.stop.Load(); s != nil {
		return s
	}
	return nil
}

// blame adds to a stop the rule that was growing: of the running rule's stratum, the one with most rows.
func (e *Evaluation) blame(r *rule, err error) error {
	s, stopped := err.(*stop) //nolint:errorlint // one that is wrapped has its place already
	if !stopped {
		return err
	}
	for _, p := range r.Head.Stratum.Predicates {
		for _, other := range e.rules[p.ID] {
			if other.Recurses() && (other.rows.Load() > r.rows.Load() || !r.Recurses() && other.rows.Load() > 0) {
				r = other
			}
		}
	}
	reason := s.Error()
	if errors.Is(s, context.Canceled) {
		reason = "interrupted"
	}
	message := fmt.Sprintf("%s in this rule for %s, which had derived %d rows", reason, r.Head.Label, r.rows.Load())
	return &lang.Error{Pos: r.Pos, Message: message, Cause: s.error}
}
