package art

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// On gives the symbol as it is printed on cards of a colour. Words change their
// ink, and icons, numbers and photos get an edge where their own would not show.
func (s Symbol) On(background draw.Colour) Symbol {
	faces := make([]*Face, len(s.Faces))
	for i, f := range s.Faces {
		faces[i] = new(*f)
		switch {
		case f.isBuiltIn():
			if !showsOn(outlineInk, background) {
				faces[i].Drawing = rimmed(f.Drawing)
			}
		case f.word != nil:
			faces[i].Drawing = f.wordOn(background)
		case f.picture != nil:
			faces[i].Drawing = f.finishedOn(background)
		}
	}
	s.Faces = faces
	return s
}

func (f *Face) isBuiltIn() bool { return f.Icon != "" || f.isNumber() }

// showsOn asks for more of a difference on a dark ground, as print runs dark tones together.
func showsOn(c, background draw.Colour) bool {
	const onWhite, onBlack = 16, 90
	difference := bitmap.Difference([]uint8{c.R, c.G, c.B}, []uint8{background.R, background.G, background.B})
	return float64(difference) >= math.Round(onBlack+(onWhite-onBlack)*background.Luma())
}

// rimmed puts a pale edge round an icon or a number, as round a sticker.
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
