package svg

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// operands is how many numbers follow each command, which is in lower case.
var operands = map[byte]int{'z': 0, 'h': 1, 'v': 1, 'm': 2, 'l': 2, 't': 2, 's': 4, 'q': 4, 'c': 6, 'a': 7}

// ParsePath reads path data. Like a viewer it keeps what comes before a
// mistake. It stops soon after maxSegments. An arc becomes several curves, and
// midArc lists those that end within one.
func ParsePath(data string) (path draw.Path, midArc []int, ok bool) {
	var start, at, control draw.Point
	var letter, previous byte
	path = make(draw.Path, 0, min(len(data)/16+8, 4096))
	for s := scanner(data); s.more() && len(path) <= maxSegments; {
		switch {
		case isLetter(s[0]):
			letter, s = s[0], s[1:]
		case previous == 'z':
			return path, midArc, false
		case previous == 'm':
			letter-- // further pairs are lines: M becomes L, and m l
		}
		command := letter | 0x20
		v, ok := s.operands(command)
		if !ok || len(path) == 0 && command != 'm' {
			return path, midArc, false
		}
		path = roomy(path)
		var origin draw.Point
		if letter == command {
			origin = at
		}
		point := func(i int) draw.Point { return origin.Add(draw.Pt(v[i], v[i+1])) }
		// mirror continues the last curve smoothly, if it was of the same kind.
		mirror := func(a, b byte) draw.Point {
			if previous == a || previous == b {
				return at.Add(at.Sub(control))
			}
			return at
		}
		if previous == 'z' && command != 'm' && command != 'z' {
			path.MoveTo(start)
		}
		switch command {
		case 'm':
			start = point(0)
			path.MoveTo(start)
		case 'l':
			path.LineTo(point(0))
		case 'h':
			path.LineTo(draw.Pt(origin.X+v[0], at.Y))
		case 'v':
			path.LineTo(draw.Pt(at.X, origin.Y+v[0]))
		case 'c':
			control = point(2)
			path.CubicTo(point(0), control, point(4))
		case 's':
			path.CubicTo(mirror('c', 's'), point(0), point(2))
			control = point(0)
		case 'q':
			control = point(0)
			path.QuadTo(control, point(2))
		case 't':
			control = mirror('q', 't')
			path.QuadTo(control, point(0))
		case 'a':
			first := len(path)
			arcTo(&path, draw.Pt(math.Abs(v[0]), math.Abs(v[1])), v[2]*math.Pi/180, v[3] != 0, v[4] != 0, point(5))
			for i := first; i < len(path)-1; i++ {
				midArc = append(midArc, i)
			}
		case 'z':
			if previous == 'm' {
				path.LineTo(start) // without it MuPDF draws no round cap
			}
			if previous != 'z' {
				path.Close()
			}
		}
		if at, previous = path[len(path)-1].To, command; command == 'z' {
			at = start
		}
	}
	return path, midArc, true
}

// roomy doubles a path that is nearly full. Left to append, which grows by
// quarters, a long path would take five times its size.
func roomy(path draw.Path) draw.Path {
	const longestCommand = 5 // an arc after a close
	if cap(path)-len(path) >= longestCommand {
		return path
	}
	return slices.Grow(path, min(len(path), maxSegments-len(path))+longestCommand)
}

func (s *scanner) operands(command byte) (v [7]float64, ok bool) {
	count, ok := operands[command]
	for i := 0; i < count && ok; i++ {
		if command != 'a' || i != 3 && i != 4 {
			v[i], ok = s.number()
		} else if ok = s.more() && ((*s)[0] == '0' || (*s)[0] == '1'); ok {
			v[i], *s = float64((*s)[0]-'0'), (*s)[1:] // a flag needs no separator after it
		}
	}
	return v, ok
}

// arcTo adds an elliptical arc, worked out where the ellipse is the unit circle.
func arcTo(path *draw.Path, radii draw.Point, tilt float64, large, clockwise bool, to draw.Point) {
	from := (*path)[len(*path)-1].To
	if from == to {
		return
	}
	half := draw.Rotate(-tilt).Apply(to.Sub(from).Mul(0.5))
	half = draw.Pt(half.X/radii.X, half.Y/radii.Y)
	reach := half.Len()
	if !(reach > tiny && reach < huge) { // a radius is zero, or as good as endless
		path.LineTo(to)
		return
	}
	if reach > 1 { // radii too small to span the ends grow until they do
		radii, half, reach = radii.Mul(reach), half.Mul(1/reach), 1
	}
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	// Each piece is found from the last by its chord, not from the centre,
	// which for a nearly straight arc is too far away to be exact.
	ellipse := draw.Scale(radii.X, radii.Y).Then(draw.Rotate(tilt))
	pieces := max(1, int(math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-6)))
	step := sweep / float64(pieces)
	heading := math.Atan2(half.Y, half.X) - sweep/2
	handle, chord := 4.0/3*math.Tan(math.Abs(step)/4), 2*math.Sin(math.Abs(step)/2)
	for i := range pieces {
		end := from.Add(ellipse.Apply(draw.Polar(chord, heading+step/2)))
		if i == pieces-1 {
			end = to
		}
		path.CubicTo(from.Add(ellipse.Apply(draw.Polar(handle, heading))), end.Sub(ellipse.Apply(draw.Polar(handle, heading+step))), end)
		from, heading = end, heading+step
	}
}

// parsePoints reads the corners of a polyline or polygon.
func parsePoints(value string) (path draw.Path, ok bool) {
	for s := scanner(value); s.more() && len(path) <= maxSegments; {
		v, ok := s.operands('l')
		if !ok {
			return path, false
		}
		path = roomy(path)
		path.LineTo(draw.Pt(v[0], v[1]))
		path[0].Op = draw.Move
	}
	return path, true
}

// roundedRect starts and turns as the standard says, which dashes depend on.
func roundedRect(box draw.Rect, radii draw.Point) draw.Path {
	if radii.X <= 0 || radii.Y <= 0 {
		return box.Path()
	}
	radii = draw.Pt(min(radii.X, box.W()/2), min(radii.Y, box.H()/2))
	x, y := draw.Pt(radii.X, 0), draw.Pt(0, radii.Y)
	corners := box.Corners()
	path := append(make(draw.Path, 0, 10), draw.Segment{Op: draw.Move, To: corners[0].Add(x)})
	for i, turn := range [4][2]draw.Point{{x, y}, {y, x.Mul(-1)}, {x.Mul(-1), y.Mul(-1)}, {y.Mul(-1), x}} {
		corner := corners[(i+1)%4]
		if from := corner.Sub(turn[0]); from.Sub(path[len(path)-1].To).Len() > 1e-9*radii.X {
			path.LineTo(from)
		}
		quarter(&path, corner, corner.Add(turn[1]))
	}
	path.Close()
	return path
}

func ellipse(centre, radii draw.Point) draw.Path {
	x, y := draw.Pt(radii.X, 0), draw.Pt(0, radii.Y)
	path := append(make(draw.Path, 0, 6), draw.Segment{Op: draw.Move, To: centre.Add(x)})
	for _, next := range [4]draw.Point{y, x.Mul(-1), y.Mul(-1), x} {
		quarter(&path, path[len(path)-1].To.Add(next), centre.Add(next))
	}
	path.Close()
	return path
}

// quarter adds the quarter of an ellipse that rounds off a corner.
func quarter(path *draw.Path, corner, to draw.Point) {
	const handle = 4 * (math.Sqrt2 - 1) / 3
	path.CubicTo((*path)[len(*path)-1].To.Lerp(corner, handle), to.Lerp(corner, handle), to)
}
