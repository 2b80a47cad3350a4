package art

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/shrink"
)

// The widths of lines, as shares of a picture's size.
const (
	keylineShare = 0.012
	rimShare     = 0.05
	outlineShare = 0.022 // as round the built-in icons
)

func sizeOf(r draw.Rect) float64 { return (r.W() + r.H()) / 2 }

// print gives the picture its rim, or else a line where it needs one.
func (p *picture) print(f *Face, on Print) *draw.Drawing {
	items, box := slices.Clip(p.drawing.Items), p.edge.Bounds()
	switch size := sizeOf(box); {
	case f.rim != draw.Colour{}:
		// The lines lie under the picture, so that they hide none of it.
		rim, whole := rimShare*size, (rimShare+outlineShare)*size
		items = append([]draw.Item{draw.Stroked(p.edge, outlineInk, 2*whole), draw.Stroked(p.edge, f.rim, 2*rim)}, items...)
	case p.edge != nil && p.fadesInto(on.Background):
		grey := draw.RGB(0x9aa0a6)
		if !showsOn(grey, on.Background) {
			grey = outlineInk
		}
		items = append(items, draw.Stroked(p.edge, grey, keylineShare*min(box.W(), box.H())))
	default:
		return p.drawing
	}
	return &draw.Drawing{Items: items}
}

// edgeCells is the number of stretches in which each side of a picture is judged.
const edgeCells = 20

// fadesInto reports whether a stretch of the picture's edge, such as the ends
// of a flag's stripe, would not show on a background.
func (p *picture) fadesInto(background draw.Colour) bool {
	const leastCells = 4
	cells, count := shrink.Image(p.thumbnail, image.Pt(edgeCells, edgeCells)), 0
	for i := range edgeCells * edgeCells {
		at := image.Pt(i%edgeCells, i/edgeCells)
		if !at.In(cells.Rect.Inset(1)) && !showsOn(over(cells.NRGBAAt(at.X, at.Y), background), background) {
			count++
		}
	}
	return count >= leastCells
}
