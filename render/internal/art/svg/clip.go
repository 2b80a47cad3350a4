package svg

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// clip applies the clip-path of sc, if any.
func (r reader) clip(p part, sc scope) []draw.Item {
	// A clipPath may have a clip-path of its own.
	var applied []*node
	for n := r.follow(sc.clip); n != nil && n.name == "clipPath" && !slices.Contains(applied, n); n = r.follow(r.styleOf(n).clip) {
		if applied = append(applied, n); len(applied) > maxDepth {
			r.fail(errDepth)
		}
		m := scope{style: r.styleOf(n)}.transformIn(draw.Rect{Max: sc.view})
		if n.attr("clipPathUnits") == "objectBoundingBox" {
			if p.box.Empty() {
				return nil
			}
			m = unitTo(p.box).Then(m)
		}
		sc.clipping = true
		p.items = r.within(r.referenced(n, m, sc), p.items)
	}
	return p.items
}

// within shows items only where the white shapes of a stencil are. It makes a
// clip if one path can stand for the stencil, and otherwise a mask.
func (r reader) within(stencil, items []draw.Item) []draw.Item {
	if len(stencil) == 0 || r.err != nil {
		return nil
	}
	var joined union
	if !joined.add(stencil, draw.Identity) {
		return wrap(items, draw.Group{Mask: &draw.Mask{Items: stencil}})
	}
	if len(joined.boxes) == 1 && upright(joined.Path) {
		return cropped(items, joined.boxes[0])
	}
	return wrap(items, draw.Group{Clip: &joined.Clip})
}

// A union is filled shapes joined into one path.
type union struct {
	draw.Clip
	boxes []draw.Rect
}

