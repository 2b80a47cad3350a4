package render

import (
	"cmp"
	"context"
	"io/fs"
	"slices"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Symbol is something to put on cards: an icon, a picture, a word, or several
// of these that take turns as its faces.
type Symbol struct {
	art art.Symbol
}

// Name is what the symbol is called in legends and tables.
func (s Symbol) Name() string { return s.art.Name }

// A Face tells where one face of a symbol came from. One of File, Icon and Word is set.
type Face struct {
	File string // a picture's path, as in messages
	Icon string // a built-in icon's English name
	Word string
	Crop Crop // that was asked for the picture
}

// Faces describes the symbol's faces.
func (s Symbol) Faces() []Face {
	faces := make([]Face, len(s.art.Faces))
	for i, f := range s.art.Faces {
		faces[i] = Face{File: f.File, Icon: f.Icon, Word: f.Text, Crop: Crop(slices.Index(artCrops, f.Crop))}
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
	distinct, warnings := art.Distinct(artSymbols(symbols))
	return publicSymbols(distinct), warnings
}

// A Crop is the shape to which a photo is cut.
type Crop int

// The crops. AutoCrop removes a plain background where there is one, and
// otherwise picks a shape that suits the photo.
const (
	AutoCrop Crop = iota
	CircleCrop
	RoundedCrop
	NoCrop
)

var artCrops = []art.Crop{AutoCrop: art.Auto, CircleCrop: art.Circle, RoundedCrop: art.Rounded, NoCrop: art.Whole}

// LoadOptions say how files become symbols. The zero value is ready to use.
type LoadOptions struct {
	Crop Crop
	// MaxSide is the most pixels kept along either side of a picture; 0 means 1024.
	MaxSide int
	Lang    string // names the icons that a CSV file asks for; empty means "en"
	Fonts   *Fonts
	Cache   *Cache
	// Convert, if not nil, turns a HEIC or AVIF file into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Progress, if not nil, is told how many files are finished.
	Progress func(done, total int)
}

func (o LoadOptions) art() (art.Options, error) {
	if err := within("photo", o.Crop, AutoCrop, NoCrop); err != nil {
		return art.Options{}, err
	}
	opts := art.Options{
		Crop:    artCrops[o.Crop],
		MaxSide: cmp.Or(max(o.MaxSide, 0), 1024), Lang: cmp.Or(o.Lang, "en"),
		Fonts: o.Fonts.text(), Convert: o.Convert, Progress: o.Progress,
	}
	if o.Cache != nil {
		opts.Cache = o.Cache.pictures
	}
	return opts, nil
}

// Load reads the symbols in a folder, a zip file, a picture, a word list or a
// CSV file. The warnings name whatever was skipped or cannot be drawn in full;
// the error names every damaged file, and the sound symbols come with it.
func Load(ctx context.Context, fsys fs.FS, name string, opts LoadOptions) (symbols []Symbol, warnings []string, err error) {
	options, err := opts.art()
	if err != nil {
		return nil, nil, err
	}
	loaded, warnings, err := art.Load(ctx, fsys, name, options)
	return publicSymbols(loaded), warnings, err
}

// A Cache keeps decoded pictures, so that loading them again is quick.
// It is safe for concurrent use.
type Cache struct {
	pictures *art.Cache
}

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache { return &Cache{art.NewCache(maxBytes)} }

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
		inner[i].Name = symbol.art.Name
		for _, f := range symbol.art.Faces {
			inner[i].Faces = append(inner[i].Faces, f.Drawing)
		}
	}
	return inner
}
