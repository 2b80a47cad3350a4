package raster_test

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

var (
	red   = draw.RGB(0xff0000)
	blue  = draw.RGB(0x0000ff)
	whole = draw.XYWH(0, 0, 100, 100)
)

func render(items ...draw.Item) *image.RGBA { return raster.Render(items, draw.Identity, 100, 100) }

func area(img *image.RGBA) float64 {
	var sum float64
	for i := 3; i < len(img.Pix); i += 4 {
		sum += float64(img.Pix[i]) / 255
	}
	return sum
}

func wantPixel(t *testing.T, img *image.RGBA, x, y int, want color.RGBA) {
	t.Helper()
	got := img.RGBAAt(x, y)
	for _, pair := range [][2]uint8{{got.R, want.R}, {got.G, want.G}, {got.B, want.B}, {got.A, want.A}} {
		if max(pair[0], pair[1])-min(pair[0], pair[1]) > 2 {
			t.Errorf("pixel (%d, %d) is %v, want %v", x, y, got, want)
			return
		}
	}
}

func stroked(path draw.Path, stroke draw.Stroke) draw.Shape {
	stroke.Paint = red
	return draw.Shape{Path: path, Stroke: stroke}
}

func TestInkHasTheAreaThatGeometryGives(t *testing.T) {
	line := draw.Polyline(draw.Pt(20, 20), draw.Pt(56, 68)) // 60 long
	corner := draw.Polyline(draw.Pt(20, 20), draw.Pt(70, 20), draw.Pt(70, 70))
	square := draw.XYWH(20, 20, 40, 40).Path()
	nested := append(draw.XYWH(10, 10, 60, 60).Path(), square...)
	point := draw.Polyline(draw.Pt(50, 50), draw.Pt(50, 50))
	circle := draw.Circle(draw.Pt(50, 50), 30)
	for name, c := range map[string]struct {
		item draw.Item
		want float64
	}{
		"rectangle":        {draw.Filled(draw.XYWH(10.25, 10.5, 30.5, 20.25).Path(), red), 30.5 * 20.25},
		"disc":             {draw.Filled(circle, red), math.Pi * 900},
		"disc at a corner": {draw.Filled(draw.Circle(draw.Pt(100, 0), 40), red), math.Pi * 400},
		"vast disc":        {draw.Filled(draw.Circle(draw.Pt(0, 0), 1e30), red), 10000},
		"non-zero":         {draw.Filled(nested, red), 3600},
		"even-odd":         {draw.Shape{Path: nested, Fill: red, EvenOdd: true}, 2000},
		"butt cap":         {stroked(line, draw.Stroke{Width: 10}), 600},
		"square cap":       {stroked(line, draw.Stroke{Width: 10, Cap: draw.SquareCap}), 700},
		"round cap":        {stroked(line, draw.Stroke{Width: 10, Cap: draw.RoundCap}), 600 + 25*math.Pi},
		"miter":            {stroked(corner, draw.Stroke{Width: 20}), 2000},
		"miter over limit": {stroked(corner, draw.Stroke{Width: 20, MiterLimit: 1.4}), 1950},
		"bevel":            {stroked(corner, draw.Stroke{Width: 20, Join: draw.BevelJoin}), 1950},
		"round join":       {stroked(corner, draw.Stroke{Width: 20, Join: draw.RoundJoin}), 1900 + 25*math.Pi},
		"ring":             {stroked(circle, draw.Stroke{Width: 4}), 240 * math.Pi},
		"thin ring":        {stroked(circle, draw.Stroke{Width: 0.5}), 30 * math.Pi},
		"swollen ring":     {stroked(draw.Circle(draw.Pt(50, 50), 5), draw.Stroke{Width: 50}), 900 * math.Pi},
		"swollen square":   {stroked(draw.XYWH(45, 45, 10, 10).Path(), draw.Stroke{Width: 30}), 1600},
		"dot":              {stroked(point, draw.Stroke{Width: 40, Cap: draw.RoundCap}), 400 * math.Pi},
		"butt dot":         {stroked(point, draw.Stroke{Width: 40}), 0},
		"dashes":           {stroked(line, draw.Stroke{Width: 10, Dashes: []float64{10, 15}}), 300},
		"odd dashes":       {stroked(line, draw.Stroke{Width: 10, Dashes: []float64{25}}), 350},
		"shifted dashes":   {stroked(line, draw.Stroke{Width: 10, Dashes: []float64{10, 15}, DashOffset: -5}), 250},
		"square dots":      {stroked(line, draw.Stroke{Width: 10, Cap: draw.SquareCap, Dashes: []float64{0, 25}}), 300},
		"dash over start":  {stroked(square, draw.Stroke{Width: 10, Dashes: []float64{20, 140}, DashOffset: 10}), 200},
		"endless dash":     {stroked(square, draw.Stroke{Width: 10, Dashes: []float64{500, 1}}), 1600},
		"dust":             {stroked(line, draw.Stroke{Width: 10, Dashes: []float64{1e-9, 3e-9}}), 150},
		"no pattern":       {stroked(line, draw.Stroke{Width: 10, Dashes: []float64{0, 0}}), 600},
		"sheared stroke": {draw.Group{Transform: draw.Matrix{A: 1, C: 0.3, D: 0.5},
			Items: []draw.Item{stroked(circle, draw.Stroke{Width: 4})}}, 120 * math.Pi},
		"clip": {draw.Group{Clip: &draw.Clip{Path: nested, EvenOdd: true},
			Items: []draw.Item{draw.Filled(whole.Path(), red)}}, 2000},
	} {
		if got := area(render(c.item)); math.Abs(got-c.want) > 0.004*c.want {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, c.want)
		}
	}
}

