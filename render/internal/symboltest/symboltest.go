// Package symboltest gives tests their symbols in one step.
package symboltest

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// Load lists and draws the symbols of a source.
func Load(ctx context.Context, fsys fs.FS, name string, opts render.LoadOptions) ([]render.Symbol, []string, error) {
	described, listed, listErr := render.List(ctx, fsys, name, render.ListOptions{Lang: opts.Lang})
	symbols, found, err := render.NewSymbols(ctx, fsys, described, opts)
	return symbols, Worded(append(listed, found...)), cmp.Or(ctx.Err(), errors.Join(listErr, err))
}

// Worded puts warnings into words.
func Worded(warnings []message.Warning) (texts []string) {
	for _, warning := range warnings {
		texts = append(texts, warning.String())
	}
	return texts
}
