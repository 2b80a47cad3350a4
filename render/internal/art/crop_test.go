package art_test

import (
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/spec"
)

// A view gives the colour at x and y, which run from 0 to 1.
type view = func(x, y float64) color.NRGBA

func plain(c color.NRGBA) view { return func(_, _ float64) color.NRGBA { return c } }

func disc(figure, ground color.NRGBA) view {
	return func(x, y float64) color.NRGBA {
		if math.Hypot(x-0.5, y-0.5) < 0.25 {
			return figure
		}
		return ground
	}
}

// inset shrinks a view to a share of the picture, with another around it.
func inset(inner view, share float64, outer view) view {
	return func(x, y float64) color.NRGBA {
		if max(math.Abs(x-0.5), math.Abs(y-0.5)) < share/2 {
			return inner(0.5+(x-0.5)/share, 0.5+(y-0.5)/share)
		}
		return outer(x, y)
	}
}

func lit(c color.NRGBA, r, g, b float64) color.NRGBA {
	scale := func(v uint8, by float64) uint8 { return uint8(min(255, float64(v)*by)) }
	return color.NRGBA{scale(c.R, r), scale(c.G, g), scale(c.B, b), c.A}
}

func TestPhotoCrops(t *testing.T) {
	scene := landscape(1)
	for _, c := range []struct {
		crop           spec.Crop
		aspect         float64
		corner, nearBy uint8 // opacity
	}{
		{spec.AutoCrop, 1.5, 0, 255},
		{spec.RoundedCrop, 1.5, 0, 255},
		{spec.CircleCrop, 1, 0, 0},
		{spec.NoCrop, 1.5, 255, 255},
	} {
		p := proofOfFile(t, asPNG(t, paint(150, 100, scene)), c.crop)
		p.wantAspect(t, c.aspect)
		p.wantColour(t, 0.5, 0.5, scene(0.5, 0.5), 8)
		if corner, nearBy := p.at(0.012, 0.02).A, p.at(0.1, 0.1).A; corner != c.corner || nearBy != c.nearBy {
			t.Errorf("crop %d: the corner's opacity is %d and then %d, want %d and %d", c.crop, corner, nearBy, c.corner, c.nearBy)
		}
	}
}

func TestMarginsAroundAPhotoAreTrimmed(t *testing.T) {
	for _, margin := range []color.NRGBA{white, {A: 255}} {
		for _, crop := range []spec.Crop{spec.AutoCrop, spec.RoundedCrop} {
			p := proofOfFile(t, asPNG(t, paint(240, 160, inset(landscape(1), 0.6, plain(margin)))), crop)
			p.wantColour(t, 0.5, 0.06, landscape(1)(0.5, 0.06), 12)
		}
	}
}

// ring is a pen's outline around bare paper, twice as high as wide in a square
// picture, that does not quite close.
func ring(pen color.NRGBA, width float64) view {
	return func(x, y float64) color.NRGBA {
		if gap := x > 0.5 && math.Abs(y-0.5) < 0.006; !gap && math.Abs(math.Hypot(2*(x-0.5), y-0.5)-0.3) < width {
			return pen
		}
		return white
	}
}

func TestFlatGroundGoes(t *testing.T) {
	for _, ground := range []color.NRGBA{white, {244, 238, 218, 255}, blue} {
		eye := inset(plain(white), 0.2, disc(gold, ground))
		for _, file := range []string{asPNG(t, paint(200, 150, eye)), asJPEG(t, paint(400, 300, eye))} {
			p := proofOfFile(t, file, spec.AutoCrop)
			p.wantAspect(t, 4.0/3)
			p.wantColour(t, 0.08, 0.08, none, 0)
			p.wantColour(t, 0.1, 0.5, gold, 6)
			p.wantColour(t, 0.5, 0.5, white, 3)
		}
	}
}

func TestFlagsKeepTheirGround(t *testing.T) {
	for _, width := range []int{150, 167, 200} {
		p := proofOfFile(t, asPNG(t, paint(width, 100, inset(disc(gold, red), 0.6, plain(red)))), spec.AutoCrop)
		p.wantAspect(t, float64(width)/100)
		p.wantColour(t, 0.1, 0.5, red, 1)
	}
}