func randomPoints(random *rand.Rand, n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		points[i] = draw.Pt(random.Float64()*140-20, random.Float64()*140-20)
	}
	return points
}

func TestRoundStrokeIsAllWithinItsRadius(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 100 {
		points, radius := randomPoints(random, 2+trial%5), 1+20*random.Float64()
		for i := 1; i < len(points); i += 2 { // short pieces are the hard case
			points[i] = points[i-1].Lerp(points[i], random.Float64()*random.Float64())
		}
		path := draw.Polyline(points...)
		if trial%2 == 0 {
			path.Close()
			points = append(points, points[0])
		}
		img := render(draw.Stroked(path, red, 2*radius))
		for i := range 100 * 100 {
			at, distance := draw.Pt(float64(i%100)+0.5, float64(i/100)+0.5), math.Inf(1)
			for j, a := range points[1:] {
				d, e := points[j].Sub(a), at.Sub(a)
				distance = min(distance, e.Sub(d.Mul(min(1, max(0, (d.X*e.X+d.Y*e.Y)/(d.X*d.X+d.Y*d.Y))))).Len())
			}
			if alpha := img.Pix[4*i+3]; distance < radius-0.8 && alpha != 255 || distance > radius+0.8 && alpha != 0 {
				t.Fatalf("trial %d: alpha %d at %v, %.2f from a line of radius %.2f", trial, alpha, at, distance, radius)
			}
		}
	}
}

func TestStripsMakeTheSamePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var items []draw.Item
	for i := range 12 {
		shape := draw.Stroked(draw.Polygon(randomPoints(random, 5)...), blue, 2)
		shape.Fill, shape.EvenOdd = draw.RGB(random.Uint32()), i%2 == 0
		clip := &draw.Clip{Path: draw.Circle(randomPoints(random, 1)[0], 60)}
		items = append(items, draw.Group{Items: []draw.Item{shape}, Clip: clip, Transparency: 0.3})
	}
	m := draw.Scale(7, 7) // large enough for several bands of cells
	want, got := raster.Render(items, m, 700, 700), image.NewRGBA(image.Rect(0, 0, 700, 700))
	for i := range 14 {
		tile := image.Rect(0, 0, 350, 100).Add(image.Pt(i%2*350, i/2*100))
		if err := raster.Paint(t.Context(), got.SubImage(tile).(*image.RGBA), items, m); err != nil {
			t.Fatal(err)
		}
	}
	for i := 0; i < 700*700 && !t.Failed(); i++ {
		wantPixel(t, got, i%700, i/700, want.RGBAAt(i%700, i/700))
	}
}

