package render

import (
	"cmp"
	"context"
	"io/fs"

	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// PreviewPicture shows a picture upright and whole, on a page of its proportions.
// A [spec.Frame] in percent is measured on that page.
func PreviewPicture(ctx context.Context, fsys fs.FS, name string, opts LoadOptions) (Page, error) {
	drawing, box, _, err := source.DrawUntouched(ctx, fsys, spec.Face{File: name}, opts)
	if err != nil {
		return Page{}, err
	}
	longSide := float64(cmp.Or(max(opts.MaxSide, 0), art.UsualSide)) / screenDPI * draw.Inch.MM()
	scale := longSide / max(box.W(), box.H())
	view := draw.Centred(box.W()*scale, box.H()*scale)
	return previewPage(view, draw.Use{Drawing: drawing, Transform: draw.Fit(box, view)}), nil
}

// People describes a symbol for each person in a photo, from left to right, as
// [spec.FacesCrop] would make them. Their frames are in percent.
func People(ctx context.Context, fsys fs.FS, name string, opts LoadOptions) ([]spec.Symbol, error) {
	return source.People(ctx, fsys, name, opts)
}
