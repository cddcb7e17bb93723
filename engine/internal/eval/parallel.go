package eval

import (
	"fmt"
	"sync"
)

// guard turns a panic into an error, since no caller can recover one on another goroutine.
func guard(err *error, work func()) {
	defer func() {
		if fault := recover(); fault != nil {
			*err = fmt.Errorf("internal error in the evaluator, please report it: %v", fault)
		}
	}()
	work()
}

// eachModule does some work for each module on all cores, and then calls what it returns, in order.
func (e *Evaluation) eachModule(modules []int, work func(w *worker, module int) (finish func() error, err error)) error {
	type result struct {
		finish func() error
		err    error
	}
	type task struct {
		module int
		done   chan result
	}
	// The capacity bounds how far the workers run ahead of a slow module or a slow reader.
	tasks, results, quit := make(chan task), make(chan chan result, 64*e.Workers), make(chan struct{})
	var running sync.WaitGroup
	defer running.Wait()
	defer close(quit)
	running.Go(func() {
		defer close(tasks)
		defer close(results)
		for _, module := range modules {
			t := task{module, make(chan result, 1)}
			select {
			case results <- t.done:
				tasks <- t
			case <-quit:
				return
			}
		}
	})
	for range min(e.Workers, len(modules)) {
		running.Go(func() {
			w := e.newWorker(0)
			for t := range tasks {
				var r result
				guard(&r.err, func() { r.finish, r.err = work(w, t.module) })
				t.done <- r
			}
		})
	}
	for done := range results {
		r := <-done
		if r.err == nil {
			r.err = r.finish()
		}
		if r.err != nil {
			return r.err
		}
	}
	return nil
}