func TestNoScrapsOfGroundClingToAFigure(t *testing.T) {
	sky := color.NRGBA{120, 175, 235, 255}
	for _, figure := range []color.NRGBA{{255, 0, 0, 255}, {255, 230, 0, 255}, {0, 110, 0, 255}} {
		for _, quality := range []int{40, 75, 95} {
			var file strings.Builder
			check(t, jpeg.Encode(&file, paint(400, 300, func(x, y float64) color.NRGBA {
				if math.Abs(x-0.5)+math.Abs(y-0.5) < 0.15 {
					return figure
				}
				return sky
			}), &jpeg.Options{Quality: quality}))
			p := proofOfFile(t, file.String(), spec.AutoCrop)
			if p.at(0.12, 0.12).A == 255 {
				continue // the sky is kept
			}
			scraps := 0
			for y := 0.0; y < 1; y += 0.01 {
				for x := 0.0; x < 1; x += 0.01 {
					if c := p.at(x, y); c.A == 255 && c.B > 200 {
						scraps++
					}
				}
			}
			if scraps > 20 {
				t.Errorf("%v at quality %d: %d points in 10000 are sky", figure, quality, scraps)
			}
		}
	}
}

func TestStrayFaintPixelIsNoTransparency(t *testing.T) {
	screenshot := paint(90, 60, landscape(1))
	screenshot.Pix[3] = 200
	proofOfFile(t, asPNG(t, screenshot), spec.CircleCrop).wantAspect(t, 1)
}

func TestWhiteFigureKeepsItsGround(t *testing.T) {
	p := proofOfFile(t, asPNG(t, paint(100, 100, disc(white, blue))), spec.AutoCrop)
	p.wantColour(t, 0.5, 0.04, blue, 1)
}

// photograph shows a sheet in warm light that falls off to one side, and is dimmed further by shade.
func photograph(t *testing.T, sheet view, shade func(x, y float64) float64) string {
	grain := rand.New(rand.NewPCG(1, 1))
	return asJPEG(t, paint(480, 480, func(x, y float64) color.NRGBA {
		light := (1-0.25*x-0.1*y)*shade(x, y) + 0.01*grain.NormFloat64()
		return lit(sheet(x, y), 0.93*light, 0.9*light, 0.82*light)
	}))
}

func noShade(_, _ float64) float64 { return 1 }

// shadow dims by depth where distance is positive, with an edge of the given softness.
func shadow(distance, softness, depth float64) float64 {
	return 1 - depth*(1+math.Tanh(distance/softness))/2
}

func TestDrawingIsLiftedOffPaper(t *testing.T) {
	pen := ring(blue, 0.014)
	for about, c := range map[string]struct {
		sheet view
		shade func(x, y float64) float64
	}{
		"felt pen":         {pen, noShade},
		"pencil":           {ring(color.NRGBA{160, 160, 165, 255}, 0.004), noShade},
		"dark corners":     {pen, func(x, y float64) float64 { return 1 - 0.5*(math.Pow(x-0.5, 2)+math.Pow(y-0.5, 2)) }},
		"a phone's shadow": {pen, func(x, y float64) float64 { return shadow(min(y-0.6, 0.3-math.Abs(x-0.5)), 0.014, 0.4) }},
		"a hard shadow":    {pen, func(x, y float64) float64 { return shadow(x+y-1.5, 0.004, 0.3) }},
		"a fold":           {pen, func(_, y float64) float64 { return shadow(y-0.35, 0.002, 0.08) }},
		"on a table":       {inset(pen, 0.8, plain(color.NRGBA{140, 90, 50, 255})), noShade},
		"on a green cloth": {inset(pen, 0.8, plain(green)), noShade},
		"far away":         {inset(pen, 0.56, plain(color.NRGBA{140, 90, 50, 255})), noShade},
	} {
		t.Run(about, func(t *testing.T) {
			p := proofOfFile(t, photograph(t, c.sheet, c.shade), spec.AutoCrop)
			p.wantAspect(t, 0.51) // a thin line is thickened
			p.wantColour(t, 0.5, 0.45, white, 2)
			for _, corner := range [][2]float64{{0.05, 0.03}, {0.95, 0.03}, {0.05, 0.97}, {0.95, 0.97}} {
				p.wantColour(t, corner[0], corner[1], none, 0)
			}
			darkest := uint8(255)
			for x := 0.0; x < 0.1; x += 0.01 {
				if c := p.at(x, 0.5); c.A > 128 {
					darkest = min(darkest, c.R)
				}
			}
			if darkest > 130 {
				t.Errorf("the outline is no darker than %d", darkest)
			}
		})
	}
}

