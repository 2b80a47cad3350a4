package art

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/write"
)

// A file is a regular file, on its own or within a zip file.
type file struct {
	path   string
	size   int64
	open   func() (io.ReadCloser, error)
	digest digest // if it is known without reading the file
}

// A digest stands for a file's content within this process.
type digest struct {
	hash uint64
	size int64
}

var hashSeed = maphash.MakeSeed()

var errSpecial = errors.New("it is a pipe or a device, not an ordinary file")

func fileIn(fsys fs.FS, name string, info fs.FileInfo) (file, error) {
	if !info.Mode().IsRegular() {
		return file{}, errSpecial // opening it might wait for ever
	}
	return file{path: name, size: info.Size(), open: func() (io.ReadCloser, error) { return fsys.Open(name) }}, nil
}

// head reads enough to tell what kind of file this is.
func (f file) head() ([]byte, error) { return f.first(min(f.size, 8<<10)) }

func (f file) read(limit int64) ([]byte, error) {
	if f.size > limit {
		return nil, fmt.Errorf("the file is too large: %d MB, and the limit is %d MB; use a smaller one", f.size>>20, limit>>20)
	}
	return f.first(f.size)
}

func (f file) first(n int64) ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	// Asking for a byte more reaches the end, where a zip file checks its sum.
	data := make([]byte, n+1)
	for got := 0; ; {
		more, err := r.Read(data[got:])
		if got += more; err != nil && err != io.EOF {
			return nil, err
		}
		if err == io.EOF || got == len(data) {
			return data[:min(int64(got), n)], nil
		}
	}
}

func isPicture(head []byte) bool { return bitmap.Sniff(head) != bitmap.Unknown || svg.Sniff(head) }

func isZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// isOurs reports whether this program wrote the file.
func isOurs(head []byte) bool {
	return bytes.Contains(head[:min(len(head), 512)], []byte(write.Mark))
}

var pictureExtensions = strings.Fields(".png .jpg .jpeg .jpe .jfif .gif .webp .bmp .tif .tiff .svg .svgz .heic .heif .avif")

func namedAsPicture(name string) bool { return slices.Contains(pictureExtensions, extension(name)) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// stem is a file's name without folder or extension.
func stem(name string) string {
	name = path.Base(name)
	// What follows the dot in "Dr. Who" or "1.5" is no extension.
	if ext := path.Ext(name); ext != name && !strings.Contains(ext, " ") && strings.Trim(ext, ".0123456789") != "" {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// symbolName is the name of the symbol in a picture file.
func symbolName(file string) string {
	name := stem(file)
	if !utf8.ValidString(name) {
		name, _ = charmap.Windows1252.NewDecoder().String(name) // decodes any bytes
	}
	return tidyName(name)
}
