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

// In gives the same fonts with the letter forms of a language, such as "ja", "zh-TW"
// or "sr". Han characters, above all, differ by country. An unknown tag changes nothing.
func (f *Fonts) In(lang string) *Fonts {
	if f == nil {
		return nil
	}
	return &Fonts{f.fonts.In(lang)}
}

// A Letterer draws one word or character with fonts that we cannot read, such as a browser's.
type Letterer = text.Letterer

// A Lettering is what a [Letterer] has drawn.
type Lettering = text.Lettering

// OrElse gives the same fonts with a letterer, unless that is nil, for the characters that none of them has.
func (f *Fonts) OrElse(letterer Letterer) *Fonts { return &Fonts{f.text().OrElse(letterer)} }

func (f *Fonts) text() *text.Fonts {
	if f == nil {
		return nil
	}
	return f.fonts
}
