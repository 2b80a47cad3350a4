package render

import (
	"context"
	"image/color"
	"io/fs"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// A Back is what every card shows on its other side.
type Back struct {
	colour *draw.Colour

	picture *draw.Drawing
	box     draw.Rect
	source  string
}

// PatternBack is the built-in pattern, with the deck's title.
func PatternBack() *Back { return &Back{} }

// SolidBack is one plain colour.
func SolidBack(c color.Color) *Back { return &Back{colour: new(opaque(c))} }

// PictureBack draws a picture that is to cover the back of the card.
func PictureBack(ctx context.Context, fsys fs.FS, picture spec.Face, opts LoadOptions) (*Back, []message.Warning, error) {
	options, err := opts.art()
	if err != nil {
		return nil, nil, err
	}
	drawing, box, warnings, err := source.DrawUntouched(ctx, fsys, picture, options)
	if err != nil {
		return nil, warnings, err
	}
	return &Back{picture: drawing, box: box, source: picture.File}, warnings, nil
}

// LoadBack is [PictureBack] for the picture of a name.
func LoadBack(ctx context.Context, fsys fs.FS, name string, opts LoadOptions) (back *Back, warnings []string, err error) {
	back, found, err := PictureBack(ctx, fsys, spec.Face{File: name}, opts)
	return back, worded(found), err
}

func (b *Back) draw(deck face.Deck, reach draw.Length) (drawing *draw.Drawing, warnings []message.Warning, err error) {
	switch {
	case b == nil:
		return nil, nil, nil
	case b.colour != nil:
		return face.ColourBack(deck.Card, reach, *b.colour), nil, nil
	case b.picture != nil:
		drawing = face.PictureBack(deck.Card, reach, b.picture, b.box)
		return drawing, blurWarning(b.source, largerCopy, drawing, draw.Identity), nil
	}
	drawing, err = face.PatternBack(deck.Card, reach, deck.Title, deck.Fonts)
	return drawing, nil, blame("title", err)
}
