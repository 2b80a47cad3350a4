package cutout_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/cutout"
)

const side = 400

var (
	none  = color.NRGBA{}
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
	blue  = color.NRGBA{30, 60, 190, 255}
	red   = color.NRGBA{210, 30, 30, 255}
)

// A view gives the colour at x and y, which run from 0 to 1, or none.
type view func(x, y float64) color.NRGBA

func plain(c color.NRGBA) view { return func(_, _ float64) color.NRGBA { return c } }

// layered shows the first view that has a colour.
func layered(views ...view) view {
	return func(x, y float64) color.NRGBA {
		for _, v := range views {
			if c := v(x, y); c != none {
				return c
			}
		}
		return none
	}
}

func ring(cx, cy, inner, outer float64, c color.NRGBA) view {
	return func(x, y float64) color.NRGBA {
		if r := math.Hypot(x-cx, y-cy); r >= inner && r < outer {
			return c
		}
		return none
	}
}

func bar(x0, y0, x1, y1 float64, c color.NRGBA) view {
	return func(x, y float64) color.NRGBA {
		if x >= x0 && x < x1 && y >= y0 && y < y1 {
			return c
		}
		return none
	}
}

// photographed puts a view on paper of a colour, in light that falls off to one side, with so much grain.
func photographed(v view, paper color.NRGBA, grain float64) view {
	random, v := rand.New(rand.NewPCG(1, 1)), layered(v, plain(white))
	return func(x, y float64) color.NRGBA {
		c, light := v(x, y), (1-0.2*x-0.1*y+grain*random.NormFloat64())/255
		lit := func(ink, paper uint8) uint8 { return uint8(min(255, float64(ink)*float64(paper)*light)) }
		return color.NRGBA{lit(c.R, paper.R), lit(c.G, paper.G), lit(c.B, paper.B), 255}
	}
}

func painted(v view) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		m.SetNRGBA(i%side, i/side, v((float64(i%side)+0.5)/side, (float64(i/side)+0.5)/side))
	}
	return m
}

func exact(v view) *bitmap.Picture { return bitmap.FromImage(painted(v)) }

func lossy(t *testing.T, v view) *bitmap.Picture {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, painted(v), &jpeg.Options{Quality: 88}); err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	p := bitmap.FromImage(decoded)
	p.Lossy = true
	return p
}

func auto(p *bitmap.Picture) *cutout.Figure {
	figure, _ := cutout.Auto(p, p.Bounds(), side)
	return figure
}

func at(f *cutout.Figure, x, y float64) color.NRGBA {
	return f.Pixels.NRGBAAt(int(x*float64(f.Pixels.Rect.Dx())), int(y*float64(f.Pixels.Rect.Dy())))
}

// wantRing checks for a round outline alone, dark enough to print, and white within.
func wantRing(t *testing.T, about string, f *cutout.Figure, diameter float64) {
	t.Helper()
	if f == nil {
		t.Errorf("%s: it was not cut out", about)
		return
	}
	darkest := uint8(255)
	for x := 0.0; x < 0.05; x += 0.002 {
		if c := at(f, x, 0.47); c.A == 255 {
			darkest = min(darkest, c.R)
		}
	}
	size := f.Pixels.Rect.Size()
	if math.Abs(float64(size.X)-diameter*side)+math.Abs(float64(size.Y)-diameter*side) > 16 ||
		at(f, 0.05, 0.05).A != 0 || at(f, 0.5, 0.47) != white || darkest > 110 {
		t.Errorf("%s: it is %v, %v in the corner and %v within, and its line is %d", about, size, at(f, 0.05, 0.05), at(f, 0.5, 0.47), darkest)
	}
}

func ruling(x, y float64) color.NRGBA {
	if math.Mod(y+0.04*x, 0.1) < 0.004 {
		return color.NRGBA{190, 200, 215, 255}
	}
	return none
}

func TestDrawingsComeOffAnyPaper(t *testing.T) {
	pen, grey := ring(0.5, 0.5, 0.29, 0.3, blue), color.NRGBA{150, 148, 145, 255}
	for about, c := range map[string]struct {
		view
		diameter float64
	}{
		"dim":           {photographed(pen, color.NRGBA{115, 112, 110, 255}, 0.01), 0.6},
		"brown":         {photographed(pen, color.NRGBA{190, 145, 100, 255}, 0.01), 0.6},
		"grainy":        {photographed(pen, grey, 0.045), 0.6},
		"ruled":         {photographed(layered(pen, ruling), white, 0.01), 0.6},
		"pale pen":      {photographed(ring(0.5, 0.5, 0.294, 0.3, color.NRGBA{185, 200, 235, 255}), white, 0.005), 0.6},
		"cropped close": {photographed(ring(0.5, 0.5, 0.47, 0.5, blue), grey, 0.01), 1},
		"with margins": {layered(bar(0, 0, 1, 0.1, white), bar(0, 0.9, 1, 1, white), bar(0, 0, 0.1, 1, white), bar(0.9, 0, 1, 1, white),
			photographed(pen, grey, 0.01)), 0.6},
	} {
		wantRing(t, about, auto(lossy(t, c.view)), c.diameter)
	}
}

