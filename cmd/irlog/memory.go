package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
)

// memoryLimit reads --max-memory. The default leaves room for the rest of the process.
func memoryLimit(size string) (uint64, error) {
	if size == "" {
		total, _ := memlimit.FromSystem() // 0, and so no limit, if it is unknown
		if allowed, err := memlimit.FromCgroup(); err == nil && allowed < total {
			total = allowed
		}
		return total / 10 * 7, nil
	}
	if strings.ContainsAny(size[len(size)-1:], "KMGTkmgt") {
		size += "iB"
	}
	limit, err := humanize.ParseBytes(size)
	if err != nil || limit < 1<<20 {
		return 0, fmt.Errorf("--max-memory: %q is not a size such as 500M or 4G", size)
	}
	return limit, nil
}

// paceCollector lets the heap grow by a fixed amount between collections while it is small, and by
// a third once it is large. Go's default, doubling, is slow at first and wasteful later.
func paceCollector() {
	const headroom = 64 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(33, 100*headroom/max(live[0].Value.Uint64(), 8<<20))))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // runs after the next collection
}
