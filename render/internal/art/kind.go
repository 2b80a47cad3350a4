package art

import (
	"slices"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/ink"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/spec"
)

// A kind is what a face is made from: a word, a picture, a number or a sticker.
type kind interface {
	// print draws f for a deck's cards, without its caption.
	print(f *Face, p Print) *draw.Drawing
}

// A Print is what a deck's cards ask of their faces.
type Print struct {
	Background draw.Colour
	WordInk    draw.Colour // the zero Colour leaves each word its own
	Ink        ink.Mode
	Turn       float64 // the greatest either way, in degrees
}

// plainly is how faces are shown outside a deck.
var plainly = Print{Background: draw.White, Turn: 180}

// print gives the face its Drawing for a deck's cards.
func (f *Face) print(p Print) {
	if f.Drawing = f.kind.print(f, p); f.caption != nil {
		f.Drawing = &draw.Drawing{Items: append(slices.Clip(f.Drawing.Items), f.caption.under(f.rim))}
	}
}

// NewFace draws any face but a picture, which [Pictures] does, and gives the name that it would give a symbol.
func NewFace(described spec.Face, opts Options) (face *Face, name string, err error) {
	switch {
	case described.Icon != "":
		return newIcon(described, opts)
	case described.Drawn != "":
		return newDrawn(described, opts)
	}
	return newWord(described, opts)
}

// newDrawn draws one of the [drawnKinds].
func newDrawn(described spec.Face, opts Options) (face *Face, name string, err error) {
	drawing, em, err := drawDrawn(described.Drawn)
	if err != nil {
		return nil, "", err
	}
	described.Drawn = strings.ToLower(strings.ReplaceAll(described.Drawn, " ", ""))
	_, name, _ = strings.Cut(described.Drawn, ":")
	face = &Face{Source: described.Drawn, Spec: described, numeralEm: em, identity: identity{drawn: described.Drawn}}
	face.values = meaning.Values(described.Drawn, opts.Lang)
	return face, name, face.stick(drawing, opts)
}