func TestDoubtfulDrawingIsKeptWholeButCanBeForced(t *testing.T) {
	p := lossy(t, photographed(ring(0.5, 0.5, 0.29, 0.3, black), color.NRGBA{150, 190, 240, 255}, 0.01)) // it might be sky
	if found, photo := cutout.Auto(p, p.Bounds(), side); found != nil || photo != p.Bounds() {
		t.Errorf("got %+v", found)
	}
	wantRing(t, "forced", cutout.Force(p, p.Bounds(), side), 0.6)
}

func TestPhotosAreNoDrawings(t *testing.T) {
	skin, wall := color.NRGBA{200, 140, 110, 255}, color.NRGBA{225, 220, 210, 255}
	for about, v := range map[string]view{
		"a portrait":    layered(ring(0.5, 0.4, 0, 0.2, skin), ring(0.5, 1, 0, 0.42, blue)),
		"a tree by sea": layered(bar(0.3, 0.2, 0.32, 0.6, black), bar(0, 0.6, 1, 1, blue)),
	} {
		if found := auto(lossy(t, photographed(v, wall, 0.01))); found != nil {
			t.Errorf("%s: got %+v", about, found)
		}
	}
}

func TestHatchingStaysAsLightAsItWasDrawn(t *testing.T) {
	for _, period := range []float64{3, 5, 8, 14} {
		hatched := func(x, y float64) color.NRGBA {
			if math.Mod((x+y/4)*side, period) < 1 {
				return ring(0.5, 0.5, 0, 0.45, black)(x, y)
			}
			return none
		}
		f := auto(exact(layered(ring(0.5, 0.5, 0.445, 0.45, black), hatched, plain(white))))
		ink := 0.0
		for x := 0.2; x < 0.8; x += 0.0006 {
			ink += float64(255-at(f, x, 0.5).R) / 255 / 1000
		}
		if drawn := 1 / period; ink < 0.8*drawn || ink > max(drawn+0.05, 0.25) {
			t.Errorf("lines %v apart: %.2f is ink", period, ink)
		}
	}
}

func chequered(square float64, dark, light uint8) view {
	return func(x, y float64) color.NRGBA {
		grey := [2]uint8{dark, light}[(int(x*side/square)+int(y*side/square))%2]
		return color.NRGBA{grey, grey, grey, 255}
	}
}

func TestCheckerboardGoesEvenFromAHole(t *testing.T) {
	figure := layered(ring(0.5, 0.5, 0.2, 0.27, white), ring(0.5, 0.5, 0.15, 0.3, red))
	for _, board := range []view{chequered(8, 204, 255), chequered(12.5, 238, 255), chequered(20, 102, 153)} {
		for _, p := range []*bitmap.Picture{exact(layered(figure, board)), lossy(t, layered(figure, board))} {
			f := auto(p)
			if f == nil {
				t.Fatalf("the board of %v was kept", board(0, 0))
			}
			if belly := at(f, 0.11, 0.5); f.Pixels.Rect.Dx() > 0.62*side || at(f, 0.5, 0.5).A != 0 || belly.A != 255 || belly.B < 235 {
				t.Errorf("on %v it is %v, with a hole of %v and a belly of %v", board(0, 0), f.Pixels.Rect, at(f, 0.5, 0.5), belly)
			}
		}
	}
	if found := auto(exact(layered(figure, chequered(20, 0, 255)))); found != nil {
		t.Error("a chessboard was taken away")
	}
}

// A sun's rays and a face's eyes touch nothing, and the face reaches into the corner of the L.
var sheet = layered(
	ring(0.2, 0.24, 0, 0.06, red), bar(0.07, 0.235, 0.12, 0.245, red), bar(0.28, 0.235, 0.33, 0.245, red), bar(0.195, 0.11, 0.205, 0.16, red),
	ring(0.7, 0.2, 0.1, 0.11, blue), ring(0.66, 0.17, 0, 0.012, blue), ring(0.74, 0.17, 0, 0.012, blue),
	bar(0.1, 0.55, 0.12, 0.9, red), bar(0.1, 0.88, 0.45, 0.9, red),
	ring(0.5, 0.68, 0.11, 0.12, blue))

