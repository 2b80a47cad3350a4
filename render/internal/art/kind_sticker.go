package art

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A sticker is a drawing of ours with a dark line round it, such as an icon.
type sticker struct{ drawing *draw.Drawing }

// isOurs reports whether the face is one of our own drawings.
func (f *Face) isOurs() bool {
	_, isWord := f.kind.(word)
	return !isWord && f.picture == nil
}

// stick makes the face a sticker.
func (f *Face) stick(drawing *draw.Drawing, opts Options) (err error) {
	f.kind = sticker{drawing}
	f.caption, err = newCaption(f.Spec.Caption, &picture{drawing: drawing}, opts.Fonts)
	f.kind.print(f, plainly)
	return err
}

func (s sticker) print(f *Face, p Print) {
	if f.Drawing = s.drawing; !showsOn(outlineInk, p.Background) {
		f.Drawing = rimmed(s.drawing)
	}
	if f.caption != nil {
		label := f.caption.under(&picture{drawing: s.drawing}, draw.Colour{})
		f.Drawing = &draw.Drawing{Items: append(slices.Clip(f.Drawing.Items), label)}
	}
}

// showsOn asks for more of a difference on a dark ground, as print runs dark tones together.
func showsOn(c, background draw.Colour) bool {
	const onWhite, onBlack = 16, 90
	difference := bitmap.Difference([]uint8{c.R, c.G, c.B}, []uint8{background.R, background.G, background.B})
	return float64(difference) >= math.Round(onBlack+(onWhite-onBlack)*background.Luma())
}

// rimmed puts a pale edge round a drawing.
func rimmed(drawing *draw.Drawing) *draw.Drawing {
	const rimShare = 0.018
	bounds := draw.Bounds(drawing.Items, draw.Identity)
	return &draw.Drawing{Items: append(rim(drawing.Items, draw.Identity, rimShare*max(bounds.W(), bounds.H())), drawing.Items...)}
}

func rim(items []draw.Item, m draw.Matrix, width float64) (lines []draw.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			lines = append(lines, draw.Stroked(item.Path.Transform(m), draw.White, item.Stroke.Width*m.Stretch()+2*width))
		case draw.Use:
			lines = append(lines, rim(item.Drawing.Items, item.Transform.Then(m), width)...)
		case draw.Group:
			if item.Clip == nil { // what is clipped is shading within another shape
				lines = append(lines, rim(item.Items, item.Matrix().Then(m), width)...)
			}
		}
	}
	return lines
}
