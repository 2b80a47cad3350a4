package render

import (
	"cmp"
	"context"

	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// A Crop is the shape to which a photo is cut.
type Crop = spec.Crop

// The crops; see [spec.Crop].
const (
	AutoCrop    = spec.AutoCrop
	CircleCrop  = spec.CircleCrop
	RoundedCrop = spec.RoundedCrop
	NoCrop      = spec.NoCrop
)

// LoadOptions say how files become symbols. The zero value is ready to use.
type LoadOptions struct {
	Crop Crop
	// MaxSide is the most pixels kept along either side of a picture; 0 means 1024.
	MaxSide int
	Lang    string // names the icons; empty means "en"
	Fonts   *Fonts
	Cache   *Cache
	// Convert, if not nil, turns a HEIC or AVIF file into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Progress, if not nil, is told how many files are finished.
	Progress func(done, total int)
}

func (o LoadOptions) art() (art.Options, error) {
	if _, err := o.Crop.MarshalText(); err != nil {
		return art.Options{}, blame("photo", err)
	}
	opts := art.Options{
		Crop:    o.Crop,
		MaxSide: cmp.Or(max(o.MaxSide, 0), 1024), Lang: cmp.Or(o.Lang, "en"),
		Fonts: o.Fonts.text(), Convert: o.Convert, Progress: o.Progress,
	}
	if o.Cache != nil {
		opts.Cache = o.Cache.pictures
	}
	return opts, nil
}

// A Cache keeps decoded pictures, so that loading them again is quick.
// It is safe for concurrent use.
type Cache struct {
	pictures *art.Cache
}

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache { return &Cache{art.NewCache(maxBytes)} }
