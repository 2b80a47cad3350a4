package source

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
)

var errSpecial = errors.New("it is a pipe or a device, not an ordinary file")

// stat finds a file that must not be a folder.
func (l *loader) stat(name string) (art.File, error) {
	info, err := fs.Stat(l.fsys, name)
	switch {
	case err != nil:
		return art.File{}, err
	case info.IsDir():
		return art.File{}, errors.New("it is a folder; name one picture in it")
	case !info.Mode().IsRegular():
		return art.File{}, errSpecial // opening it might wait for ever
	}
	f := art.File{Path: name, Size: info.Size(), Open: func() (io.ReadCloser, error) { return l.fsys.Open(name) }}
	switch known := info.Sys().(type) {
	case *zip.FileHeader:
		f.Stamp = fmt.Sprint(known.Name, "/", known.CRC32)
	case interface{ Stamp() string }: // as in the browser's storage, which is slow to read
		f.Stamp = known.Stamp()
	}
	return f, nil
}

// stem is a file's name without folder or extension.
func stem(name string) string {
	name = path.Base(name)
	// What follows the dot in "Dr. Who" or "1.5" is no extension.
	if ext := path.Ext(name); ext != name && !strings.Contains(ext, " ") && strings.Trim(ext, ".0123456789") != "" {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// SymbolName is the name of the symbol in a picture file, or "" if that is not text.
func SymbolName(file string) string {
	name, _ := textfile.Decode([]byte(art.TidyName(stem(file))))
	return name
}
