package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// firstCollection is the memory in use at which the collector first runs, so a small warehouse never pays for it.
	firstCollection = 128 << 20
	// gcPercent is below Go's 100 because most of a large heap is the plan, which lives to the end of the run.
	gcPercent = 60
)

// tuneCollector leaves the collector alone if the user has tuned it.
func tuneCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(firstCollection)
	runtime.AddCleanup(new(*int), func(struct{}) {
		debug.SetGCPercent(gcPercent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, struct{}{})
}
