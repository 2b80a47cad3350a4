package face

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// slip is how far a printer may put a back beside its front, in millimetres.
const slip = 4

// cover is what a back fills, whatever the card's shape: a print shop's page shows all of it.
func (c Card) cover(reach draw.Length) draw.Rect { return c.Outline.Bounds().Grow(reach.MM()) }

// PatternBack is a rosette with the title, on a lattice that covers the
// card's rectangle grown by reach. It has no border, which would show every slip of the printer.
func PatternBack(card Card, reach draw.Length, title string, fonts *text.Fonts) (*draw.Drawing, error) {
	room := card.Outline.Depth(draw.Point{}).MM()
	radius := max(room/2, min(0.8*room, room-slip-1.5))
	badge, err := Rosette(radius, title, fonts)
	if err != nil {
		return nil, err
	}
	items := append([]draw.Item{Lattice(card.cover(reach).Path(), room/4.5)}, badge...)
	// A tall or wide card has room for a flower beyond each end of the rosette.
	for quarter := range 4 {
		direction := draw.Polar(1, float64(quarter)*math.Pi/2)
		small := radius / 6
		if at := direction.Mul(radius + 1.5*small); card.Outline.Depth(at).MM() > small+slip+1 {
			items = append(items, petals(at, small, 8, 0, 0, Gold), draw.Filled(draw.Circle(at, small/3), Coral))
		}
	}
	return &draw.Drawing{Items: items}, nil
}

// ColourBack is one colour over the card's rectangle grown by reach.
func ColourBack(card Card, reach draw.Length, colour draw.Colour) *draw.Drawing {
	return &draw.Drawing{Items: []draw.Item{draw.Filled(card.cover(reach).Path(), colour)}}
}

// PictureBack enlarges the part of a picture that lies in box until it covers
// the card's rectangle grown by reach, and crops what is left over.
func PictureBack(card Card, reach draw.Length, picture *draw.Drawing, box draw.Rect) *draw.Drawing {
	bounds := card.cover(reach)
	scale := max(bounds.W()/box.W(), bounds.H()/box.H())
	m := draw.Translate(box.Centre().Mul(-1)).Then(draw.Place(bounds.Centre(), scale))
	return &draw.Drawing{Items: []draw.Item{draw.Group{
		Items: []draw.Item{draw.Use{Drawing: picture, Transform: m}},
		Clip:  &draw.Clip{Path: bounds.Path()},
	}}}
}

// Lattice fills an area with interlocking rings, a spark in each.
func Lattice(area draw.Path, pitch float64) draw.Item {
	bounds := area.Bounds()
	pitch = max(pitch, 3, max(bounds.W(), bounds.H())/40)
	tile := &draw.Drawing{Items: []draw.Item{
		draw.Stroked(draw.Circle(draw.Point{}, pitch/math.Sqrt2), Dusk, max(Hairline, pitch/28)),
		draw.Filled(spark(draw.Point{}, pitch*0.17), Dusk.Mix(Cream, 0.35)),
	}}
	items := []draw.Item{draw.Filled(bounds.Grow(1).Path(), Night)}
	columns, rows := math.Ceil(bounds.W()/2/pitch+0.21), math.Ceil(bounds.H()/2/pitch+0.21)
	for row := 0.5 - rows; row < rows; row++ {
		for column := 0.5 - columns; column < columns; column++ {
			items = append(items, draw.Use{Drawing: tile, Transform: draw.Translate(bounds.Centre().Add(draw.Pt(column, row).Mul(pitch)))})
		}
	}
	return draw.Group{Items: items, Clip: &draw.Clip{Path: area}}
}

// spark is a star of four points.
func spark(centre draw.Point, radius float64) draw.Path {
	var p draw.Path
	p.MoveTo(centre.Add(draw.Pt(radius, 0)))
	for i := 1.0; i <= 4; i++ {
		p.QuadTo(centre.Add(draw.Polar(radius/5, (i-0.5)*math.Pi/2)), centre.Add(draw.Polar(radius, i*math.Pi/2)))
	}
	p.Close()
	return p
}

// Rosette is a flower around the origin with the title in its heart.
func Rosette(radius float64, title string, fonts *text.Fonts) ([]draw.Item, error) {
	const count = 16
	var centre draw.Point
	heart := 0.6 * radius
	name, err := fonts.Fit(title, text.Style{Size: 0.62 * heart, Bold: true, Colour: Night}, text.InDisc(1.62*heart))
	if err != nil {
		return nil, err
	}
	var beads, seeds draw.Path
	for i := range count {
		angle := 2 * math.Pi * float64(i) / count
		beads = append(beads, draw.Circle(draw.Polar(0.965*radius, angle+math.Pi/count), 0.024*radius)...)
		seeds = append(seeds, draw.Circle(draw.Polar(0.895*radius, angle), 0.017*radius)...)
	}
	items := []draw.Item{
		draw.Filled(draw.Circle(centre, 0.99*radius), Night),
		petals(centre, radius, count, 0, 0.6, Teal),
		petals(centre, 0.9*radius, count, 0.5, 0.55, Coral),
		petals(centre, 0.79*radius, count, 0, 0.55, Gold),
		draw.Filled(beads, Gold),
		draw.Filled(seeds, Cream),
		draw.Shape{Path: draw.Circle(centre, heart), Fill: Cream, Stroke: draw.Stroke{Paint: Night, Width: max(Hairline, radius/45)}},
		draw.Stroked(draw.Circle(centre, 0.92*heart), Coral, max(Hairline, radius/110)),
	}
	if name.Ink.Empty() {
		return append(items, draw.Filled(spark(centre, heart*0.7), Coral)), nil
	}
	if gap := 0.92*heart - name.Ink.H()/2; gap > 0.4*heart {
		for _, side := range [...]float64{-1, 1} {
			y := side * (name.Ink.H()/2 + gap*0.48)
			items = append(items, draw.Filled(spark(draw.Pt(0, y), heart*0.13), Coral),
				draw.Filled(append(spark(draw.Pt(-heart*0.24, y), heart*0.075), spark(draw.Pt(heart*0.24, y), heart*0.075)...), Teal))
		}
	}
	return append(items, name.Items...), nil
}

// petals is a whorl of pointed petals, turned by a fraction of one. They part at a fraction of the radius.
func petals(centre draw.Point, radius float64, count int, turn, part float64, colour draw.Colour) draw.Item {
	step := 2 * math.Pi / float64(count)
	part = max(part, 0.4)
	at := func(distance, petal float64) draw.Point {
		return centre.Add(draw.Polar(distance*radius, (petal+turn)*step))
	}
	var p draw.Path
	p.MoveTo(at(part, -0.5))
	for i := range count {
		n := float64(i)
		p.CubicTo(at(0.86, n-0.55), at(0.93, n-0.25), at(1, n))
		p.CubicTo(at(0.93, n+0.25), at(0.86, n+0.55), at(part, n+0.5))
	}
	p.Close()
	return draw.Shape{Path: p, Fill: colour, Stroke: draw.Stroke{Paint: Night, Width: max(Hairline, radius/70), Join: draw.RoundJoin}}
}
