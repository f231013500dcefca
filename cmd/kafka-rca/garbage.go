package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// heapGoal leaves room for the program itself within 256 MiB.
	heapGoal = 216 << 20
	// A small heap may grow by headroom, and a larger one may double.
	headroom = 24 << 20
	// The lower bound keeps an input that cannot fit the goal from being collected all the time, as it
	// would be under a memory limit. The upper one is headroom for the least heap that Go reckons with, 4 MiB.
	leastGrowthPercent, mostGrowthPercent = 20, 600
)

// paceGarbage has Go collect later while the heap is small, as it is for logs, and sooner as large
// tables bring it near its goal. It leaves a user's GOGC alone.
var paceGarbage = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(mostGrowthPercent)
		afterEachCollection(setGrowth)
	}
})

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}

func setGrowth() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(int64(live[0].Value.Uint64())))
}

func growthPercent(live int64) int {
	growth := min(max(live, headroom), heapGoal-live)
	percent := 100 * growth / max(live, 1)
	return int(min(max(percent, leastGrowthPercent), mostGrowthPercent))
}
