package write_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

var (
	red   = draw.RGB(0xd02020)
	green = draw.RGB(0x20a040)
	blue  = draw.RGB(0x2040d0)
)

func faint(c draw.Colour, alpha uint8) draw.Colour {
	c.A = alpha
	return c
}

// bitmap is a square picture, in a disc if cutOut. Where it is invisible it is black, to show up fringes.
func bitmap(side int, cutOut bool, colour func(x, y float64) color.NRGBA) *draw.Bitmap {
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			u, v := (float64(x)+0.5)/float64(side), (float64(y)+0.5)/float64(side)
			if !cutOut || math.Hypot(u-0.5, v-0.5) < 0.45 {
				pixels.SetNRGBA(x, y, colour(u, v))
			}
		}
	}
	return &draw.Bitmap{Pixels: pixels}
}

func photo(side int, cutOut bool, seed uint64) *draw.Bitmap {
	random := rand.New(rand.NewPCG(seed, 0))
	return bitmap(side, cutOut, func(x, y float64) color.NRGBA {
		grain := uint8(random.IntN(24))
		return color.NRGBA{uint8(230*x) + grain, uint8(230*y) + grain, 150 + grain, 255}
	})
}

func flatArt(side int, cutOut bool) *draw.Bitmap {
	return bitmap(side, cutOut, func(x, y float64) color.NRGBA {
		switch {
		case x < 0.4 && y < 0.6:
			return color.NRGBA{250, 200, 0, 255}
		case cutOut && y > 0.7:
			return color.NRGBA{0, 90, 200, 128}
		}
		return color.NRGBA{0, 160, 90, 255}
	})
}

// A feature is drawn within 10 mm of the origin.
type feature struct {
	name  string
	items []draw.Item
}