func TestPaleColourSurvivesAShadow(t *testing.T) {
	pink := color.NRGBA{255, 205, 205, 255}
	p := proofOfFile(t, photograph(t, disc(pink, white), func(x, y float64) float64 { return shadow(x+y-1.38, 0.004, 0.2) }), spec.AutoCrop)
	for x := 0.2; x < 0.75; x += 0.1 {
		p.wantColour(t, x+0.06, x+0.02, pink, 16)
	}
}

func TestGrassAndSunAtTheSheetsEdgeStay(t *testing.T) {
	meadow := func(x, y float64) color.NRGBA {
		switch {
		case y > 0.88:
			return green
		case math.Hypot(x, y) < 0.22:
			return gold
		}
		return disc(red, white)(x, y)
	}
	p := proofOfFile(t, photograph(t, meadow, noShade), spec.AutoCrop)
	p.wantColour(t, 0.5, 0.95, green, 16)
	p.wantColour(t, 0.07, 0.07, gold, 16)
	p.wantColour(t, 0.85, 0.2, none, 0)

	// On a table there is no telling where the grass ends, so all of it stays.
	p = proofOfFile(t, photograph(t, inset(meadow, 0.8, plain(color.NRGBA{140, 90, 50, 255})), noShade), spec.AutoCrop)
	if grass := p.at(0.5, 0.86); grass.A != 255 || grass.G < 2*grass.R {
		t.Errorf("the grass is %v", grass)
	}
}

func TestSkyIsNotPaper(t *testing.T) {
	hills := func(x, y float64) color.NRGBA {
		if y > 0.6+0.1*math.Sin(9*x) {
			return landscape(1)(x, y)
		}
		return white
	}
	if sky := proofOfFile(t, photograph(t, hills, noShade), spec.AutoCrop).at(0.5, 0.2); sky.A != 255 {
		t.Errorf("the sky is %v", sky)
	}
}

func TestSVGLosesItsWhitePage(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><rect width="90" height="90" fill="#fff"/><ellipse cx="40" cy="40" rx="30" ry="10"/></svg>`
	proofOfFile(t, svg, spec.AutoCrop).wantAspect(t, 3)
	proofOfFile(t, svg, spec.NoCrop).wantAspect(t, 1)
}

func TestSVGFlagKeepsItsWhite(t *testing.T) {
	for _, stripes := range []string{"M0 5H16V10H0Z", "M0 4H16V6H0ZM5 0H8V10H5Z"} {
		svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 10"><rect width="16" height="10" fill="#fff"/><path d="` + stripes + `" fill="red"/></svg>`
		p := proofOfFile(t, svg, spec.AutoCrop)
		p.wantAspect(t, 1.6)
		p.wantColour(t, 0.8, 0.2, white, 2)
	}
}

func TestPicturesThatWouldNotShowAreNamed(t *testing.T) {
	_, warnings := files{"line.png": asPNG(t, paint(300, 10, landscape(1)))}.load(t, ".")
	wantMessages(t, warnings, "line.png: so narrow")
}

func TestCropColumn(t *testing.T) {
	symbols, _ := files{"a.csv": "picture,crop\na.png,Circle\nb.png,", "a.png": photo(t, 1), "b.png": photo(t, 2)}.load(t, "a.csv")
	proofOf(t, symbols[0]).wantAspect(t, 1)
	proofOf(t, symbols[1]).wantAspect(t, 4.0/3)
}
