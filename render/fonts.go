package render

import (
	"io/fs"

	"github.com/deckpress/deckpress/render/internal/text"
)

// Fonts are the fonts in which words are set. A nil *Fonts is the built-in font alone, which covers Latin,
// Greek and Cyrillic. Their method In gives them a language's letter forms, and OrElse a [Letterer] as a last resort.
type Fonts = text.Fonts

// NewFonts puts a TrueType or OpenType font, unless it is nil, before the
// built-in one. The folders are searched only for characters that both lack.
func NewFonts(preferred []byte, folders ...fs.FS) (*Fonts, error) {
	return text.NewFonts(preferred, folders)
}

// A Letterer draws one word or character with fonts that we cannot read, such as a browser's.
type Letterer = text.Letterer

// A Lettering is what a [Letterer] has drawn.
type Lettering = text.Lettering
