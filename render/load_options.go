package render

import "github.com/deckpress/deckpress/render/internal/art"

// LoadOptions say how files become symbols: their Crop, Rims, RimColour and Captions, the MinSide and MaxSide of pictures
// in pixels, the Lang of icons, Fonts, a Cache, and functions to Convert, Decode and show Progress. The zero value is ready to use.
type LoadOptions = art.Options

// Rims say which pictures get a coloured border. A cut-out or a picture with transparency never does.
type Rims = art.Rims

// The choices of [Rims].
const (
	NoRims    = art.NoRims
	PhotoRims = art.PhotoRims // photos, but not flags and the like, nor what has NoCrop
	AllRims   = art.AllRims
)

// A Cache keeps decoded pictures, so that loading them again is quick, also
// with another crop or size. It is safe for concurrent use.
type Cache = art.Cache

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache { return art.NewCache(maxBytes) }
