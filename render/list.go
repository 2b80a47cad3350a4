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
	Lang      string // in which it may name icons, and a workbook shows decimals; empty means "en"
	Encoding  string // a WHATWG label, for text that is not UTF-8 and has no byte order mark
	Divider   string // one of [Dividers]; empty means the one that the lines show
	Numbering string // "cut" or "keep" the "1." or the bullet before each row; empty goes by the rows
	Without   []int  // lines that are left out, from 1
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

// Dividers names what may divide the cells of a line.
func Dividers() []string { return source.Dividers() }

// A Reading is how a list was understood.
type Reading struct {
	Rows []ListRow // all that are not empty, in the file's order
	// Options give the same symbols with no guess. They have a role for each column, unless Each is set.
	Options  ListOptions
	Warnings []message.Warning // as [List] gives them

	Cells   [][]string      // row by row, without titles; rows may be short
	Header  bool            // the first row of Cells is no symbol
	Columns []textfile.Role // one for each column
	Each    bool            // every cell is a symbol of its own
}

// A ListRow has its Line, from 1, and its Cells as they will print; it may be short.
// It gives no symbol if it is the Header, or LeftOut.
type ListRow = source.Row

// ReadList shows how [List] understands a list, so that a user can correct it.
// Where a column is to blame for the error, the rows come with it.
func ReadList(fsys fs.FS, name string, opts ListOptions) (Reading, error) {
	r, err := source.Read(fsys, name, source.ListOptions(opts))
	return Reading{r.Rows, ListOptions(r.Options), r.Warnings, r.Cells, r.Header, r.Columns, r.Each}, err
}

// List describes the symbols in a folder, a zip file, a picture or a list, and
// decodes no picture. The warnings say how a list was read and what was skipped;
// the error names every fault, and the sound symbols come with it.
func List(ctx context.Context, fsys fs.FS, name string, opts ListOptions) ([]spec.Symbol, []message.Warning, error) {
	return source.List(ctx, fsys, name, source.ListOptions(opts))
}