// add reports false if the items are more than plain fills, or if they may
// overlap, where one path could cancel another.
func (u *union) add(items []draw.Item, m draw.Matrix) bool {
	const most = 64
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			path := item.Path.Transform(m)
			box := path.Bounds()
			overlaps := slices.ContainsFunc(u.boxes, func(other draw.Rect) bool { return !other.Intersect(box).Empty() })
			if item.Fill == nil || overlaps || len(u.boxes) == most || len(u.boxes) > 0 && item.EvenOdd != u.EvenOdd {
				return false
			}
			u.Path, u.EvenOdd, u.boxes = append(u.Path, path...), item.EvenOdd, append(u.boxes, box)
		case draw.Group:
			if item.Clip != nil || item.Mask != nil || !u.add(item.Items, item.Matrix().Then(m)) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

// upright reports whether a path is a rectangle with level sides.
func upright(path draw.Path) bool {
	if n := len(path); n > 0 && path[n-1].Op == draw.Close {
		path = path[:n-1]
	}
	if len(path) == 5 && path[4].Op == draw.Line && path[4].To == path[0].To {
		path = path[:4]
	}
	if len(path) != 4 || slices.ContainsFunc(path[1:], func(s draw.Segment) bool { return s.Op != draw.Line }) {
		return false
	}
	a, b, c, d := path[0].To, path[1].To, path[2].To, path[3].To
	return a.Y == b.Y && b.X == c.X && c.Y == d.Y && d.X == a.X || a.X == b.X && b.Y == c.Y && c.X == d.X && d.Y == a.Y
}

// cropped clips items to a rectangle, if any of them sticks out of it.
func cropped(items []draw.Item, to draw.Rect) []draw.Item {
	if to.Empty() {
		return nil
	}
	// The slack is for numbers that an editor has rounded.
	if inside(items, draw.Identity, to.Grow(1e-4*min(to.W(), to.H()))) {
		return items
	}
	return wrap(items, draw.Group{Clip: &draw.Clip{Path: to.Path()}})
}

func holds(outer, inner draw.Rect) bool { return outer.Union(inner) == outer }

// inside reports whether all that the items paint under m lies in area. Unlike
// draw.Bounds it allows for sharp corners only where there are some.
func inside(items []draw.Item, m draw.Matrix, area draw.Rect) bool {
	for i, item := range items {
		ok := false
		switch item := item.(type) {
		case draw.Group:
			inner := item.Matrix().Then(m)
			ok = item.Clip != nil && holds(area, item.Clip.Path.Transform(inner).Bounds()) || inside(item.Items, inner, area)
		case draw.Shape:
			if m == draw.Identity && !item.Stroke.Visible() {
				ok = holds(area, item.Path.Bounds())
			} else {
				ok = holds(area, draw.Bounds(items[i:i+1], m)) || item.Stroke.Visible() && holds(area, strokeBounds(item, m))
			}
		default:
			ok = holds(area, draw.Bounds(items[i:i+1], m))
		}
		if !ok {
			return false
		}
	}
	return true
}

func strokeBounds(s draw.Shape, m draw.Matrix) draw.Rect {
	half := s.Stroke.Width / 2
	if s.Stroke.Cap == draw.SquareCap {
		half *= math.Sqrt2
	}
	bounds := s.Path.Transform(m).Bounds().Grow(half * m.Stretch())
	if s.Stroke.Join != draw.MiterJoin {
		return bounds
	}
	for _, v := range vertices(s.Path) {
		// The miter is 1/sine times the width.
		if sine := v.in.Add(v.out).Len() / 2; v.in != (draw.Point{}) && v.out != (draw.Point{}) && sine*s.Stroke.Miter() >= 1 {
			tip := m.Apply(v.at.Add(direction(v.in.Sub(v.out)).Mul(s.Stroke.Width / 2 / sine)))
			bounds = bounds.Union(draw.Holding(tip))
		}
	}
	return bounds
}

// mask applies the mask of sc, if any.
func (r reader) mask(p part, sc scope) []draw.Item {
	n := r.follow(sc.mask)
	if n == nil || n.name != "mask" {
		return p.items
	}
	area := r.region(chain{n}, n.attr("maskUnits"), draw.XYWH(-0.1, -0.1, 1.2, 1.2), p.box, sc)
	m := draw.Identity
	if n.attr("maskContentUnits") == "objectBoundingBox" {
		if p.box.Empty() {
			return nil
		}
		m = unitTo(p.box)
	}
	stencil := r.referenced(n, m, sc)
	own := r.styleOf(n)
	if own.alphaMask {
		stencil = r.whitened(stencil)
	} else if own.linearLight {
		r.note("a mask in linear light (it is applied in sRGB)")
	}
	if own.mask != "" {
		r.note("a mask on a mask")
	}
	if len(stencil) == 0 || r.err != nil {
		return nil
	}
	return wrap(cropped(p.items, area), draw.Group{Mask: &draw.Mask{Items: stencil}})
}

// whitened copies items in white, so that their lightness is their opacity.
func (r reader) whitened(items []draw.Item) []draw.Item {
	white := make([]draw.Item, len(items))
	for i, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			item.Fill, item.Stroke.Paint = draw.Recoloured(item.Fill, asWhite), draw.Recoloured(item.Stroke.Paint, asWhite)
			white[i] = item
		case draw.Group:
			item.Items = r.whitened(item.Items)
			white[i] = item
		case draw.Use:
			item.Drawing = &draw.Drawing{Items: r.whitened(item.Drawing.Items)}
			white[i] = item
		case draw.Picture:
			if from := item.Bitmap.Pixels; r.count(&r.pixels, len(from.Pix)/4, maxPixels, errPixels) {
				to := &image.NRGBA{Pix: slices.Clone(from.Pix), Stride: from.Stride, Rect: from.Rect}
				for pixel := range slices.Chunk(to.Pix, 4) {
					copy(pixel, "\xff\xff\xff")
				}
				item.Bitmap = &draw.Bitmap{Pixels: to}
			}
			white[i] = item
		}
	}
	return white
}

func asWhite(c draw.Colour) draw.Colour { return draw.Colour{R: 255, G: 255, B: 255, A: c.A} }
