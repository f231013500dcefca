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
	heapGoal = 232 << 20
	// The heap may grow by these shares of what is live. The lower one keeps an input that cannot
	// fit the goal from being collected all the time, as it would be under a memory limit.
	leastGrowthPercent, usualGrowthPercent = 20, 100
)

// boundGarbage has Go collect sooner as large tables bring the heap near its goal, where it would
// let it double. It leaves a user's GOGC alone.
var boundGarbage = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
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
	room := 100 * (heapGoal - live) / max(live, 1)
	return int(min(max(room, leastGrowthPercent), usualGrowthPercent))
}
