//go:build !linux && !darwin

package main

import "os"

// peakMegabytes is 0, which the report leaves blank, where a finished process does not tell.
func peakMegabytes(*os.ProcessState) int64 { return 0 }

// limitMemory does nothing where children inherit no limit.
func limitMemory(uint64) error { return nil }
