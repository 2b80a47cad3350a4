package render

import (
	"cmp"
	"context"
	"image"
	"image/color"

	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// Rims say which pictures get a coloured border. A cut-out or a picture with transparency never does.
type Rims = art.Rims

// The choices of [Rims].
const (
	NoRims    = art.NoRims
	PhotoRims = art.PhotoRims // photos, but not flags and the like, nor what has NoCrop
	AllRims   = art.AllRims
)

// LoadOptions say how files become symbols. The zero value is ready to use.
type LoadOptions struct {
	Crop spec.Crop
	Rims Rims
	// RimColour is that of every rim; nil takes several in turn, to tell the photos apart.
	RimColour color.Color
	// Captions prints its symbol's name under each picture that has no caption of its own.
	Captions bool
	// MaxSide is the most pixels kept along either side of a picture; 0 means 1024.
	MaxSide int
	// MinSide is the fewest pixels to which a photo is cut when closing in; 0 means 280,
	// which is sharp on a card of the usual size.
	MinSide int
	Lang    string // names the icons; empty means "en"
	Fonts   *Fonts
	Cache   *Cache
	// Convert, if not nil, turns a HEIC or AVIF file into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Decode, if not nil, is asked for large JPEG files, which a browser decodes faster, and without Convert for
	// HEIC and AVIF. It returns a part of the upright picture, or all of it for an empty part, in sRGB,
	// with bounds from (0, 0) and shrunk to at most maxSide pixels along either side. If it fails at a JPEG file, we decode that.
	Decode func(ctx context.Context, data []byte, part image.Rectangle, maxSide int) (image.Image, error)
	// Progress, if not nil, is told how many files are finished.
	Progress func(done, total int)
}

func (o LoadOptions) art() (art.Options, error) {
	if _, err := o.Crop.MarshalText(); err != nil {
		return art.Options{}, blame("photo", err)
	}
	if err := within("rim", o.Rims, NoRims, AllRims); err != nil {
		return art.Options{}, err
	}
	opts := art.Options{
		Crop: o.Crop, Rims: o.Rims, Captions: o.Captions,
		MinSide: cmp.Or(max(o.MinSide, 0), 280), MaxSide: cmp.Or(max(o.MaxSide, 0), 1024), Lang: cmp.Or(o.Lang, "en"),
		Fonts: o.Fonts, Convert: o.Convert, Decode: o.Decode, Progress: o.Progress,
	}
	if o.RimColour != nil {
		opts.RimColour = opaque(o.RimColour)
	}
	if o.Cache != nil {
		opts.Cache = o.Cache.pictures
	}
	return opts, nil
}

// A Cache keeps decoded pictures, so that loading them again is quick, also
// with another crop or size.
// It is safe for concurrent use.
type Cache struct {
	pictures *art.Cache
}

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache { return &Cache{art.NewCache(maxBytes)} }