func TestGradients(t *testing.T) {
	stops := []draw.Stop{{Offset: 0, Colour: red}, {Offset: 1, Colour: draw.Colour{B: 255}}}
	halfway := color.RGBA{64, 0, 64, 128}
	paint := func(g draw.Gradient) *image.RGBA {
		g.Stops, g.Transform = stops, draw.Translate(draw.Pt(0.5, 0.5))
		return render(draw.Filled(whole.Path(), &g))
	}
	linear := paint(draw.Gradient{From: draw.Pt(20, 0), To: draw.Pt(80, 0)})
	wantPixel(t, linear, 5, 9, color.RGBA{255, 0, 0, 255})
	wantPixel(t, linear, 50, 9, halfway)
	wantPixel(t, linear, 90, 9, color.RGBA{})

	focal := paint(draw.Gradient{Radial: true, From: draw.Pt(30, 50), To: draw.Pt(50, 50), FromRadius: 4, ToRadius: 40})
	wantPixel(t, focal, 31, 51, color.RGBA{255, 0, 0, 255})
	wantPixel(t, focal, 62, 50, halfway)
	wantPixel(t, focal, 18, 50, halfway)

	cone := paint(draw.Gradient{Radial: true, From: draw.Pt(20, 50), To: draw.Pt(80, 50), ToRadius: 10})
	wantPixel(t, cone, 45, 50, halfway)
	wantPixel(t, cone, 10, 50, color.RGBA{})
	wantPixel(t, cone, 30, 20, color.RGBA{})
}

func TestGroupsFadeAndMaskAsOne(t *testing.T) {
	items := []draw.Item{draw.Filled(whole.Path(), red), draw.Filled(draw.XYWH(0, 0, 100, 50).Path(), blue)}
	wantPixel(t, render(draw.Group{Items: items, Transparency: 0.5}), 9, 9, color.RGBA{0, 0, 128, 128})

	masked := render(draw.Group{Items: items, Mask: &draw.Mask{Items: []draw.Item{
		draw.Filled(draw.XYWH(0, 0, 20, 100).Path(), draw.White),
		draw.Filled(draw.XYWH(20, 0, 20, 100).Path(), draw.RGB(0x404040)),
		draw.Filled(draw.XYWH(40, 0, 20, 100).Path(), draw.Colour{R: 255, G: 255, B: 255, A: 128}),
	}}})
	for x, alpha := range map[int]uint8{10: 255, 30: 64, 50: 128, 70: 0} {
		wantPixel(t, masked, x, 80, color.RGBA{alpha, 0, 0, alpha})
	}
}

func bitmap(width, height int, at func(x, y int) draw.Colour) *draw.Bitmap {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		pixels.SetNRGBA(i%width, i/width, color.NRGBA(at(i%width, i/width)))
	}
	return &draw.Bitmap{Pixels: pixels}
}

func TestPictures(t *testing.T) {
	// The hidden green must not bleed into the red.
	checks := bitmap(1000, 1000, func(x, y int) draw.Colour { return []draw.Colour{red, {G: 255}}[(x+y)%2] })
	wantPixel(t, render(draw.Picture{Bitmap: checks, Rect: draw.XYWH(0, 0, 77, 77)}), 30, 30, color.RGBA{128, 0, 0, 128})

	pair := draw.Picture{Bitmap: bitmap(2, 1, func(x, _ int) draw.Colour { return []draw.Colour{red, blue}[x] }), Rect: draw.Centred(80, 40)}
	turned := raster.Render([]draw.Item{pair}, draw.Rotate(math.Pi/2).Then(draw.Translate(draw.Pt(50, 50.5))), 100, 100)
	wantPixel(t, turned, 50, 12, color.RGBA{255, 0, 0, 255})
	wantPixel(t, turned, 50, 50, color.RGBA{128, 0, 128, 255})
	wantPixel(t, turned, 69, 88, color.RGBA{0, 0, 255, 255})
	wantPixel(t, turned, 70, 88, color.RGBA{})

	noise := bitmap(100, 100, func(x, y int) draw.Colour { return draw.RGB(uint32(x*7919 + y*104729)) })
	if got := render(draw.Picture{Bitmap: noise, Rect: whole}); string(got.Pix) != string(noise.Pixels.Pix) {
		t.Error("a picture at its own size changed")
	}
}

