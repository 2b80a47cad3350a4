// Package icontest checks how the built-in icons look. It stands here, not in
// assets, because the SVG reader and the rasteriser are internal to render.
package icontest

import (
	"image"
	"io/fs"
	"testing"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// read gives the icon's shapes, scaled so that its box is the unit square.
func read(t *testing.T, icon assets.Icon) []draw.Item {
	t.Helper()
	data, err := fs.ReadFile(assets.FS, icon.Path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := svg.Read(data, svg.Options{})
	if err != nil {
		t.Fatalf("%s: %v", icon.Name, err)
	}
	if len(picture.Unsupported) > 0 {
		t.Errorf("%s uses %v", icon.Name, picture.Unsupported)
	}
	return []draw.Item{draw.Use{Drawing: picture.Drawing, Transform: draw.Fit(picture.Box, draw.XYWH(0, 0, 1, 1))}}
}

func TestEachIconIsOnePieceThatFillsItsBox(t *testing.T) {
	const side, border = 200, 20
	box := image.Rect(border, border, border+side, border+side)
	toPixels := draw.Scale(side, side).Then(draw.Translate(draw.Pt(border, border)))
	for _, icon := range assets.Icons() {
		pieces := takePieces(raster.Render(read(t, icon), toPixels, side+2*border, side+2*border))
		if len(pieces) != 1 {
			t.Errorf("%s is in %d pieces, which players may take for separate symbols: %v", icon.Name, len(pieces), pieces)
			continue
		}
		// Ink on the edge counts as outside, since a reader may clip to the box.
		ink := pieces[0]
		if !ink.In(box.Inset(1)) {
			t.Errorf("%s covers %v, want it inside %v", icon.Name, ink, box)
		}
		if length := max(ink.Dx(), ink.Dy()); length < side*9/10 {
			t.Errorf("%s spans only %d of %d pixels", icon.Name, length, side)
		}
	}
}

// takePieces erases the picture and gives the bounds of each connected piece.
func takePieces(picture *image.RGBA) []image.Rectangle {
	var take func(x, y int) image.Rectangle
	take = func(x, y int) image.Rectangle {
		if picture.RGBAAt(x, y).A < 128 {
			return image.Rectangle{}
		}
		picture.Set(x, y, image.Transparent)
		return image.Rect(x, y, x+1, y+1).
			Union(take(x-1, y)).Union(take(x+1, y)).Union(take(x, y-1)).Union(take(x, y+1))
	}
	var pieces []image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if piece := take(x, y); !piece.Empty() {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}
