package subject

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// Interest is judged in square cells of a sketch, 40 of them along its longer side.
const sketchSide, cellSide = 160, 4

// sketchOf returns nil for what has no subject to find: a strip, a flag or a diagram.
func sketchOf(p *bitmap.Picture, photo image.Rectangle) *image.NRGBA {
	const fewestCells = 8
	sketch := p.Shrink(photo, sketchSide)
	if min(sketch.Rect.Dx(), sketch.Rect.Dy()) < fewestCells*cellSide || isFlat(sketch) {
		return nil
	}
	return sketch
}

// A grid holds a number for each cell of a picture, row by row.
type grid struct {
	size  image.Point
	cells []float64
}

func newGrid(size image.Point) grid { return grid{size, make([]float64, size.X*size.Y)} }

// scaled makes the cells run up to 1, whatever the picture's contrast.
func (g grid) scaled() grid {
	sorted := slices.Sorted(slices.Values(g.cells))
	high := sorted[len(sorted)*9/10] + 1e-9
	for i, v := range g.cells {
		g.cells[i] = min(v/high, 1)
	}
	return g
}

// A tone is a cell's lightness and its two differences of colour.
type tone [3]float64

func (t tone) distance(u tone) float64 {
	return math.Sqrt((t[0]-u[0])*(t[0]-u[0]) + (t[1]-u[1])*(t[1]-u[1]) + (t[2]-u[2])*(t[2]-u[2]))
}

// survey gives each cell's mean tone, and how much fine detail it has.
func survey(sketch *image.NRGBA) (tones []tone, detail grid) {
	size := sketch.Rect.Size().Div(cellSide)
	tones, detail = make([]tone, size.X*size.Y), newGrid(size)
	// Roots spread the dark tones, so that dark skin and black fur have as much to show as pale.
	var root [256]float64
	for v := range root {
		root[v] = math.Sqrt(float64(v) + 8)
	}
	green := func(x, y int) float64 {
		return root[sketch.Pix[sketch.PixOffset(min(max(x, 0), sketch.Rect.Dx()-1), min(max(y, 0), sketch.Rect.Dy()-1))+1]]
	}
	const chroma = 2.5 // how much more a change of colour counts than one of light
	for y := range size.Y * cellSide {
		for x := range size.X * cellSide {
			p, i := sketch.Pix[sketch.PixOffset(x, y):], y/cellSide*size.X+x/cellSide
			r, g, b := root[p[0]], root[p[1]], root[p[2]]
			tones[i][0] += (r + 2*g + b) / 4
			tones[i][1] += chroma * (r - g)
			tones[i][2] += chroma * ((r+g)/2 - b)
			// Only the weaker direction counts, which leaves out door frames, tree trunks and horizons.
			detail.cells[i] += min(math.Abs(2*g-green(x-1, y)-green(x+1, y)), math.Abs(2*g-green(x, y-1)-green(x, y+1)))
		}
	}
	return tones, detail.scaled()
}

// isEdge is true at the top and the sides. People and pets stand on the lower edge, so it is no background.
func isEdge(i int, size image.Point) bool { return i < size.X || i%size.X == 0 || i%size.X == size.X-1 }

// enclosure is how much the tone must change on the easiest way from each cell to the edge.
func enclosure(tones []tone, size image.Point) grid {
	g := newGrid(size)
	lowest, highest, barrier := make([]float64, len(tones)), make([]float64, len(tones)), make([]float64, len(tones))
	for c := range 3 {
		for i, t := range tones {
			lowest[i], highest[i], barrier[i] = t[c], t[c], math.Inf(1)
			if isEdge(i, size) {
				barrier[i] = 0
			}
		}
		step := func(i, from int) {
			if from >= len(tones) || math.IsInf(barrier[from], 1) {
				return
			}
			if low, high := min(lowest[from], tones[i][c]), max(highest[from], tones[i][c]); high-low < barrier[i] {
				lowest[i], highest[i], barrier[i] = low, high, high-low
			}
		}
		for range 2 {
			for i := size.X; i < len(tones); i++ {
				step(i, i-1)
				step(i, i-size.X)
			}
			for i := len(tones) - 1; i >= size.X; i-- {
				step(i, i+1)
				step(i, i+size.X)
			}
		}
		for i, v := range barrier {
			g.cells[i] += v
		}
	}
	return g.scaled()
}

// strangeness is how far each cell's tone is from those that are common along the edge.
func strangeness(tones []tone, size image.Point) grid {
	const alike = cellSide * cellSide / 2
	var edge []tone
	for i, t := range tones {
		if isEdge(i, size) {
			edge = append(edge, t)
		}
	}
	g := newGrid(size)
	for i, t := range tones {
		nearness := 0.0
		for j := 0; j < len(edge); j += 2 {
			nearness += 1 / (alike + t.distance(edge[j]))
		}
		g.cells[i] = 1 / nearness
	}
	least := slices.Min(g.cells)
	for i := range g.cells {
		g.cells[i] -= least
	}
	return g.scaled()
}

// salience is how much each cell stands out, from 0 to 1.
// The weights were tuned on real photos; none of them knows a colour of skin.
func salience(sketch *image.NRGBA) grid {
	const plainShare, sharpening, faint = 0.2, 2.5, 1e-9
	tones, detail := survey(sketch)
	enclosed, strange, g := enclosure(tones, detail.size), strangeness(tones, detail.size), newGrid(detail.size)
	for i := range g.cells {
		standsOut := (enclosed.cells[i] + strange.cells[i]) / 2 * (plainShare + (1-plainShare)*detail.cells[i])
		g.cells[i] = math.Pow(standsOut, sharpening) + faint
	}
	return g
}

// interest is how likely each cell is to show a head. The cells add up to 1.
func interest(sketch *image.NRGBA) grid {
	const headward, feet = 3, 0.1
	g, figure := salience(sketch), 0.0
	size := g.size
	for i := range g.cells {
		offCentre := (float64(i%size.X)+0.5)/float64(size.X)*2 - 1
		g.cells[i] *= math.Exp(-offCentre * offCentre)
		figure += g.cells[i]
	}
	// A head is at the top of its figure: a cell counts for less, the more of the figure lies above it.
	above, total := 0.0, 0.0
	for row := range slices.Chunk(g.cells, size.X) {
		weight := feet + math.Exp(-headward*above/figure)
		for x, v := range row {
			row[x] *= weight
			above, total = above+v, total+row[x]
		}
	}
	for i := range g.cells {
		g.cells[i] /= total
	}
	return g
}

// isFlat tells a flag or a diagram, which has large fields of more than one colour, from a photo.
func isFlat(sketch *image.NRGBA) bool {
	const leastShare, leastDifference = 0.08, 48
	counts := make(map[[3]uint8]int)
	for i := 4; i < len(sketch.Pix); i += 4 {
		if c := [3]uint8(sketch.Pix[i:]); c == [3]uint8(sketch.Pix[i-4:]) {
			counts[c]++
		}
	}
	var fields [][3]uint8
	for c, count := range counts {
		if float64(count) >= leastShare*float64(len(sketch.Pix)/4) {
			if slices.ContainsFunc(fields, func(d [3]uint8) bool { return bitmap.Difference(c[:], d[:]) > leastDifference }) {
				return true
			}
			fields = append(fields, c)
		}
	}
	return false
}