func TestAlphaKeepsHairlines(t *testing.T) {
	thread := bitmap(2000, 2000, func(_, y int) draw.Colour { return map[bool]draw.Colour{true: red}[y == 1007] })
	for name, item := range map[string]draw.Item{
		"stroke":  draw.Stroked(draw.Polyline(draw.Pt(0, 50.4), draw.Pt(100, 50.4)), red, 1e-6),
		"fill":    draw.Filled(draw.XYWH(0, 50.4, 100, 0.001).Path(), red),
		"picture": draw.Picture{Bitmap: thread, Rect: whole},
	} {
		mask := raster.Alpha([]draw.Item{item}, draw.Identity, 100, 100)
		for x := range 100 {
			if on, off := mask.AlphaAt(x, 50).A, mask.AlphaAt(x, 52).A; on < 128 || off != 0 {
				t.Fatalf("%s: alpha %d on the line and %d beside it", name, on, off)
			}
		}
	}
}

func TestWildNumbersSpoilNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	wild := []float64{0, -1, 1e-300, 1e-12, 1e9, -1e18, 1e99, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	number := func() float64 {
		if random.IntN(8) == 0 {
			return wild[random.IntN(len(wild))]
		}
		return random.Float64() * 20
	}
	point := func() draw.Point { return draw.Pt(number(), number()) }
	photo := bitmap(3, 3, func(int, int) draw.Colour { return red })
	for range 3000 {
		path := draw.Polyline(point(), point())
		path.CubicTo(point(), point(), point())
		gradient := &draw.Gradient{Radial: random.IntN(2) == 0, From: point(), To: point(), ToRadius: number(),
			Stops: []draw.Stop{{Offset: 0, Colour: red}, {Offset: 1, Colour: blue}}}
		stroke := draw.Stroke{Paint: red, Width: number(), Cap: draw.Cap(random.IntN(3)), Join: draw.Join(random.IntN(3)),
			MiterLimit: number(), Dashes: []float64{number(), number()}[:random.IntN(3)], DashOffset: number()}
		items := []draw.Item{
			draw.Group{Transform: draw.Matrix{A: number(), B: number(), D: number(), E: number()}, Transparency: number() / 40, Items: []draw.Item{
				draw.Shape{Path: path, Fill: gradient, Stroke: stroke},
				draw.Picture{Bitmap: photo, Rect: draw.Rect{Min: point(), Max: point()}},
			}},
			draw.Filled(draw.XYWH(2, 2, 10, 10).Path(), blue),
		}
		wantPixel(t, raster.Render(items, draw.Identity, 20, 20), 5, 5, color.RGBA{0, 0, 255, 255})
		if raster.Alpha(items, draw.Identity, 20, 20).AlphaAt(5, 5).A != 255 {
			t.Fatal("the silhouette lost a plain square")
		}
	}
}

func TestPaintStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dst := image.NewRGBA(image.Rect(0, 0, 100, 100))
	if err := raster.Paint(ctx, dst, []draw.Item{draw.Filled(whole.Path(), red)}, draw.Identity); !errors.Is(err, context.Canceled) || area(dst) != 0 {
		t.Errorf("got %v and %.0f painted pixels", err, area(dst))
	}
}

func TestStrokeThatDoublesBackIsNoFatter(t *testing.T) {
	from := draw.Pt(20.4, 20.4)
	for _, to := range []draw.Point{{X: 80.4, Y: 20.4}, {X: 20.4, Y: 80.4}, {X: 70, Y: 55}} {
		once := area(render(draw.Stroked(draw.Polyline(from, to), draw.Black, 4)))
		thrice := area(render(draw.Stroked(draw.Polyline(from, to, from, to), draw.Black, 4)))
		if math.Abs(thrice-once) > 1 {
			t.Errorf("to %v: a line covers %.1f pixels, but %.1f when drawn over", to, once, thrice)
		}
	}
}
