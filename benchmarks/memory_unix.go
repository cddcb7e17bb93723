//go:build linux || darwin

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMegabytes(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it is narrower on some systems
	if runtime.GOOS == "darwin" {
		return peak >> 20
	}
	return peak >> 10
}

// limitMemory bounds what this process and its children may allocate.
func limitMemory(megabytes uint64) error {
	return syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: megabytes << 20, Max: megabytes << 20})
}
