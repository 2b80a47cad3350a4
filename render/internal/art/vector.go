package art

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// withoutWhitePage drops the white rectangle that editors put behind a drawing, if the items begin with one.
func withoutWhitePage(items []draw.Item, m draw.Matrix, page draw.Rect) (rest []draw.Item, found bool) {
	if len(items) == 0 {
		return items, false
	}
	switch first := items[0].(type) {
	case draw.Group:
		if first.Items, found = withoutWhitePage(first.Items, first.Matrix().Then(m), page); found {
			return append([]draw.Item{first}, items[1:]...), true
		}
	case draw.Shape:
		outline := first.Path.Transform(m)
		inner := page.Grow(-page.W() / 100)
		atCorners := !slices.ContainsFunc(outline, func(s draw.Segment) bool {
			return s.Op == draw.Cubic || s.Op != draw.Close &&
				(s.To.X > inner.Min.X && s.To.X < inner.Max.X || s.To.Y > inner.Min.Y && s.To.Y < inner.Max.Y)
		})
		if first.Fill == draw.White && !first.Stroke.Visible() && atCorners && outline.Bounds().Intersect(inner) == inner {
			return items[1:], true
		}
	}
	return items, false
}

// isFigure tells a drawing that stands on its page from one that runs off it,
// as a flag's stripes do; there the page's white is part of the design.
func isFigure(items []draw.Item, page draw.Rect) bool {
	const side, mostEdge = 100, 0.15
	if draw.Bounds(items, draw.Identity).Empty() {
		return false
	}
	ink := raster.Alpha(items, draw.Translate(page.Min.Mul(-1)).Then(draw.Scale(side/page.W(), side/page.H())), side, side)
	inked := 0
	for i := range side {
		for _, p := range []image.Point{{i, 0}, {i, side - 1}, {0, i}, {side - 1, i}} {
			if ink.AlphaAt(p.X, p.Y).A == 255 {
				inked++
			}
		}
	}
	return inked < mostEdge*4*side
}

// snapshot paints a drawing just finely enough to compare it with others.
func snapshot(ctx context.Context, drawing *draw.Drawing) (*image.NRGBA, error) {
	const side = 120
	bounds := draw.Bounds(drawing.Items, draw.Identity)
	if bounds.Empty() || math.IsInf(bounds.W()+bounds.H(), 0) {
		return nil, errBlank
	}
	small, _, err := painted(ctx, drawing, bounds, side)
	if visible := small.Visible(); err == nil && !visible.Empty() {
		return small.Shrink(visible, side), nil
	}
	return nil, cmp.Or(err, errBlank)
}

// painted paints an area of a drawing with so many pixels along its longer side.
func painted(ctx context.Context, drawing *draw.Drawing, area draw.Rect, side float64) (p *bitmap.Picture, toPixels draw.Matrix, err error) {
	toPixels = draw.Translate(area.Min.Mul(-1)).Then(draw.Place(draw.Point{}, side/max(area.W(), area.H())))
	size := rounded(toPixels.ApplyRect(area)).Max
	canvas := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
	err = raster.Paint(ctx, canvas, drawing.Items, toPixels)
	return bitmap.FromImage(canvas), toPixels, err
}
