// Package assets holds the built-in icons and their names.
//
// The icons and their index are dedicated to the public domain under CC0 1.0,
// so a printed deck owes nobody a credit.
package assets

import (
	"bytes"
	"embed"
	"encoding/csv"
	"io/fs"
	"slices"
	"sync"
)

//go:embed icons/*.svg icons/index.csv
var files embed.FS

// FS holds icons/NAME.svg for every icon, and icons/index.csv, which has a
// column for each language and a row for each icon, in deck order.
var FS fs.FS = files

// Icon is one built-in picture.
type Icon struct {
	Name string // in English: one word, in lower case
	Path string // of its SVG file in FS
}

// Icons lists the icons in deck order. A deck that needs n symbols takes the
// first n, which are mixed in silhouette, colour and theme.
func Icons() []Icon {
	return slices.Clone(loadIndex().icons)
}

// Languages lists the ISO 639-1 codes that [Icon.In] knows, English first.
func Languages() []string {
	return slices.Clone(loadIndex().languages)
}

// In gives the icon's name in one of the [Languages], and Name for any other.
// No two icons share a name, even across languages.
func (i Icon) In(lang string) string {
	index := loadIndex()
	names, column := index.names[i.Name], slices.Index(index.languages, lang)
	if names == nil || column < 0 {
		return i.Name
	}
	return names[column]
}

type iconIndex struct {
	languages []string
	icons     []Icon
	names     map[string][]string // by English name, in the order of languages
}

var loadIndex = sync.OnceValue(func() iconIndex {
	rows, err := readIndex()
	if err != nil {
		// The index is compiled in, so only a broken build gets here.
		panic("assets: icons/index.csv: " + err.Error())
	}
	index := iconIndex{languages: rows[0], names: make(map[string][]string)}
	for _, names := range rows[1:] {
		index.icons = append(index.icons, Icon{Name: names[0], Path: "icons/" + names[0] + ".svg"})
		index.names[names[0]] = names
	}
	return index
})

func readIndex() ([][]string, error) {
	data, err := files.ReadFile("icons/index.csv")
	if err != nil {
		return nil, err
	}
	return csv.NewReader(bytes.NewReader(data)).ReadAll()
}
