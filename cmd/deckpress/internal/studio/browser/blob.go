//go:build js

package main

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"syscall/js"
	"time"
)

// A file reads a Blob, which may lie on disk, without holding all of it. It is its own [fs.FileInfo].
type file struct {
	*io.SectionReader
	window *window
	path   string
}

func openBlob(blob js.Value, path string) file {
	w := &window{blob: blob, size: int64(blob.Get("size").Float())}
	return file{io.NewSectionReader(w, 0, w.size), w, path}
}

func (f file) Stat() (fs.FileInfo, error) { return f, nil }
func (file) Close() error                 { return nil }
func (f file) Name() string               { return path.Base(f.path) }
func (file) Mode() fs.FileMode            { return 0o444 }
func (file) IsDir() bool                  { return false }
func (f file) Sys() any                   { return f }

func (f file) ModTime() time.Time {
	return time.UnixMilli(int64(f.window.blob.Get("lastModified").Float()))
}

// Stamp spares the cache of pictures from reading a file to learn whether it is the same.
func (f file) Stamp() string { return fmt.Sprint(f.path, " ", f.ModTime().UnixMilli()) }

// unreadBlob reads r to its end, if it is a file of which nothing is read yet,
// and gives its Blob. So an upload or a download never passes through memory.
func unreadBlob(r io.Reader) (blob js.Value, size int64, ok bool) {
	f, ok := r.(file)
	if !ok || f.window.to > 0 {
		return blob, 0, false
	}
	size, _ = f.Seek(0, io.SeekEnd) // that place exists
	return f.window.blob, size, true
}

// A window is the part of a Blob that was last fetched. It stays on JavaScript's side.
type window struct {
	blob js.Value
	size int64

	buffer   js.Value
	from, to int64
}

// ReadAt relies on its SectionReader to keep within the Blob.
func (w *window) ReadAt(data []byte, offset int64) (int, error) {
	const readAhead = 1 << 20
	if len(data) == 0 {
		return 0, nil
	}
	if end := offset + int64(len(data)); offset < w.from || end > w.to {
		to := min(max(end, offset+readAhead), w.size)
		buffer, err := await(w.blob.Call("slice", offset, to).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		w.buffer, w.from, w.to = buffer, offset, to
	}
	return toGo(data, uint8Array.New(w.buffer, offset-w.from, len(data))), nil
}
