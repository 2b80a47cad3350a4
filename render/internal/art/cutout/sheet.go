package cutout

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// An edge is a side of the sheet, in the pixels of the sketch. The sheet lies
// where a point's product with inward is at least offset.
type edge struct {
	inward draw.Point
	offset float64
	middle draw.Point
	length float64
}

// sheetAcross is the stretch of the line at height y that lies on the sheet.
func sheetAcross(edges []edge, y float64) (from, to float64) {
	from, to = math.Inf(-1), math.Inf(1)
	for _, e := range edges {
		switch need := e.offset - e.inward.Y*y; {
		case e.inward.X > 0:
			from = max(from, need/e.inward.X)
		case e.inward.X < 0:
			to = min(to, need/e.inward.X)
		case need > 0:
			return 0, -1
		}
	}
	return from, to
}

// sheetEdges reports whether the bare paper has the shape of a sheet with a
// margin around its drawing, which a sky, a wall or a plate has not. It returns
// the sheet's edges within the picture.
func sheetEdges(bare mask) (edges []edge, ok bool) {
	const (
		leastArea      = 0.25 // of the picture
		leastSquarish  = 0.86 // of the sheet lies between four corners; of a disc, 0.64
		furthestOff    = 0.09 // from the picture's middle
		leastMargin    = 0.85 // of the way round is bare
		longestCovered = 0.06 // of the way round
		inset          = 1.5
	)
	hull := hullOf(bare)
	area, centre := areaAndCentre(hull)
	w, h := float64(bare.w), float64(bare.h)
	inner, _ := areaAndCentre(fourCorners(hull))
	ok = area >= leastArea*w*h && inner >= leastSquarish*area && max(math.Abs(centre.X/w-0.5), math.Abs(centre.Y/h-0.5)) <= furthestOff
	atSide := func(p draw.Point) bool { return p.X == 0 || p.Y == 0 || p.X == w || p.Y == h }
	var steps, covered, inARow, longest int
	for i, from := range hull {
		along := hull[(i+1)%len(hull)].Sub(from)
		inward := draw.Pt(-along.Y, along.X).Mul(1 / along.Len())
		n, coveredHere, longestHere := int(math.Ceil(along.Len())), 0, 0
		for step := range n {
			p := from.Add(along.Mul((float64(step) + 0.5) / float64(n)))
			isBare := func(depth float64) bool { return bare.has(int(p.X+depth*inward.X), int(p.Y+depth*inward.Y)) }
			if inARow++; isBare(0.5) || isBare(1.5) || isBare(2.5) {
				inARow = 0
			} else {
				coveredHere++
			}
			longestHere = max(longestHere, inARow)
		}
		middle := from.Add(along.Mul(0.5))
		// An edge that runs through ink is no edge of the sheet, but a sun drawn in its corner.
		throughInk := 2*coveredHere >= n
		cutsCorner := !atSide(middle) && atSide(from) && atSide(from.Add(along)) && along.Len() < min(w, h)/2
		if steps += n; !cutsCorner {
			covered, longest = covered+coveredHere, max(longest, longestHere)
		}
		if !atSide(middle) && !throughInk {
			edges = append(edges, edge{inward, inward.Dot(from) + inset, middle, along.Len()})
		}
	}
	return edges, ok && float64(covered) <= (1-leastMargin)*float64(steps) && float64(longest) <= longestCovered*float64(steps)
}

// withoutStrips drops the edges beyond which lies not the table but a strip of
// grass or sky, coloured in from side to side. If the table shows as well, it
// cannot tell where the strip ends, and gives up.
func withoutStrips(sketch *image.NRGBA, edges []edge) (table []edge, ok bool) {
	const depth, samples, vivid = 3, 9, 0.25
	var stripLength, tableLength float64
	for _, e := range edges {
		crayon := 0
		for i := range samples {
			along := draw.Pt(e.inward.Y, -e.inward.X).Mul(e.length * float64(i-samples/2) / samples)
			at := e.middle.Add(along).Sub(e.inward.Mul(depth))
			c := sketch.NRGBAAt(min(max(int(at.X), 0), sketch.Rect.Dx()-1), min(max(int(at.Y), 0), sketch.Rect.Dy()-1))
			if c.R < max(c.G, c.B) && saturation([]uint8{c.R, c.G, c.B}) > vivid {
				crayon++
			}
		}
		if 2*crayon > samples {
			stripLength += e.length
		} else {
			table, tableLength = append(table, e), tableLength+e.length
		}
	}
	long, short := float64(longSide(sketch.Rect)), float64(min(sketch.Rect.Dx(), sketch.Rect.Dy()))
	turnsCorner := slices.ContainsFunc(edges, func(e edge) bool {
		return e.length > short/4 && slices.ContainsFunc(edges, func(f edge) bool {
			return f.length > short/4 && math.Abs(e.inward.Dot(f.inward)) < 0.5
		})
	})
	switch {
	case stripLength < long/3, turnsCorner && tableLength < stripLength/4: // no strip, or a green or blue cloth
		return edges, true
	case tableLength < short/2:
		return table, true
	}
	return nil, false
}

// hullOf is the convex outline around a mask that is not empty, clockwise.
func hullOf(m mask) []draw.Point {
	var corners []draw.Point
	for y := range m.h {
		if left, right := m.rowEnds(y); left < right {
			corners = append(corners, draw.RectOf(image.Rect(left, y, right, y+1)).Corners()...)
		}
	}
	return draw.Hull(corners)
}

// turn is twice the area of a triangle: positive if it runs clockwise.
func turn(a, b, c draw.Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func areaAndCentre(polygon []draw.Point) (area float64, centre draw.Point) {
	for i := 2; i < len(polygon); i++ {
		a, b, c := polygon[0], polygon[i-1], polygon[i]
		part := turn(a, b, c) / 2
		area, centre = area+part, centre.Add(a.Add(b).Add(c).Mul(part/3))
	}
	return area, centre.Mul(1 / max(area, 1))
}

// fourCorners drops the corners of a convex polygon that matter least.
func fourCorners(polygon []draw.Point) []draw.Point {
	corners := slices.Clone(polygon)
	for n := len(corners); n > 4; n-- {
		slightest, least := 0, math.Inf(1)
		for i := range corners {
			if t := turn(corners[(i+n-1)%n], corners[i], corners[(i+1)%n]); t < least {
				slightest, least = i, t
			}
		}
		corners = slices.Delete(corners, slightest, slightest+1)
	}
	return corners
}
