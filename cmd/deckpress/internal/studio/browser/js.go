//go:build js

package main

import (
	"bufio"
	"errors"
	"runtime"
	"syscall/js"
)

// await waits for a promise. JavaScript, and with it other requests, can run meanwhile.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer fulfil.Release()
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}

var uint8Array = js.Global().Get("Uint8Array")

// pinned is the bytes of JavaScript's to which Go has taken references since it last let them go.
var pinned int

// pin counts them. Only Go's collector lets references go, and it sees no need to run while Go copies files.
func pin(bytes int) {
	if pinned += bytes; pinned > 32<<20 {
		pinned = 0
		runtime.GC()
	}
}

func toJS(data []byte) js.Value {
	pin(len(data))
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(data []byte, array js.Value) int {
	pin(len(data))
	return js.CopyBytesToGo(data, array)
}

// A sink is a JavaScript function that takes each write as a Uint8Array of its own.
type sink struct{ take js.Value }

// newSink gathers small writes, since each call of JavaScript is slow. Writing to it cannot fail.
func newSink(take js.Value) *bufio.Writer { return bufio.NewWriterSize(sink{take}, 256<<10) }

func (s sink) Write(data []byte) (int, error) {
	s.take.Invoke(toJS(data))
	return len(data), nil
}
