package text

import (
	"image"
	imagedraw "image/draw"
	"sync"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A Letterer draws one word or character with fonts that we cannot read, such as a browser's.
// It returns nil if those lack a character too. The language's tag may be empty.
type Letterer func(text, lang string, bold bool) *Lettering

// A Lettering is text in pure blue, apart from what has colours of its own.
type Lettering struct {
	Pixels      *image.NRGBA // (0, 0) is the left end of the baseline
	Em, Advance float64      // in pixels
}

// OrElse gives the same fonts with a last resort, unless that is nil.
func (f *Fonts) OrElse(letterer Letterer) *Fonts {
	if letterer == nil {
		return f
	}
	other, _ := NewFonts(nil, nil) // only a preferred font can fail
	if f != nil {
		*other = *f
	}
	other.lettered, other.canInstall, other.languages = map[bool]*typeface{}, true, new(sync.Map)
	for _, bold := range []bool{false, true} {
		other.lettered[bold] = &typeface{letterer: letterer, bold: bold, pieces: map[piece]placed{}, painted: map[paintedGlyph]*draw.Drawing{}}
	}
	return other
}

// A piece of text is one glyph of a letterer's typeface.
type piece struct{ text, lang string }

// letter is shape for a letterer's typeface. A word is one piece, so that its letters join.
func (r run) letter(text []rune) (glyphs []placed) {
	t, lang, all := r.typeface, r.tongue.hanLanguage(text), graphemes(text, r.span)
	joins := func(g span) bool { return isLetter(text[g.from:g.to]) && !unicode.In(text[g.from], eastAsian...) }
	for len(all) > 0 {
		n := 1
		for n < len(all) && joins(all[0]) && joins(all[n]) {
			n++
		}
		key := piece{string(text[all[0].from:all[n-1].to]), lang}
		if _, known := t.pieces[key]; !known {
			t.pieces[key] = t.letterer(key.text, lang, t.bold).place(t)
		}
		// Each character takes its share of the width, since a word that is too long is broken.
		shares := make([]placed, n)
		for i := range shares {
			shares[i] = t.pieces[key]
			shares[i].cluster, shares[i].advance, shares[i].repeated = all[i].from, shares[i].advance/float64(n), i > 0
		}
		if all = all[n:]; r.rightToLeft() {
			glyphs = append(shares, glyphs...)
		} else {
			glyphs = append(glyphs, shares...)
		}
	}
	return glyphs
}

// place gives letters as outlines, which take any ink and edge, and anything else as a picture.
func (l *Lettering) place(t *typeface) placed {
	if l == nil {
		return placed{}
	}
	scale := draw.Scale(em/l.Em, em/l.Em)
	g := new(glyph)
	if visible, coloured := survey(l.Pixels); coloured {
		pixels := image.NewNRGBA(image.Rectangle{Max: visible.Size()})
		imagedraw.Draw(pixels, pixels.Rect, l.Pixels, visible.Min, imagedraw.Src)
		g.ink = scale.ApplyRect(draw.RectOf(visible))
		g.picture = &draw.Drawing{Items: []draw.Item{draw.Picture{Bitmap: &draw.Bitmap{Pixels: pixels}, Rect: g.ink}}}
	} else {
		g.outline = trace(l.Pixels).Transform(scale)
		g.ink = g.outline.Bounds()
	}
	return placed{glyph: g, typeface: t, advance: l.Advance * em / l.Em}
}

// survey finds the pixels that show, and whether any of them is not blue.
func survey(pixels *image.NRGBA) (visible image.Rectangle, coloured bool) {
	const noise = 24 // which browsers add against fingerprinting
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
			if c := pixels.NRGBAAt(x, y); c.A > noise {
				visible = visible.Union(image.Rect(x, y, x+1, y+1))
				coloured = coloured || c.A >= halfInked && max(c.R, c.G, 255-c.B) > noise
			}
		}
	}
	return visible, coloured
}
