package job

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
)

// A Disk is the user's files as an fs.FS that takes any path, relative or not.
// It remembers what was read, so that no output can replace it.
type Disk struct {
	mu     sync.Mutex
	opened map[string]bool

	// A saved deck's zip reads like a folder of the same name.
	archive     *zip.ReadCloser
	archivePath string
}

// Open implements fs.FS.
func (d *Disk) Open(name string) (fs.File, error) {
	if inner, ok := d.inArchive(name); ok {
		return d.archive.Open(inner)
	}
	name = d.note(name)
	if info, err := os.Stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		// Opening a pipe would wait for ever.
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is not a plain file")}
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Stat implements fs.StatFS.
func (d *Disk) Stat(name string) (fs.FileInfo, error) {
	if inner, ok := d.inArchive(name); ok {
		return fs.Stat(d.archive, inner)
	}
	return os.Stat(spelling(name))
}

func (d *Disk) inArchive(name string) (inner string, ok bool) {
	if d.archive == nil {
		return "", false
	}
	if inner, ok = strings.CutPrefix(filepath.ToSlash(name), d.archivePath+"/"); !ok {
		return "", false
	}
	return path.Clean(inner), true
}

func (d *Disk) note(name string) string {
	name = spelling(name)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.opened == nil {
		d.opened = make(map[string]bool)
	}
	d.opened[name] = true
	return name
}

// spelling finds a file whose accents a Mac has stored apart from their letters.
func spelling(name string) string {
	if apart := norm.NFD.String(name); apart != name {
		if _, err := os.Lstat(name); err != nil {
			if _, err := os.Lstat(apart); err == nil {
				return apart
			}
		}
	}
	return name
}

// Opened lists the files that were read.
func (d *Disk) Opened() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Sorted(maps.Keys(d.opened))
}

// Close lets go of the zip, if one was opened.
func (d *Disk) Close() error {
	if d.archive == nil {
		return nil
	}
	return d.archive.Close()
}

// readFile reads a file of at most limit bytes.
func readFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := open(fsys, name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, phrase.Cause(err))
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is larger than %d MB; check that it is the right file", name, limit>>20)
	}
	return data, nil
}

func open(fsys fs.FS, name string) (fs.File, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w; check its name and folder", name, phrase.Cause(err))
	}
	return f, nil
}
