package render

import (
	"io/fs"

	"github.com/deckpress/deckpress/render/internal/text"
)

// Fonts are the fonts in which words are set. A nil *Fonts is the built-in
// font alone, which covers Latin, Greek and Cyrillic.
type Fonts struct {
	fonts *text.Fonts
}

// NewFonts puts a TrueType or OpenType font, unless it is nil, before the
// built-in one. The folders are searched only for characters that both lack.
func NewFonts(preferred []byte, folders ...fs.FS) (*Fonts, error) {
	fonts, err := text.NewFonts(preferred, folders)
	if err != nil {
		return nil, err
	}
	return &Fonts{fonts}, nil
}

func (f *Fonts) text() *text.Fonts {
	if f == nil {
		return nil
	}
	return f.fonts
}
