package raster

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A scanner finds how much of each pixel a polygon covers. Every edge adds its
// signed area to the cells it crosses, and a running sum along each row gives
// the winding number averaged over the pixel. Only crossed cells are visited,
// so the cost follows the outline and not the area.
type scanner struct {
	window        image.Rectangle
	width, height float64
	edges         []edge
	most          int  // edges, if that is not 0
	broken        bool // a point was not finite, or there were too many
	overlapping   bool // the outline is a stroke's, which may run over itself
	overlaps      overlaps

	// Both are all zero between sweeps.
	cells   []float32
	crossed []uint64 // a bit for each cell
}

// An edge runs downwards, in coordinates from the window's corner.
type edge struct {
	x0, y0, x1, y1 float64
	winding        float64
}

const (
	bandCells = 1 << 17 // rows are swept in bands that fit the processor's cache
	noise     = 1e-4    // less cover than this is rounding error
	farthest  = 1e100   // products of coordinates up to here stay finite
)

func (s *scanner) reset(window image.Rectangle) {
	s.window, s.width, s.height = window, float64(window.Dx()), float64(window.Dy())
	s.edges, s.broken, s.overlapping = s.edges[:0], false, false
}

// add records the part of an edge that matters within the window.
func (s *scanner) add(a, b draw.Point) {
	if !(math.Abs(a.X)+math.Abs(a.Y)+math.Abs(b.X)+math.Abs(b.Y) < farthest) || len(s.edges) > s.most && s.most > 0 {
		s.broken = true
		return
	}
	left, top := float64(s.window.Min.X), float64(s.window.Min.Y)
	e := edge{a.X - left, a.Y - top, b.X - left, b.Y - top, 1}
	if e.y0 > e.y1 {
		e = edge{e.x1, e.y1, e.x0, e.y0, -1}
	}
	if e.y1-e.y0 < 1e-9 || e.y1 <= 0 || e.y0 >= s.height {
		return
	}
	if e.y0 >= 0 && e.y1 <= s.height && e.x0 >= 0 && e.x1 >= 0 && e.x0 <= s.width && e.x1 <= s.width {
		s.edges = append(s.edges, e)
		return
	}
	// What lies to the left or right still winds, so it is pressed against that side.
	y0, y1 := max(e.y0, 0), min(e.y1, s.height)
	cuts := [4]float64{y0, y0, y1, y1}
	slope := (e.x1 - e.x0) / (e.y1 - e.y0)
	if slope != 0 {
		atLeft, atRight := e.y0-e.x0/slope, e.y0+(s.width-e.x0)/slope
		cuts[1], cuts[2] = clamp(min(atLeft, atRight), y0, y1), clamp(max(atLeft, atRight), y0, y1)
	}
	xAt := func(y float64) float64 { return clamp(e.x0+(y-e.y0)*slope, 0, s.width) }
	for i := range 3 {
		if from, to := cuts[i], cuts[i+1]; to-from >= 1e-9 {
			s.edges = append(s.edges, edge{xAt(from), from, xAt(to), to, e.winding})
		}
	}
}

// sweep calls span for each run of n equally covered pixels that starts at (x, y).
func (s *scanner) sweep(evenOdd bool, span func(x, y, n int, cover float32)) {
	if s.broken || len(s.edges) == 0 {
		return
	}
	left, right, top, bottom := s.window.Dx(), 0, s.window.Dy(), 0
	for i := range s.edges {
		e := &s.edges[i]
		left, right = min(left, int(e.x0), int(e.x1)), max(right, int(e.x0), int(e.x1))
		top, bottom = min(top, int(e.y0)), max(bottom, int(e.y1)+1)
	}
	bottom = min(bottom, s.window.Dy())
	words := (right-left+2)/64 + 1
	rows := min(max(1, bandCells/(64*words)), bottom-top)
	s.cells = slices.Grow(s.cells[:0], rows*words*64)[:rows*words*64]
	s.crossed = slices.Grow(s.crossed[:0], rows*words)[:rows*words]

	if s.overlapping {
		s.overlaps.start(s.edges)
	}
	for ; top < bottom; top += rows {
		end := min(top+rows, bottom)
		if s.overlapping {
			s.crossOnce(left, right, top, end, 64*words)
		} else {
			for i := range s.edges {
				if e := &s.edges[i]; e.y1 > float64(top) && e.y0 < float64(end) {
					s.cross(e, left, top, end, 64*words)
				}
			}
		}
		for y := top; y < end; y++ {
			s.sweepRow((y-top)*words, words, image.Pt(left, y).Add(s.window.Min), evenOdd, span)
		}
	}
}

// cross adds an edge to the cells of the rows from top to end.
func (s *scanner) cross(e *edge, left, top, end, stride int) {
	slope := (e.x1 - e.x0) / (e.y1 - e.y0)
	start := e.x0 - float64(left)
	least, most := start, e.x1-float64(left)
	if least > most {
		least, most = most, least
	}
	y := clamp(e.y0, float64(top), e.y1)
	x := clamp(start+(y-e.y0)*slope, least, most)
	for row := int(y); row < end && y < e.y1; row++ {
		nextY := clamp(float64(row+1), y, e.y1)
		nextX := clamp(start+(nextY-e.y0)*slope, least, most)
		a, b, rise, base := x, nextX, (nextY-y)*e.winding, (row-top)*stride
		if a > b {
			a, b = b, a
		}
		column := int(a)
		if b > float64(column+1) {
			perPixel := rise / (b - a)
			for ; b > float64(column+1); column++ {
				width := float64(column+1) - a
				s.deposit(base+column, width*perPixel, 1-width/2)
				a = float64(column + 1)
			}
			rise = (b - a) * perPixel
		}
		s.deposit(base+column, rise, (a+b)/2-float64(column))
		x, y = nextX, nextY
	}
}

// deposit records a piece of edge whose middle lies a fraction across a cell.
func (s *scanner) deposit(cell int, rise, across float64) {
	s.cells[cell] += float32(rise * (1 - across))
	s.cells[cell+1] += float32(rise * across)
	s.crossed[cell>>6] |= 1 << (cell & 63)
	s.crossed[(cell+1)>>6] |= 1 << ((cell + 1) & 63)
}

func (s *scanner) sweepRow(first, words int, origin image.Point, evenOdd bool, span func(x, y, n int, cover float32)) {
	var winding, cover float32
	var from int
	for w := range words {
		for word := s.crossed[first+w]; word != 0; word &= word - 1 {
			column := 64*w + bits.TrailingZeros64(word)
			cell := &s.cells[64*first+column]
			winding, *cell = winding+*cell, 0
			next := coverOf(winding, evenOdd)
			if next == cover {
				continue
			}
			x := min(origin.X+column, s.window.Max.X)
			if cover > 0 && x > from {
				span(from, origin.Y, x-from, cover)
			}
			from, cover = x, next
		}
		s.crossed[first+w] = 0
	}
}

func coverOf(winding float32, evenOdd bool) float32 {
	if winding < 0 {
		winding = -winding
	}
	if evenOdd && winding > 1 {
		if winding -= float32(int(winding) &^ 1); winding > 1 {
			winding = 2 - winding
		}
	}
	switch {
	case winding < noise:
		return 0
	case winding > 1-noise:
		return 1
	}
	return winding
}

// clamp confines v to the range; NaN becomes its low end.
func clamp(v, low, high float64) float64 {
	switch {
	case v > high:
		return high
	case v > low:
		return v
	}
	return low
}
