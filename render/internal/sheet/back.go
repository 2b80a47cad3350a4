package sheet

import (
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// flip maps a point of the front to the point of the back that lies behind it.
func (o Options) flip() draw.Matrix {
	portrait := o.Width <= o.Height
	if o.Duplex == Fold || portrait != (o.Duplex == Short) {
		return draw.Matrix{A: -1, D: 1, E: o.Width.MM()}
	}
	return draw.Matrix{A: 1, D: -1, F: o.Height.MM()}
}

// underlap runs a back on beneath the next, as two smoothed edges that only meet leave a pale seam.
const underlap = 0.3

// backs draws the back behind each slot, from the first face on. Each reaches halfway to its neighbours, and no further than BackReach.
func (l layout) backs(deck Deck, first int) draw.Item {
	reach := BackReach(l.Options)
	// A card is turned over like the page of a book, so seen through the paper its back is mirrored.
	mirror := draw.Scale(-1, 1)
	bled := &draw.Drawing{Items: []draw.Item{clipped(deck.Back, draw.Identity, l.outline.Grow(reach).Path())}}
	cards := l.cards()
	all := draw.Group{Transform: l.flip()}
	if l.Duplex != Fold {
		all.Transform = all.Transform.Then(draw.Translate(l.BackOffset))
	}
	// The outer cards forgive as much as the inner ones: most printers reach some way into the page margin.
	area := l.printable().Union(l.block().Grow((l.gap()/2 - l.surround()).MM())).Intersect(l.side())
	for i, card := range cards {
		cell := card.Bounds().Grow(reach.MM() + 1).Intersect(area).Corners()
		for _, j := range near(cards, card.Bounds(), 2*reach.MM()) {
			if d := between(card, cards[j]); j != i && d.gap < 2*reach.MM() {
				if j > i {
					d.offset += underlap
				}
				cell = d.keep(cell)
			}
		}
		all.Items = append(all.Items, clipped(deck.marked(bled, first+i), mirror.Then(l.slots[i]), draw.Polygon(cell...)))
	}
	return all
}

func (l layout) foldLine() draw.Item {
	x, area := l.side().Max.X, l.printable()
	return dashed(draw.Polyline(draw.Pt(x, area.Min.Y), draw.Pt(x, area.Max.Y)))
}

// squaredOff is the back over a rectangle around the card. What lies
// beyond its reach, as the last pixels of a PNG may, takes the colour of its rim.
func squaredOff(deck Deck, area draw.Rect) *draw.Drawing {
	const side = 64
	toPixels := draw.Fit(deck.Outline.Bounds(), draw.XYWH(0, 0, side, side).Grow(-1))
	pixels := raster.Render(deck.Back.Items, toPixels, side, side)
	rim, samples := draw.White, 0.0
	for _, s := range deck.Outline.Path().Transform(toPixels) {
		if c := pixels.RGBAAt(int(s.To.X), int(s.To.Y)); c.A == 255 {
			samples++
			rim = rim.Mix(draw.Colour(c), 1/samples)
		}
	}
	return &draw.Drawing{Items: []draw.Item{draw.Filled(area.Path(), rim), clipped(deck.Back, draw.Identity, area.Path())}}
}

// clipped places a drawing and shows only what lies within a path.
func clipped(drawing *draw.Drawing, place draw.Matrix, within draw.Path) draw.Item {
	return draw.Group{Items: []draw.Item{draw.Use{Drawing: drawing, Transform: place}}, Clip: &draw.Clip{Path: within}}
}