func TestSplitGivesEachFigureAloneInReadingOrder(t *testing.T) {
	want := []struct {
		width float64
		red   bool
	}{{0.26, true}, {0.22, false}, {0.35, true}, {0.24, false}}
	for about, p := range map[string]*bitmap.Picture{
		"paper":       lossy(t, photographed(sheet, color.NRGBA{200, 195, 180, 255}, 0.01)),
		"white":       exact(layered(sheet, plain(white))),
		"transparent": exact(sheet),
	} {
		frames, _ := cutout.Split(p, p.Bounds())
		if len(frames) != len(want) {
			t.Errorf("%s: the frames are %v", about, frames)
			continue
		}
		for i, frame := range frames {
			f, strange := cutout.Force(p, frame, side), 0
			for j := 0; j < len(f.Pixels.Pix); j += 4 {
				c := f.Pixels.Pix[j:]
				if redness := int(c[0]) - int(c[2]); c[3] > 100 && (want[i].red && redness < -60 || !want[i].red && redness > 60) {
					strange++
				}
			}
			if width := float64(f.Pixels.Rect.Dx()) / side; strange > 0 || math.Abs(width-want[i].width) > 0.02 {
				t.Errorf("%s: figure %d is %.2f wide, with %d pixels of a neighbour", about, i+1, width, strange)
			}
		}
	}
}

func TestSplitKeepsAPairOfSmallThingsTogether(t *testing.T) {
	p := exact(layered(ring(0.2, 0.2, 0.14, 0.15, red), ring(0.55, 0.2, 0.14, 0.15, blue), ring(0.2, 0.7, 0.14, 0.15, blue),
		ring(0.6, 0.7, 0.07, 0.08, red), ring(0.8, 0.7, 0.07, 0.08, red), plain(white)))
	if frames, _ := cutout.Split(p, p.Bounds()); len(frames) != 4 || frames[3].Dx() < side/3 {
		t.Errorf("three rings and a pair of glasses have the frames %v", frames)
	}
}

func TestAnyFrameOfAnyPictureIsSafe(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		m := image.NewNRGBA(image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)))
		if random.IntN(10) == 0 {
			m = image.NewNRGBA(image.Rect(0, 0, 900, 1+random.IntN(70)))
		}
		ground, marks := []color.NRGBA{none, white, black, {170, 165, 160, 255}}[random.IntN(4)], random.Float64()*random.Float64()/4
		for i := range len(m.Pix) / 4 {
			c := ground
			if c.R -= uint8(random.IntN(2 + int(c.R)/40)); random.Float64() < marks {
				c = blue
			}
			m.SetNRGBA(i%m.Rect.Dx(), i/m.Rect.Dx(), c)
		}
		p, frame := bitmap.FromImage(m), m.Rect
		if random.IntN(2) == 0 {
			frame.Min = image.Pt(random.IntN(frame.Max.X), random.IntN(frame.Max.Y))
		}
		if found, photo := cutout.Auto(p, frame, 64); found == nil && (photo.Empty() || !photo.In(frame)) {
			t.Errorf("%v of %v: the photo is %v", frame, m.Rect, photo)
		}
		cutout.Force(p, frame, 64)
		frames, _ := cutout.Split(p, frame)
		for _, r := range frames {
			if r.Empty() || !r.In(frame) {
				t.Errorf("%v of %v has a figure at %v", frame, m.Rect, r)
			}
		}
	}
}

func TestSplitTellsFiguresThatTouch(t *testing.T) {
	for about, c := range map[string]struct {
		picture  *bitmap.Picture
		touching []bool
	}{
		"apart": {exact(layered(sheet, plain(white))), []bool{false, false, false, false}},
		"two of four": {exact(layered(ring(0.2, 0.2, 0, 0.15, red), ring(0.7, 0.2, 0.14, 0.15, blue),
			ring(0.3, 0.7, 0.14, 0.15, blue), ring(0.6, 0.7, 0, 0.15, red), plain(white))), []bool{false, false, true}},
		"all": {exact(layered(ring(0.2, 0.5, 0, 0.15, red), ring(0.5, 0.5, 0, 0.15, blue), ring(0.8, 0.5, 0, 0.15, red), plain(white))), []bool{true}},
	} {
		if frames, touching := cutout.Split(c.picture, c.picture.Bounds()); !slices.Equal(touching, c.touching) {
			t.Errorf("%s: of %v, these touch: %v", about, frames, touching)
		}
	}
}
