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

// parseSize takes 4G for 4 GiB, as ulimit and docker do. The size must not be empty.
func parseSize(size string) (uint64, error) {
	if strings.ContainsAny(size[len(size)-1:], "KMGTkmgt") {
		size += "iB"
	}
	return humanize.ParseBytes(size)
}

// memoryLimit reads --max-memory. The default leaves room for the rest of the process.
func memoryLimit(size string) (uint64, error) {
	if size == "" {
		total, _ := memlimit.FromSystem() // 0, and so no limit, if it is unknown
		if allowed, err := memlimit.FromCgroup(); err == nil && allowed < total {
			total = allowed
		}
		return total / 10 * 7, nil
	}
	limit, err := parseSize(size)
	if err != nil || limit < 1<<20 {
		return 0, fmt.Errorf("--max-memory: %q is not a size such as 500M or 4G", size)
	}
	return limit, nil
}

// paceCollector lets the heap grow between collections by what a collection costs, which is the part
// that holds pointers. Tables hold none, so Go's default, doubling, would be wasteful, and slow at first.
// The goal never falls: once the memory has been taken, collecting sooner would only cost time.
func paceCollector(goal uint64) {
	const mb = 1 << 20
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(samples)
	live, scanned := max(samples[0].Value.Uint64(), 4*mb), samples[1].Value.Uint64()
	room := max(48*mb, min(live/3, 192*mb), live/8)
	goal = max(goal, 48*mb, live+live/16, live+min(6*scanned, room))
	goal = max(goal, live+2*(max(min(scanned, live), 96*mb)-96*mb)) // a large graph, such as the lifter's, is slow to scan
	// The percentage applies to the next live heap too, until this has run again, so it must stay moderate.
	debug.SetGCPercent(int(100 * (min(goal, max(48*mb, 4*live)) - live) / live))
	// A finalizer runs soon after the next collection. A cleanup would wait for the end of the sweep, which may be the start of another.
	runtime.SetFinalizer(new([32]byte), func(*[32]byte) { paceCollector(goal) })
}