func features() []feature {
	square, disc := draw.Centred(18, 18), draw.Circle(draw.Point{}, 8)
	var star []draw.Point
	for i := range 5 {
		star = append(star, draw.Polar(9, float64(i)*4*math.Pi/5))
	}
	zigzag := draw.Polyline(draw.Pt(-7, 5), draw.Pt(-3, -3), draw.Pt(1, 5), draw.Pt(7, -6))
	pen := func(s draw.Stroke) draw.Shape {
		s.Paint, s.Width = blue, 2.5
		return draw.Shape{Path: zigzag, Stroke: s}
	}
	linear := func(stops ...draw.Stop) *draw.Gradient {
		return &draw.Gradient{From: draw.Pt(-6, -2), To: draw.Pt(6, 2), Stops: stops}
	}
	stop := func(offset float64, c draw.Colour) draw.Stop { return draw.Stop{Offset: offset, Colour: c} }
	rainbow := linear(stop(0, red), stop(0.3, green), stop(1, blue))
	fading := linear(stop(0, faint(red, 0)), stop(0.5, green), stop(1, faint(blue, 90)))
	radial := &draw.Gradient{
		Radial: true, From: draw.Pt(0.3, 0), FromRadius: 0.1, ToRadius: 1,
		Transform: draw.Scale(9, 5).Then(draw.Rotate(0.5)), Stops: fading.Stops,
	}
	pair := []draw.Item{draw.Filled(draw.Circle(draw.Pt(-3, 0), 6), red), draw.Filled(draw.Circle(draw.Pt(3, 0), 6), green)}
	ramp := &draw.Mask{Items: []draw.Item{draw.Filled(draw.Centred(14, 8).Path(), linear(stop(0, draw.Black), stop(1, draw.White)))}}
	scaled := func(k float64) []draw.Item {
		paint := *rainbow
		paint.Transform = draw.Scale(k, k)
		line := draw.Stroked(zigzag.Transform(paint.Transform), &paint, 2*k)
		line.Stroke.Dashes = []float64{9 * k, 4 * k}
		inner := &draw.Drawing{Items: []draw.Item{line}}
		return []draw.Item{draw.Use{Drawing: inner, Transform: draw.Scale(1/k, 1/k)}}
	}
	picture := func(b *draw.Bitmap) []draw.Item {
		return []draw.Item{draw.Picture{Bitmap: b, Rect: draw.Centred(18, 14)}}
	}
	nowhere := draw.Polygon(draw.Pt(0, 0), draw.Pt(math.NaN(), 3), draw.Pt(math.Inf(1), 0))
	one := func(item draw.Item) []draw.Item { return []draw.Item{item} }
	return []feature{
		{"nonzero", one(draw.Filled(draw.Polygon(star...), red))},
		{"even-odd", one(draw.Shape{Path: draw.Polygon(star...), Fill: red, EvenOdd: true, Stroke: draw.Stroke{Paint: blue, Width: 1, Join: draw.RoundJoin}})},
		{"translucent fill under translucent stroke", one(draw.Shape{Path: disc, Fill: faint(red, 150), Stroke: draw.Stroke{Paint: faint(blue, 100), Width: 4}})},
		{"miter", one(pen(draw.Stroke{}))},
		{"miter limit", one(pen(draw.Stroke{MiterLimit: 1.5, Cap: draw.SquareCap}))},
		{"dashes, then none", []draw.Item{pen(draw.Stroke{Dashes: []float64{4, 2, 3}, DashOffset: -2, Join: draw.BevelJoin}), draw.Stroked(disc, red, 1)}},
		{"dots", one(pen(draw.Stroke{Dashes: []float64{0, 4}, Cap: draw.RoundCap}))},
		{"linear", one(draw.Filled(disc, rainbow))},
		{"sudden stops", one(draw.Filled(disc, linear(stop(0, draw.Black), stop(0, red), stop(0.5, red), stop(0.5, blue), stop(1, blue), stop(1, green))))},
		{"alpha stops", one(draw.Filled(square.Path(), fading))},
		{"radial", one(draw.Filled(square.Path(), radial))},
		{"gradient stroke", one(draw.Group{Items: one(draw.Stroked(zigzag, rainbow, 4)), Transform: draw.Rotate(2)})},
		{"fading stroke", one(draw.Stroked(zigzag, fading, 4))},
		{"clip", one(draw.Group{Items: pair, Transform: draw.Rotate(1), Clip: &draw.Clip{Path: draw.Polygon(star...), EvenOdd: true}})},
		{"transparency", one(draw.Group{Items: pair, Transparency: 0.5})},
		{"mask", one(draw.Group{Items: pair, Mask: ramp, Transform: draw.Rotate(0.4)})},
		{"coloured mask", one(draw.Group{Items: one(draw.Filled(square.Path(), blue)), Mask: &draw.Mask{Items: pair}})},
		{"all at once", one(draw.Group{Items: append(pair[:2:2], draw.Filled(disc, fading)), Mask: ramp, Transparency: 0.3, Clip: &draw.Clip{Path: disc}})},
		{"empty mask", one(draw.Group{Items: pair, Mask: &draw.Mask{}})},
		{"tiny units", scaled(1e-4)},
		{"huge units", scaled(1e3)},
		{"flat art", picture(flatArt(300, false))},
		{"flat art with alpha", picture(flatArt(300, true))},
		{"photo", picture(photo(300, false, 1))},
		{"photo with alpha", picture(photo(300, true, 2))},
		{"faded photo", one(draw.Group{Items: picture(photo(100, true, 3)), Transparency: 0.4})},
		{"text", one(text.Label("Møb", text.Style{Size: 8, Bold: true, Align: text.Centre}).At(draw.Pt(0, 3)))},
		{"nothing to draw", []draw.Item{
			draw.Filled(nowhere, red), draw.Filled(nil, red), draw.Filled(disc, &draw.Gradient{}), draw.Shape{Path: disc},
			draw.Use{Drawing: &draw.Drawing{Items: pair}}, draw.Use{Drawing: &draw.Drawing{}, Transform: draw.Identity},
			draw.Group{Items: pair, Clip: &draw.Clip{}}, draw.Picture{Bitmap: flatArt(4, false)},
		}},
	}
}

const (
	sceneColumns = 7
	sceneCell    = 25.4 // a whole number of pixels
)

// scene has a cell for each feature, over a stripe that shows what is
// translucent. Where reused, each is a turned Drawing, as a symbol is.
func scene(reused bool) draw.Page {
	all := features()
	page := draw.Page{Width: sceneColumns * sceneCell, Height: draw.Length((len(all)+sceneColumns-1)/sceneColumns) * sceneCell}
	for i, f := range all {
		cell := draw.Translate(draw.Pt(float64(i%sceneColumns)+0.5, float64(i/sceneColumns)+0.5).Mul(sceneCell))
		items := f.items
		if reused {
			items = []draw.Item{draw.Use{Drawing: &draw.Drawing{Items: items}, Transform: draw.Rotate(0.6).Then(draw.Scale(0.9, -0.9))}}
		}
		stripe := draw.Filled(draw.Centred(sceneCell, 5.08).Path(), draw.RGB(0xffe080))
		page.Items = append(page.Items, draw.Group{Items: append([]draw.Item{stripe}, items...), Transform: cell})
	}
	return page
}
