package subject

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// Trimmed is a photo without the empty sky, wall or lawn round its subject. It is
// all of the photo unless much can go, and has no side under least.
func Trimmed(p *bitmap.Picture, photo image.Rectangle, least int) image.Rectangle {
	const (
		air, headroom       = 0.1, 0.14 // of the shorter side; hair may hardly show against its ground
		leastKept, mostKept = 0.25, 0.8 // of the area
	)
	sketch := sketchOf(p, photo)
	if sketch == nil {
		return photo
	}
	g, whole := salience(sketch), draw.RectOf(photo)
	columns, rows := make([]line, g.size.X), make([]line, g.size.Y)
	for i, v := range g.cells {
		columns[i%g.size.X].add(v)
		rows[i/g.size.X].add(v)
	}
	left, right := busy(columns)
	top, bottom := busy(rows)
	short := min(whole.W(), whole.H())
	r := draw.XYWH(whole.Min.X+left*whole.W(), whole.Min.Y+top*whole.H(), (right-left)*whole.W(), (bottom-top)*whole.H()).Grow(air * short)
	r.Min.Y -= (headroom - air) * short
	part := tile(r.Intersect(whole), max(float64(least), math.Sqrt(leastKept)*short), photo)
	if float64(part.Dx())*float64(part.Dy()) > mostKept*whole.W()*whole.H() {
		return photo
	}
	return part
}

// A line is the salience of a row or a column of cells.
type line struct{ sum, peak float64 }

func (l *line) add(v float64) { l.sum, l.peak = l.sum+v, max(l.peak, v) }

// busy is the stretch, from 0 to 1, that holds all but a trace of the salience,
// and whatever is plain to see, however small: it may be someone far away.
func busy(lines []line) (from, to float64) {
	const trace, plain = 0.01, 0.15
	total, sum := 0.0, 0.0
	for _, l := range lines {
		total += l.sum
	}
	from = 1
	for i, l := range lines {
		if l.peak > plain || sum+l.sum >= trace*total && sum < (1-trace)*total {
			from, to = min(from, float64(i)/float64(len(lines))), float64(i+1)/float64(len(lines))
		}
		sum += l.sum
	}
	return from, to
}

// tile widens r within the photo until it is not very oblong, and no side is under least.
func tile(r draw.Rect, least float64, photo image.Rectangle) image.Rectangle {
	const longest = 1.5 // one side to the other
	side := func(low, high, other float64, from, to int) (int, int) {
		length := min(int(max(high-low+2, other/longest, least)), to-from)
		start := min(max(int(low+high)/2-length/2, from), to-length)
		return start, start + length
	}
	left, right := side(r.Min.X, r.Max.X, r.H(), photo.Min.X, photo.Max.X)
	top, bottom := side(r.Min.Y, r.Max.Y, r.W(), photo.Min.Y, photo.Max.Y)
	return image.Rect(left, top, right, bottom)
}
