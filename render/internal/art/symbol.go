// Package art turns pictures, words, numbers and icons into symbols.
package art

import (
	"context"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Symbol is one thing to match. Its faces take turns on its cards.
type Symbol struct {
	Name  string
	Faces []*Face
}

// A Face is one way to show a symbol. One of Text, File and Icon is set.
type Face struct {
	Drawing *draw.Drawing
	Source  string // names the face in messages
	Text    string // a word or number
	File    string // a picture's path; within a zip file it is "photos.zip/cat.png"
	Icon    string // an icon's English name
	Crop    Crop   // that was asked for a picture

	identity identity
	likeness *likeness // of a picture
}

// A Crop is the shape to which a picture without transparency is cut.
type Crop int

const (
	Auto    Crop = iota // remove a plain background if there is one, and otherwise Rounded
	Circle              // the largest circle
	Rounded             // round off the corners
	Whole               // leave it as it is
)

// Options say how files become symbols.
type Options struct {
	Crop    Crop
	MaxSide int    // the most pixels kept along either side of a picture; must be positive
	Lang    string // in which a list may name icons
	Fonts   *text.Fonts
	Cache   *Cache // may be nil
	// Convert, if not nil, turns a picture that we cannot decode into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Progress, if not nil, is told how many pictures are finished, by one goroutine at a time.
	Progress func(done, total int)
}

// The limits of one Load. docs/symbols.md lists them.
const (
	maxSymbols     = 10_000
	maxFaces       = 100 // of one symbol
	maxWordLength  = 200 // in characters
	maxListBytes   = 16 << 20
	maxFileBytes   = 256 << 20 // also of all the zip files within zip files together
	maxUnzipped    = 4 << 30
	maxEntries     = 100_000 // files and folders looked at
	maxFolderDepth = 32      // a zip file counts as a folder
	maxKeptBytes   = 2 << 30 // of all pictures, once shrunk
)
