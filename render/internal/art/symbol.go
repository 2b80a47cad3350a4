// Package art turns one picture, word, number or icon into a face. It knows no folders and no lists.
package art

import (
	"context"
	"image"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/spec"
)

// A Symbol is one thing to match. Its faces take turns on its cards.
type Symbol struct {
	Name  string
	Faces []*Face
	Spec  spec.Symbol // from which it was drawn
}

// A Face is one way to show a symbol. One of Text, File and Icon is set.
type Face struct {
	Drawing *draw.Drawing
	Source  string    // names the face in messages
	Text    string    // a word or number
	File    string    // a picture's path; within a zip file it is "photos.zip/cat.png"
	Icon    string    // an icon's English name
	Crop    spec.Crop // that was asked for a picture

	identity identity
	word     *word
	picture  *picture
	rim      draw.Colour // the zero Colour is none
	caption  *caption
}

// single is the symbol with one face, drawn from what is described.
func single(name string, face *Face, described spec.Face) Symbol {
	return Symbol{Name: name, Faces: []*Face{face}, Spec: spec.Symbol{Faces: []spec.Face{described}}}
}

// Options say how faces are drawn.
type Options struct {
	Crop      spec.Crop // of pictures that name none
	Rims      Rims
	RimColour draw.Colour // the zero Colour takes several in turn
	Captions  bool        // gives each picture without a caption the name of its symbol
	MaxSide   int         // the most pixels kept along either side of a picture; must be positive
	Lang      string      // in which icons are named
	Fonts     *text.Fonts
	Cache     *Cache // may be nil
	// Convert, if not nil, turns a picture that we cannot decode into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Decode, if not nil, decodes a large JPEG file in our place.
	Decode func(ctx context.Context, data []byte, maxSide int) (image.Image, error)
	// Progress, if not nil, is told how many pictures are finished, by one goroutine at a time.
	Progress func(done, total int)
}

// docs/symbols.md lists the limits.
const (
	maxWordLength = 200     // in characters
	maxKeptBytes  = 2 << 30 // of all pictures, once shrunk
)
