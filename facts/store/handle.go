package store

import (
	"os"
	"sync"
	"sync/atomic"

	"github.com/dgraph-io/badger/v4"
)

const (
	mappedBudget = 32 << 20
	// The kernel maps the pages around one that is read, too.
	mappedPerSeek = 32 << 10
	// A larger database takes longer to open, so a reader may keep one in so many of its bytes mapped.
	readersShare = 16
)

// A handle is an open Badger. Badger maps its files, and each page that it touches counts towards
// the process's memory until it is closed. So a handle opens it afresh from time to time, and a
// large database needs little more memory than a small one.
type handle struct {
	mutex   sync.RWMutex
	db      *badger.DB
	failure error // to open it afresh
	mapped  atomic.Int64
	budget  int64
	links   string // a temporary folder through which it was opened, or ""
}

func open(o badger.Options) (*handle, error) {
	db, err := openBadger(o)
	if err != nil {
		return nil, err
	}
	h := &handle{db: db, budget: mappedBudget}
	if o.ReadOnly {
		h.budget = max(h.budget, dataBytes(o.Dir)/readersShare)
	}
	return h, nil
}

// use runs work, which reads or writes about the given number of bytes.
func (h *handle) use(bytes int64, work func(*badger.DB) error) error {
	if h.mapped.Add(bytes)-bytes > h.budget {
		h.refresh()
	}
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	if h.failure != nil {
		return h.failure
	}
	return work(h.db)
}

func (h *handle) view(bytes int64, read func(*badger.Txn) error) error {
	return h.use(bytes, func(db *badger.DB) error { return db.View(read) })
}

func (h *handle) refresh() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.failure != nil || h.mapped.Load() <= h.budget {
		return
	}
	h.mapped.Store(0)
	if h.failure = h.db.Close(); h.failure == nil {
		h.db, h.failure = openBadger(h.db.Opts())
	}
}

func (h *handle) close() error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	defer os.RemoveAll(h.links)
	if h.failure != nil {
		return h.failure
	}
	h.failure = badger.ErrDBClosed
	return h.db.Close()
}
