package studio

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
)

// A store is the temporary folder of a studio. Jobs see only its uploads,
// through an os.Root that no path can leave.
type store struct {
	folder string
	root   *os.Root

	// Only the request that has the turn to upload uses these.
	bytes   int64
	batches int
}

func newStore() (*store, error) {
	folder, err := os.MkdirTemp("", "deckpress-studio-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	s := &store{folder: folder}
	uploads := path.Join(folder, "uploads")
	if err = os.Mkdir(uploads, 0o700); err == nil {
		s.root, err = os.OpenRoot(uploads)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	return s, nil
}

func (s *store) close() error { return errors.Join(s.root.Close(), os.RemoveAll(s.folder)) }

func (s *store) has(name string) bool {
	_, err := s.root.Stat(name)
	return err == nil
}

// A batch is the files of one upload, in a folder of their own so that they can name each other.
type batch struct {
	store  *store
	folder string
	files  []string
	bytes  int64
}

func (s *store) newBatch() *batch {
	s.batches++
	return &batch{store: s, folder: fmt.Sprint("upload-", s.batches)}
}

// put keeps a file under the name that the browser gave. A zip becomes a folder.
func (b *batch) put(name string, content io.Reader) error {
	const mostNestedZips = 2
	return b.putIn(b.folder, name, content, mostNestedZips)
}

func (b *batch) putIn(folder, name string, content io.Reader, zips int) error {
	if len(b.files) == maxUploadFiles {
		return fmt.Errorf("more than %d files at once; choose fewer", maxUploadFiles)
	}
	kept := unusedName(path.Join(folder, cleanName(name)), b.store.has)
	isZip := strings.EqualFold(path.Ext(kept), ".zip") && !strings.HasPrefix(path.Base(kept), "._")
	if !isZip {
		b.files = append(b.files, kept)
		return b.write(kept, name, content, maxFileBytes)
	}
	if zips == 0 {
		return fmt.Errorf("%s lies in too many other zip files; unpack it first", name)
	}
	packed := kept + ".packed"
	defer b.remove(packed)
	if err := b.write(packed, name, content, maxStoreBytes); err != nil {
		return err
	}
	if err := b.unpack(packed, kept, zips-1); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (b *batch) write(kept, name string, content io.Reader, limit int64) error {
	err := b.store.root.MkdirAll(path.Dir(kept), 0o700)
	var f *os.File
	if err == nil {
		f, err = b.store.root.OpenFile(kept, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	}
	if err != nil {
		return fmt.Errorf("cannot keep %s: %w; rename it and try again", name, phrase.Cause(err))
	}
	room := maxStoreBytes - b.store.bytes
	written, err := io.Copy(f, io.LimitReader(content, min(limit, room)+1))
	b.bytes, b.store.bytes = b.bytes+written, b.store.bytes+written
	switch err = errors.Join(err, f.Close()); {
	case err != nil:
		return fmt.Errorf("cannot read %s: %w; try it again", name, phrase.Cause(err))
	case written > room:
		return fmt.Errorf("%s does not fit: the studio holds %d GB of files; save the deck, start the studio again and open it", name, maxStoreBytes>>30)
	case written > limit:
		return fmt.Errorf("%s is larger than %d MB; leave it out, or use a smaller copy", name, limit>>20)
	}
	return nil
}

func (b *batch) unpack(packed, folder string, zips int) error {
	damaged := errors.New("the zip file is damaged or has a password; unpack it and drop in the folder")
	archive, err := zip.OpenReader(path.Join(b.store.root.Name(), packed))
	if err != nil {
		return damaged
	}
	defer archive.Close()
	for _, member := range archive.File {
		if !member.Mode().IsRegular() {
			continue
		}
		content, err := member.Open()
		if err != nil || member.Flags&1 != 0 {
			return damaged
		}
		err = b.putIn(folder, member.Name, content, zips)
		content.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) remove(name string) {
	if info, err := b.store.root.Stat(name); err == nil && b.store.root.Remove(name) == nil {
		b.bytes, b.store.bytes = b.bytes-info.Size(), b.store.bytes-info.Size()
	}
}

// setApart moves a file into a new folder, and gives its new path.
func (b *batch) setApart(name, folder string) (string, error) {
	folder = unusedName(path.Join(b.folder, folder), b.store.has)
	moved := path.Join(folder, path.Base(name))
	if err := b.store.root.Mkdir(folder, 0o700); err != nil {
		return "", err
	}
	return moved, b.store.root.Rename(name, moved)
}

// discard removes a batch of which nothing is used.
func (b *batch) discard() {
	if b.store.root.RemoveAll(b.folder) == nil {
		b.store.bytes -= b.bytes
	}
}

// fs is the batch's folder.
func (b *batch) fs(folder string) fs.FS {
	sub, _ := fs.Sub(b.store.root.FS(), folder) // the store's own names are valid
	return sub
}

// cleanName makes a relative path that this system can keep, and a symbol list can hold unchanged.
func cleanName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // from a zip made on Windows
	}
	name = strings.Map(func(r rune) rune {
		switch {
		case r == '\\':
			return '/'
		case unicode.IsControl(r), runtime.GOOS == "windows" && strings.ContainsRune(`<>:"|?*`, r):
			return '_'
		}
		return r
	}, norm.NFC.String(strings.Join(strings.Fields(name), " ")))
	if name = path.Clean("/" + name)[1:]; name == "" {
		return "unnamed"
	}
	return name
}

// unusedName gives "dog (2).png" where "dog.png" is taken.
func unusedName(name string, taken func(string) bool) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s (%d)%s", stem, n, extension)
	}
	return name
}
