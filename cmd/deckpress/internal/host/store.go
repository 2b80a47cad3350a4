package host

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"runtime"
	"strings"
	"sync/atomic"
)

// A Store is a temporary folder that no path can leave, in which the studio keeps its files.
type Store struct {
	fs.FS
	root *os.Root
	room atomic.Int64 // the bytes that it may still take
}

// NewStore makes a store that holds maxBytes.
func NewStore(maxBytes int64) (*Store, error) {
	folder, err := os.MkdirTemp("", "deckpress-studio-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, errors.Join(err, os.Remove(folder))
	}
	s := &Store{FS: root.FS(), root: root}
	s.room.Store(maxBytes)
	return s, nil
}

// Close removes the folder.
func (s *Store) Close() error { return errors.Join(s.root.Close(), os.RemoveAll(s.root.Name())) }

// Create starts a file, which takes the place of any old one when it is closed.
func (s *Store) Create(name string) (io.WriteCloser, error) {
	if runtime.GOOS == "windows" && strings.ContainsAny(name, `<>:"|?*`) {
		return nil, errors.New(`on Windows a name has none of <>:"|?*`)
	}
	if err := s.root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return nil, err
	}
	draft := rand.Text()
	f, err := s.root.Create(draft)
	if err != nil {
		return nil, err
	}
	return &storedFile{f, s, draft, name}, nil
}

// Remove removes a file, or a folder with all in it.
func (s *Store) Remove(name string) error {
	bytes := s.sizeOf(name)
	err := s.root.RemoveAll(name)
	if err == nil {
		s.room.Add(bytes)
	}
	return err
}

func (s *Store) sizeOf(name string) (bytes int64) {
	fs.WalkDir(s.FS, name, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				bytes += info.Size()
			}
		}
		return nil
	})
	return bytes
}

type storedFile struct {
	file        *os.File
	store       *Store
	draft, name string
}

func (f *storedFile) Write(p []byte) (int, error) {
	if f.store.room.Add(-int64(len(p))) < 0 {
		f.store.room.Add(int64(len(p)))
		return 0, errors.New("the studio is full; save the deck, start the studio again and open it")
	}
	return f.file.Write(p)
}

func (f *storedFile) Close() error {
	replaced := f.store.sizeOf(f.name)
	if err := cmp.Or(f.file.Close(), f.store.root.Rename(f.draft, f.name)); err != nil {
		return errors.Join(err, f.store.Remove(f.draft))
	}
	f.store.room.Add(replaced)
	return nil
}
