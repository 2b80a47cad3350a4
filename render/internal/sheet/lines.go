package sheet

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	lineWidth  = 0.15 // 0.43 pt
	markLength = 4.0
	shortMark  = 1.0 // any shorter is no guide
	markGap    = 0.5 // from a mark to the bleed of any card
)

var (
	greyInk = draw.RGB(0x909090)
	markInk = draw.RGB(0x404040)
)

func hairline(path draw.Path, ink draw.Colour) draw.Shape {
	return draw.Shape{Path: path, Stroke: draw.Stroke{Paint: ink, Width: lineWidth, Join: draw.RoundJoin}}
}

func dashed(path draw.Path) draw.Shape {
	line := hairline(path, markInk)
	line.Stroke.Dashes = []float64{3, 2}
	return line
}

// outlineInk is a grey that shows on the background.
func (o Options) outlineInk() draw.Colour {
	if math.Abs(o.Background.Luma()-greyInk.Luma()) < 0.15 {
		return markInk
	}
	return greyInk
}

// cutLines draws the outlines and crop marks that the options ask for.
func (o Options) cutLines(cards []draw.Outline, footer draw.Rect) (items []draw.Item) {
	if o.Outlines {
		for i := range cards {
			items = append(items, hairline(unshared(cards, i), o.outlineInk()))
		}
	}
	if o.Marks {
		items = append(items, hairline(o.cropMarks(cards, footer), markInk))
	}
	return items
}

// unshared is the outline of card i, less the straight cuts that an earlier card has drawn.
func unshared(cards []draw.Outline, i int) draw.Path {
	var drawn [][2]draw.Point
	for _, j := range near(cards[:i], cards[i].Bounds(), 2*slack) {
		core := cards[j].Core
		for k := range len(core) {
			if out := outward(core, k); out.Len() > 0 {
				out = out.Mul(cards[j].Radius.MM() / out.Len())
				drawn = append(drawn, [2]draw.Point{core[k].Add(out), core[(k+1)%len(core)].Add(out)})
			}
		}
	}
	whole := cards[i].Path()
	path, from, broken := draw.Path{whole[0]}, whole[0].To, false
	for _, s := range whole[1:] {
		if s.Op == draw.Close {
			s = draw.Segment{Op: draw.Line, To: whole[0].To}
		}
		if s.Op == draw.Line {
			// Sides run clockwise, so a neighbour's runs against this one. They come in no order.
			for at, length := 0.0, s.To.Sub(from).Len(); length > 0; {
				start, end := nextShared(from, s.To, at, drawn)
				if start > at {
					path.LineTo(from.Lerp(s.To, start/length))
				}
				if end == start {
					break
				}
				path.MoveTo(from.Lerp(s.To, end/length))
				at, broken = end, true
			}
		} else {
			path = append(path, s)
		}
		from = s.To
	}
	if !broken {
		return whole
	}
	return path
}

// nextShared finds the first stretch of the line from-to, past the distance
// at, that one of the sides covers. Without one, both results are the line's length.
func nextShared(from, to draw.Point, at float64, sides [][2]draw.Point) (start, end float64) {
	const same = 1e-3
	length := to.Sub(from).Len()
	onto, _ := draw.Matrix{A: to.X - from.X, B: to.Y - from.Y, C: from.Y - to.Y, D: to.X - from.X, E: from.X, F: from.Y}.Inverse()
	start, end = length, length
	for _, side := range sides {
		p, q := onto.Apply(side[0]).Mul(length), onto.Apply(side[1]).Mul(length)
		low, high := max(at, min(p.X, q.X)), min(length, max(p.X, q.X))
		if math.Abs(p.Y) < same && math.Abs(q.Y) < same && high-low > same && low < start {
			start, end = low, high
		}
	}
	return start, end
}

// sharp is the polygon that straight cuts leave of a card: a round card's is a square.
func sharp(card draw.Outline) []draw.Point {
	if len(card.Core) < 3 {
		return card.Bounds().Corners()
	}
	// The corners of a rectangle or a regular hexagon are all alike.
	n := len(card.Core)
	corners := make([]draw.Point, n)
	for i, p := range card.Core {
		before, after := outward(card.Core, (i+n-1)%n), outward(card.Core, i)
		out := before.Mul(1 / before.Len()).Add(after.Mul(1 / after.Len()))
		corners[i] = p.Add(out.Mul(card.Radius.MM() / math.Cos(math.Pi/float64(n)) / out.Len()))
	}
	return corners
}

// cropMarks carries every side of every card on past its corners, as far as the way is clear.
func (o Options) cropMarks(cards []draw.Outline, footer draw.Rect) draw.Path {
	clearance := o.overrun().MM() + markGap
	var marks draw.Path
	seen := map[[4]float64]bool{}
	for _, card := range cards {
		var obstacles []draw.Outline
		for _, j := range near(cards, card.Bounds(), 2*(clearance+markLength)+card.Radius.MM()) {
			if obstacle := cards[j]; len(obstacle.Core) < 3 {
				obstacles = append(obstacles, obstacle)
			} else {
				obstacles = append(obstacles, draw.Outline{Core: sharp(obstacle)})
			}
		}
		free := func(p draw.Point, within draw.Rect) bool {
			for _, obstacle := range obstacles {
				if -obstacle.Depth(p).MM() < clearance-slack {
					return false
				}
			}
			return contains(within, p) && !contains(footer.Grow(markGap), p)
		}
		corners := sharp(card)
		for i, corner := range corners {
			for _, behind := range []draw.Point{corners[(i+1)%len(corners)], corners[(i+len(corners)-1)%len(corners)]} {
				way := corner.Sub(behind).Mul(1 / corner.Sub(behind).Len())
				// Where cards fill the printable area, a mark in the border may still print, and none cannot.
				for _, within := range []draw.Rect{o.printable(), o.side()} {
					from, to := firstRun(corner, way, clearance, func(p draw.Point) bool { return free(p, within) })
					if to.Sub(from).Len() < shortMark-slack {
						continue
					}
					key := [4]float64{math.Round(from.X * 100), math.Round(from.Y * 100), math.Round(to.X * 100), math.Round(to.Y * 100)}
					if !seen[key] {
						seen[key], marks = true, append(marks, draw.Polyline(from, to)...)
					}
					break
				}
			}
		}
	}
	return marks
}

// firstRun walks from a corner and returns the first free stretch that starts near it, up to a mark's length.
func firstRun(corner, way draw.Point, clearance float64, free func(draw.Point) bool) (from, to draw.Point) {
	const step = 0.1
	at := func(distance float64) draw.Point { return corner.Add(way.Mul(distance)) }
	// A hexagon's side leaves its card at a slant, and so clears it later.
	start := clearance
	for ; !free(at(start)); start += step {
		if start > 1.2*clearance {
			return corner, corner
		}
	}
	length := 0.0
	for length < markLength-slack && free(at(start+length+step)) {
		length += step
	}
	return at(start), at(start + length)
}

func contains(r draw.Rect, p draw.Point) bool {
	return p.X >= r.Min.X-slack && p.X <= r.Max.X+slack && p.Y >= r.Min.Y-slack && p.Y <= r.Max.Y+slack
}
