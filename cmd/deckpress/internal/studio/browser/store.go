//go:build js

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
	"time"
)

// A store is the files of storage.js. A folder exists as long as a file lies in it.
type store struct{ storage js.Value }

func (s store) Open(name string) (fs.File, error) {
	file, err := s.open(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file, nil
}

func (s store) open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrInvalid
	}
	found, err := await(s.storage.Call("read", name))
	if err != nil {
		return nil, err
	}
	if found.Truthy() {
		return openBlob(found, info{path: name, modified: time.UnixMilli(int64(found.Get("lastModified").Float()))}), nil
	}
	prefix := strings.TrimPrefix(name+"/", "./")
	within, err := await(s.storage.Call("list", prefix))
	if err != nil {
		return nil, err
	}
	if within.Length() == 0 && name != "." {
		return nil, fs.ErrNotExist
	}
	var entries []entry
	for i := range within.Length() {
		child, _, deeper := strings.Cut(strings.TrimPrefix(within.Index(i).String(), prefix), "/")
		entries = append(entries, entry{s, info{path: prefix + child, folder: deeper}})
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	entries = slices.CompactFunc(entries, func(a, b entry) bool { return a.path == b.path })
	return &folder{info{path: name, folder: true}, entries}, nil
}

// Create gives a file that takes the place of any other when it is closed.
func (s store) Create(name string) (io.WriteCloser, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "create", Path: name, Err: fs.ErrInvalid}
	}
	made := s.storage.Call("create", name)
	return newFile{newSink(made.Get("write")), made}, nil
}

// Remove removes a file, or a folder with all that is in it.
func (s store) Remove(name string) error {
	_, err := await(s.storage.Call("remove", name))
	return err
}

type newFile struct {
	*bufio.Writer
	made js.Value
}

func (f newFile) ReadFrom(r io.Reader) (int64, error) {
	blob, size, ok := unreadBlob(r)
	if !ok {
		return f.Writer.ReadFrom(r)
	}
	f.Flush()
	f.made.Call("write", blob)
	return size, nil
}

func (f newFile) Close() error {
	f.Flush()
	_, err := await(f.made.Call("close"))
	return err
}

type folder struct {
	info   info
	unread []entry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (*folder) Read([]byte) (int, error)     { return 0, errors.New("it is a folder") }
func (*folder) Close() error                 { return nil }

func (f *folder) ReadDir(most int) (entries []fs.DirEntry, err error) {
	for len(f.unread) > 0 && (most <= 0 || len(entries) < most) {
		entries, f.unread = append(entries, f.unread[0]), f.unread[1:]
	}
	if most > 0 && entries == nil {
		return nil, io.EOF
	}
	return entries, nil
}

// An entry of a folder knows its size and date only when it is asked for them.
type entry struct {
	store store
	info
}

func (e entry) Type() fs.FileMode          { return e.Mode().Type() }
func (e entry) Info() (fs.FileInfo, error) { return fs.Stat(e.store, e.path) }

type info struct {
	path     string
	size     int64
	modified time.Time
	folder   bool
}

func (i info) Name() string       { return path.Base(i.path) }
func (i info) Size() int64        { return i.size }
func (i info) ModTime() time.Time { return i.modified }
func (i info) IsDir() bool        { return i.folder }
func (i info) Sys() any           { return i }

// Stamp spares the cache of pictures from reading a file to learn whether it is the same.
func (i info) Stamp() string { return fmt.Sprint(i.path, " ", i.modified.UnixMilli()) }

func (i info) Mode() fs.FileMode {
	if i.folder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}
