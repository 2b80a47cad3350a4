package graph

import (
	"math"
	"strconv"

	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

func isFano(name string) bool { return name[0] == 'F' || isAddOn(name) }

func isAddOn(name string) bool { return name[0] == 'G' }

// fano draws the name and the seven triads round the edge, in rising order, and
// the diagram in the middle. Each faces the player on its side. An add-on is a
// negative: it lies on a solid panel. The triads are large and the diagram small, since
// only they can be read across a table without colour, and without knowing a Fano plane.
func (b blank) fano(name string) []draw.Item {
	var items []draw.Item
	if isAddOn(name) {
		b.ground = pen.InkOn(b.ground)
		items = append(items, draw.Filled(b.edge.Path(), b.ground))
		b = b.inset(b.unit())
	}
	f, p, rim := b.frame(), planeOf(name), pen.InkOn(b.ground)
	number, _ := strconv.Atoi(name[1:])
	items = append(items, backdrop(number, f.room))
	items = append(items, p.diagram(draw.Point{}, f.room/(1+badgeShare))...)
	label := pen.Centred(name, draw.Centred(0.92*chipWidth*f.height, 0.8*f.height), rim)
	items = append(items, draw.Group{Items: []draw.Item{label}, Transform: f.places[0]})
	for i, triad := range p {
		items = append(items, draw.Group{Items: chip(digitsOf(triad), f.height, rim), Transform: f.places[i+1]})
	}
	return items
}

// Measures of a frame, in heights of a chip.
const (
	chipWidth = 3 * chipCell
	chipGap   = 0.38 // any less, and from afar the ends of two chips read as a triad
)

// A frame is eight places for chips round a blank's edge, anticlockwise from the bottom.
type frame struct {
	places []draw.Matrix
	height float64 // of a chip
	room   float64 // the radius that is free in the middle
}

func (b blank) frame() frame {
	if b.isDial() {
		return dialFrame(b.width() / 2)
	}
	return boxFrame(b.box())
}

func dialFrame(radius float64) frame {
	f := frame{height: 0.28 * radius}
	outer := math.Sqrt(radius*radius - math.Pow((chipWidth/2-chipCorner/2)*f.height, 2))
	for i := range 8 {
		f.places = append(f.places, draw.Translate(draw.Pt(0, outer-0.52*f.height)).Then(draw.Rotate(-math.Pi/4*float64(i))))
	}
	f.room = outer - 1.2*f.height
	return f
}

// boxFrame sets two chips on each side, like the sails of a windmill, or three on
// each long side and one between them, whichever makes them larger.
func boxFrame(box draw.Rect) frame {
	const step, corner = chipWidth + chipGap, 1 + chipGap
	short, long := min(box.W(), box.H()), max(box.W(), box.H())
	windmill, oblong := short/(corner+step+chipWidth), min(long/(2*step+chipWidth), short/(2*corner+chipWidth))
	f := frame{height: max(windmill, oblong)}
	f.room = short/2 - 1.12*f.height
	for side := range 4 {
		length, depth := box.W(), box.H()
		if side%2 == 1 {
			length, depth = depth, length
		}
		end := (length - chipWidth*f.height) / 2
		along := []float64{0}
		if windmill >= oblong {
			along = []float64{-end, end - corner*f.height}
		} else if length == long {
			along = []float64{-end, 0, end}
		}
		for _, x := range along {
			f.places = append(f.places, draw.Translate(draw.Pt(x, (depth-f.height)/2)).Then(draw.Rotate(-math.Pi/2*float64(side))))
		}
	}
	return f
}

// backdrop gives each fano of a family a look of its own: one of five rosettes, in
// one of 15 tints. Those of one form are a third of the colour wheel apart.
func backdrop(number int, radius float64) draw.Item {
	petals := [...]float64{0, 3, 12, 4, 6}[(number-1)%5]
	depth := min(0.4, 1.5/(petals+1)) // any deeper, and the lines would leave it
	edge := make([]draw.Point, 144)
	for i := range edge {
		swell := math.Abs(math.Cos(petals * math.Pi * float64(i) / float64(len(edge))))
		edge[i] = pen.Spoke(radius*(1-depth*(1-swell)), i, len(edge))
	}
	level := func(thirds float64) uint8 {
		return uint8(128 + 127*math.Cos(2*math.Pi*(float64(number)/15-thirds/3)))
	}
	hue := draw.Colour{R: level(0), G: level(1), B: level(2), A: 255}
	shape := pen.Line(draw.Polygon(edge...), hue.Mix(pen.Ink, 0.2), 0.02*radius)
	shape.Fill = draw.White.Mix(hue, 0.3)
	shape.Stroke.Dashes = []float64{0.01 * radius, 0.055 * radius} // dotted, so that in black it is not taken for a line of the plane
	return shape
}
