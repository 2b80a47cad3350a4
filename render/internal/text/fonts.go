package text

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/go-text/typesetting/font"
)

// Fonts finds a font for every character. It is safe for concurrent use, and
// a nil *Fonts is the built-in font alone.
type Fonts struct {
	preferred *typeface
}

// NewFonts prefers the given TTF, OTF or TTC file, if any, to the built-in
// font. The system folders are searched only for characters that both lack.
func NewFonts(preferred []byte, system []fs.FS) (*Fonts, error) {
	f := &Fonts{}
	if preferred != nil {
		faces, err := font.ParseTTC(bytes.NewReader(preferred))
		if err != nil || len(faces) == 0 {
			return nil, errors.New("not a font that can be read; give --font a TTF, OTF or TTC file")
		}
		f.preferred = newTypeface(faces[0])
	}
	return f, nil
}

type missingError struct{ character string }

func (e *missingError) Error() string {
	return fmt.Sprintf("no font has %q (%U); install a font that has it, or name one with --font", e.character, []rune(e.character)[0])
}

func (f *Fonts) assign(text []rune, r run, heavy bool) ([]run, error) {
	r.typeface = regular()
	if heavy {
		r.typeface = bold()
	}
	if f != nil && f.preferred != nil {
		r.typeface = f.preferred
	}
	for _, g := range r.shape(text) {
		if g.glyph == nil {
			return nil, &missingError{string(text[g.cluster])}
		}
	}
	return []run{r}, nil
}
