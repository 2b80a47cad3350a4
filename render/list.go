package render

import (
	"context"
	"io/fs"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// ListOptions say how a list is read. The zero value is ready to use.
type ListOptions struct {
	Lang string // in which it may name icons; empty means "en"
	// Columns says what each column is, and those after the last are skipped.
	// If it is nil, the header says, and without one all are faces.
	Columns []textfile.Role
	Each    bool // every cell is a symbol of its own
	Header  Header
	// Numbered says that the list is for a deck table that only numbers its
	// symbols. A number that starts a row is then its label, and is not printed.
	Numbered bool
}

// A Header says whether a list's first row, below any titles, is a header.
type Header = source.Header

// The answers. AutoHeader goes by the row's words.
const (
	AutoHeader = source.AutoHeader
	WithHeader = source.WithHeader
	NoHeader   = source.NoHeader
)

// A Reading is how a list was understood. Given back as [ListOptions], its
// header and columns give the same symbols.
type Reading struct {
	Cells   [][]string      // row by row, without titles; rows may be short
	Header  bool            // the first row of Cells is no symbol
	Columns []textfile.Role // one for each column
	Each    bool            // every cell is a symbol of its own
}

// ReadList shows how [List] understands a list, so that a user can correct it.
func ReadList(fsys fs.FS, name string, opts ListOptions) (Reading, error) {
	reading, err := source.Read(fsys, name, source.ListOptions(opts))
	return Reading(reading), err
}

// List describes the symbols in a folder, a zip file, a picture or a list, and
// decodes no picture. The warnings say how a list was read and what was skipped;
// the error names every fault, and the sound symbols come with it.
func List(ctx context.Context, fsys fs.FS, name string, opts ListOptions) ([]spec.Symbol, []message.Warning, error) {
	return source.List(ctx, fsys, name, source.ListOptions(opts))
}
