package render

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// A Symbol is something to put on cards: an icon, a picture, a word, or several
// of these that take turns as its faces.
type Symbol struct {
	art art.Symbol
}

// Name is what the symbol is called in legends and tables.
func (s Symbol) Name() string { return s.art.Name }

// Spec is the description from which the symbol was drawn.
func (s Symbol) Spec() spec.Symbol { return s.art.Spec }

// A Face tells where one face of a symbol came from. One of File, Icon and Word is set.
type Face struct {
	File string // a picture's path, as in messages
	Icon string // a built-in icon's English name
	Word string
	Crop Crop // that was asked for the picture
}

// Faces describes the symbol's faces as they print: words are tidied, and each picture has the crop in force.
func (s Symbol) Faces() []Face {
	faces := make([]Face, len(s.art.Faces))
	for i, f := range s.art.Faces {
		faces[i] = Face{File: f.File, Icon: f.Icon, Word: f.Text, Crop: Crop(f.Crop)}
	}
	return faces
}

// Preview shows the symbol's face i as it will print, on a small square page
// with a transparent ground.
func (s Symbol) Preview(i int) Page {
	view := draw.Centred(25, 25)
	drawing := s.art.Faces[i].Drawing
	return previewPage(view, draw.Use{Drawing: drawing, Transform: draw.Fit(draw.Bounds(drawing.Items, draw.Identity), view)})
}

// Icons gives the named built-in icons or, without names, all of them, the most
// distinct first. They are named in lang, one of [assets.Languages].
func Icons(lang string, names ...string) ([]Symbol, error) {
	if len(names) == 0 {
		for _, icon := range assets.Icons() {
			names = append(names, icon.Name)
		}
	}
	symbols, err := art.Icons(lang, names)
	return publicSymbols(symbols), err
}

// Numbers gives count whole numbers, beginning with from.
func Numbers(from, count int) []Symbol { return publicSymbols(art.Numbers(from, count)) }

// Words gives a symbol for each word or phrase.
func Words(fonts *Fonts, words ...string) ([]Symbol, error) {
	symbols, err := art.Words(words, fonts.text())
	return publicSymbols(symbols), err
}

// Distinct drops repeated symbols, which would break the game. The warnings
// name them, and also the pictures that are nearly alike.
func Distinct(symbols []Symbol) (kept []Symbol, warnings []string) {
	distinct, found := art.Distinct(artSymbols(symbols))
	return publicSymbols(distinct), worded(found)
}

// NewSymbols draws symbols from their descriptions, with the pictures in fsys, and
// drops repeats as [Distinct] does. The error names every fault, and the sound
// symbols come with it.
func NewSymbols(ctx context.Context, fsys fs.FS, described []spec.Symbol, opts LoadOptions) ([]Symbol, []message.Warning, error) {
	options, err := opts.art()
	if err != nil {
		return nil, nil, err
	}
	drawn, warnings, err := source.Draw(ctx, fsys, described, options)
	drawn, repeats := art.Distinct(drawn)
	return publicSymbols(drawn), append(warnings, repeats...), err
}

// Load reads and draws the symbols in a folder, a zip file, a picture or a list. It
// is [List] and [NewSymbols] in one step, but keeps repeats. The warnings name
// whatever was skipped or cannot be drawn in full; the error names every damaged
// file, and the sound symbols come with it.
func Load(ctx context.Context, fsys fs.FS, name string, opts LoadOptions) (symbols []Symbol, warnings []string, err error) {
	options, err := opts.art()
	if err != nil {
		return nil, nil, err
	}
	described, listed, listErr := List(ctx, fsys, name, ListOptions{Lang: opts.Lang})
	drawn, found, err := source.Draw(ctx, fsys, described, options)
	return publicSymbols(drawn), worded(append(listed, found...)), cmp.Or(ctx.Err(), errors.Join(listErr, err))
}

func publicSymbols(symbols []art.Symbol) []Symbol {
	public := make([]Symbol, len(symbols))
	for i, symbol := range symbols {
		public[i].art = symbol
	}
	return public
}

func artSymbols(symbols []Symbol) []art.Symbol {
	inner := make([]art.Symbol, len(symbols))
	for i, symbol := range symbols {
		inner[i] = symbol.art
	}
	return inner
}

func faceSymbols(symbols []Symbol) []face.Symbol {
	inner := make([]face.Symbol, len(symbols))
	for i, symbol := range symbols {
		inner[i].Name, inner[i].Icon = symbol.art.Name, symbol.art.Faces[0].Icon
		for _, f := range symbol.art.Faces {
			inner[i].Faces = append(inner[i].Faces, f.Drawing)
		}
	}
	return inner
}
