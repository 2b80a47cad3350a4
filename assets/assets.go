// Package assets holds the built-in icons, and a catalogue for each language
// with the icons' names and every text that is printed with a deck.
//
// The icons and their names are dedicated to the public domain under CC0 1.0,
// so a printed deck owes nobody a credit.
package assets

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/csv"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
)

//go:embed icons/*.svg icons/order.txt texts/*.toml
var files embed.FS

// FS holds icons/NAME.svg for every icon, texts/LANGUAGE.toml for every
// language, and icons/index.csv, which has a column for each language and a row
// for each icon, in deck order.
var FS fs.FS = indexedFS{}

// Icon is one built-in picture.
type Icon struct {
	Name string // in English: one word, in lower case
	Path string // of its SVG file in FS
}

// Icons lists the icons in deck order. A deck that needs n symbols takes the
// first n, which are mixed in silhouette, colour and theme.
func Icons() []Icon {
	var icons []Icon
	for name := range strings.FieldsSeq(string(must(files.ReadFile("icons/order.txt")))) {
		icons = append(icons, Icon{Name: name, Path: "icons/" + name + ".svg"})
	}
	return icons
}

// firstLanguages keep their places, since programs read the index by column.
var firstLanguages = []string{"en", "de", "fr", "es", "hu"}

// Languages lists the ISO 639-1 codes that have a catalogue, English first.
func Languages() []string {
	languages := slices.Clone(firstLanguages)
	for _, file := range must(files.ReadDir("texts")) {
		if lang := strings.TrimSuffix(file.Name(), ".toml"); !slices.Contains(languages, lang) {
			languages = append(languages, lang)
		}
	}
	return languages
}

// In gives the icon's name in one of the [Languages], and Name for any other.
// No two icons share a name, even across languages.
func (i Icon) In(lang string) string { return cmp.Or(iconNames()[lang][i.Name], i.Name) }

// iconNames maps a language and then an English name to the name in that language.
var iconNames = sync.OnceValue(func() map[string]map[string]string {
	names := make(map[string]map[string]string)
	for _, lang := range Languages() {
		var catalogue struct{ Icons map[string]string }
		err := toml.Unmarshal(must(files.ReadFile("texts/"+lang+".toml")), &catalogue)
		names[lang] = must(catalogue.Icons, err)
	}
	return names
})

// indexedFS is the embedded files and the index, which follows from the catalogues.
type indexedFS struct{}

func (indexedFS) Open(name string) (fs.File, error) { return allFiles().Open(name) }

var allFiles = sync.OnceValue(func() fstest.MapFS {
	all := fstest.MapFS{"icons/index.csv": {Data: index(), Mode: 0o444}}
	for _, name := range must(fs.Glob(files, "*/*")) {
		all[name] = &fstest.MapFile{Data: must(files.ReadFile(name)), Mode: 0o444}
	}
	return all
})

func index() []byte {
	languages := Languages()
	rows := [][]string{languages}
	for _, icon := range Icons() {
		row := make([]string, len(languages))
		for i, lang := range languages {
			row[i] = icon.In(lang)
		}
		rows = append(rows, row)
	}
	var table bytes.Buffer
	err := csv.NewWriter(&table).WriteAll(rows)
	return must(table.Bytes(), err)
}

// must is for reading what is compiled in, which fails only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic("assets: " + err.Error())
	}
	return value
}
