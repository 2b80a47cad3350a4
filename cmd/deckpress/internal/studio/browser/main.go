//go:build js

// Browser is the studio's handler as WebAssembly, for the static site that
// cmd/internal/site builds. It runs in the worker of worker/worker.js, to which
// web/transport.js sends all that the page would ask of "deckpress serve".
package main

import (
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/studio"
	"github.com/deckpress/deckpress/render/press"
)

// WebAssembly never gives memory back, and a phone ends a tab that takes too much.
const (
	cacheBytes     = 256 << 20
	garbagePercent = 20
)

// worker is what worker.js offers.
var worker = js.Global().Get("deckpress")

func main() {
	debug.SetGCPercent(garbagePercent)
	// This ballast is never touched. It keeps a small deck from being collected all the time.
	defer runtime.KeepAlive(make([]byte, 64<<20))
	env := press.Env{Cache: press.NewCache(cacheBytes), Decode: decode, Letters: letter}
	handler := studio.New(store{worker.Get("storage")}, env)
	worker.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		serve(handler, args[0])
		return nil
	}))
	select {}
}
