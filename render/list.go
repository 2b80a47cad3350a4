package render

import (
	"context"
	"io/fs"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// ListOptions say how a list is read. The zero value is ready to use.
type ListOptions struct {
	Lang string // in which it may name icons; empty means "en"
}

// List describes the symbols in a folder, a zip file, a picture or a list, and
// decodes no picture. The warnings say how a list was read and what was skipped;
// the error names every fault, and the sound symbols come with it.
func List(ctx context.Context, fsys fs.FS, name string, opts ListOptions) ([]spec.Symbol, []message.Warning, error) {
	return source.List(ctx, fsys, name, source.ListOptions(opts))
}
