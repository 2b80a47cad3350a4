package main

import (
	"os"
	"runtime/debug"
)

// collectSooner keeps a deck of many pictures from taking twice their memory,
// as Go's default would. Pixels hold no pointers, so collecting them costs little.
//
// While the caller keeps the ballast alive, a small deck is not collected all
// the time. The ballast is never touched, and so takes no real memory.
func collectSooner() (ballast []byte) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(30)
	return make([]byte, 64<<20)
}
