//go:build js

package main

import (
	"errors"
	"io"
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

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// chunkBytes is how much crosses between Go and JavaScript at a time, since each crossing is slow.
const chunkBytes = 256 << 10

// A sink is a JavaScript function that takes each write as a Uint8Array of its own.
type sink struct{ take js.Value }

func (s sink) Write(data []byte) (int, error) {
	s.take.Invoke(toJS(data))
	return len(data), nil
}

// A blobReader reads a Blob, which may lie on disk, without holding all of it.
type blobReader struct {
	blob js.Value
	size int64

	// The part that was last fetched, which stays on JavaScript's side.
	window   js.Value
	from, to int64
}

func readBlob(blob js.Value) *io.SectionReader {
	size := int64(blob.Get("size").Float())
	return io.NewSectionReader(&blobReader{blob: blob, size: size}, 0, size)
}

// ReadAt relies on its SectionReader to keep within the Blob.
func (r *blobReader) ReadAt(data []byte, offset int64) (int, error) {
	const readAhead = 4 << 20
	if end := offset + int64(len(data)); offset < r.from || end > r.to {
		to := min(max(end, offset+readAhead), r.size)
		buffer, err := await(r.blob.Call("slice", offset, to).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		r.window, r.from, r.to = buffer, offset, to
	}
	if len(data) == 0 {
		return 0, nil
	}
	return js.CopyBytesToGo(data, uint8Array.New(r.window, offset-r.from, len(data))), nil
}
