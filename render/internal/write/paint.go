package write

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A canvas writes items in one format. It is given only those that can paint something.
type canvas interface {
	shape(draw.Shape)
	picture(stored *encoded, place draw.Matrix) // from the unit square
	use(draw.Use)
	group(draw.Group)
}

// A scene is what is known of all the pages before any is written.
type scene struct {
	ctx      context.Context
	scales   magnification
	pictures map[*draw.Bitmap]*encoded
}

func newScene(ctx context.Context, opts Options, encode encoder, pages ...draw.Page) (scene, error) {
	if err := opts.check(pages...); err != nil {
		return scene{}, err
	}
	pictures, err := encodePictures(ctx, opts.DPI, encode, pages...)
	scales := magnification{}
	for _, page := range pages {
		scales.add(page.Items, 1)
	}
	return scene{ctx, scales, pictures}, err
}

// paint hands items to a canvas on which a unit covers at most scale millimetres.
func (all scene) paint(c canvas, scale float64, items []draw.Item) {
	for i := 0; i < len(items) && all.ctx.Err() == nil; i++ {
		switch item := items[i].(type) {
		case draw.Shape:
			if s, ok := plain(item); ok && tooCoarse(scale) {
				c.group(draw.Group{Items: []draw.Item{enlarged(s, scale)}, Transform: draw.Scale(1/scale, 1/scale)})
			} else if ok {
				c.shape(s)
			}
		case draw.Picture:
			if stored := all.pictures[item.Bitmap]; stored != nil && usable(onto(item.Rect)) {
				c.picture(stored, onto(stored.part).Then(onto(item.Rect)))
			}
		case draw.Use:
			if usable(item.Transform) {
				c.use(item)
			}
		case draw.Group:
			if shows(item) {
				c.group(item)
			}
		}
	}
}

// plain reduces a shape to what every format draws alike. It reports false if nothing is left.
func plain(s draw.Shape) (draw.Shape, bool) {
	s.Fill, s.Stroke.Paint = plainPaint(s.Fill), plainPaint(s.Stroke.Paint)
	if !s.Stroke.Visible() || !finite(s.Stroke.Width, s.Stroke.MiterLimit) {
		s.Stroke = draw.Stroke{}
	}
	s.Stroke.Dashes, s.Stroke.DashOffset = plainDashes(s.Stroke.Dashes, s.Stroke.DashOffset)
	return s, (s.Fill != nil || s.Stroke.Visible()) && drawable(s.Path)
}

func plainPaint(paint draw.Paint) draw.Paint {
	switch p := paint.(type) {
	case draw.Colour:
		if p.A == 0 {
			return nil
		}
	case *draw.Gradient:
		switch {
		case len(p.Stops) == 0 || !usable(gradientMatrix(p)) || !finite(p.From.X, p.From.Y, p.To.X, p.To.Y, p.FromRadius, p.ToRadius):
			return nil
		case len(p.Stops) == 1 || p.From == p.To && !p.Radial:
			return plainPaint(p.Stops[len(p.Stops)-1].Colour)
		}
	}
	return paint
}

func gradientMatrix(g *draw.Gradient) draw.Matrix { return cmp.Or(g.Transform, draw.Identity) }

// plainDashes gives an even number of dashes and an offset that is not negative, or a solid line.
func plainDashes(dashes []float64, offset float64) ([]float64, float64) {
	if len(dashes)%2 == 1 {
		dashes = slices.Concat(dashes, dashes)
	}
	period := 0.0
	for _, dash := range dashes {
		period += dash
	}
	if !(period > 0) || !finite(period, offset) || slices.Min(dashes) < 0 {
		return nil, 0
	}
	return dashes, math.Mod(math.Mod(offset, period)+period, period)
}

// tooCoarse reports whether a unit of so many millimetres is more than viewers
// bear: MuPDF then squares off round ends, and librsvg drops gradients.
func tooCoarse(scale float64) bool { return scale > 20 && finite(scale) }

// enlarged is the same shape in units k times smaller.
func enlarged(s draw.Shape, k float64) draw.Shape {
	m := draw.Scale(k, k)
	for _, paint := range []*draw.Paint{&s.Fill, &s.Stroke.Paint} {
		if g, ok := (*paint).(*draw.Gradient); ok {
			larger := *g
			larger.Transform, *paint = gradientMatrix(g).Then(m), &larger
		}
	}
	s.Path, s.Stroke.Dashes = s.Path.Transform(m), slices.Clone(s.Stroke.Dashes)
	s.Stroke.Width *= k
	s.Stroke.DashOffset *= k
	for i := range s.Stroke.Dashes {
		s.Stroke.Dashes[i] *= k
	}
	return s
}

// shows reports whether a group can paint anything.
func shows(g draw.Group) bool {
	return usable(g.Matrix()) && g.Transparency < 1 && (g.Clip == nil || drawable(g.Clip.Path))
}

// onto maps the unit square to a rectangle.
func onto(r draw.Rect) draw.Matrix { return draw.Scale(r.W(), r.H()).Then(draw.Translate(r.Min)) }

func fraction(level uint8) float64 { return float64(level) / 255 }
