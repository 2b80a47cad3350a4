// Package assets holds the built-in icons, and a catalogue for each language
// with all the words that deckpress has in it.
//
// The icons and their names are dedicated to the public domain under CC0 1.0,
// so a printed deck owes nobody a credit.
package assets

import (
	"cmp"
	"embed"
	"strings"
)

// FS holds icons/NAME.svg for every icon, and a folder catalogues/LANGUAGE for every language.
//
//go:embed icons/*.svg icons/*.txt catalogues
var FS embed.FS

// Icon is one built-in picture.
type Icon struct {
	Name string // in English: one word, in lower case
	Path string // of its SVG file in FS
}

// Icons lists the icons in deck order. A deck that needs n symbols takes the
// first n, which are mixed in silhouette, colour and theme.
func Icons() []Icon { return iconsNamed(string(must(FS.ReadFile("icons/order.txt")))) }

func iconsNamed(names string) []Icon {
	var icons []Icon
	for name := range strings.FieldsSeq(names) {
		icons = append(icons, Icon{Name: name, Path: "icons/" + name + ".svg"})
	}
	return icons
}

// In gives the icon's name in one of the [Languages], and Name for any other.
// No two icons share a name, even across languages.
func (i Icon) In(lang string) string { return cmp.Or(iconNames()[lang].Icons[i.Name], i.Name) }

var iconNames = Catalogues[struct{ Icons map[string]string }]("icons")
