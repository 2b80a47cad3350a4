package render_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/tooltest"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
	"github.com/deckpress/deckpress/render/spec"
)

// withSecret is a blue PNG that is red wherever it must not be seen. The coordinates run from -1 to 1.
func withSecret(width, height int, grain int, alpha uint8, secret func(x, y float64) bool) string {
	random, pixels := rand.New(rand.NewPCG(1, 1)), image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		pixels.SetNRGBA(x, y, color.NRGBA{20, uint8(90 + random.IntN(grain)), 200, 255})
		if secret(2*float64(x)/float64(width)-1, 2*float64(y)/float64(height)-1) {
			pixels.SetNRGBA(x, y, color.NRGBA{250, 0, 0, alpha})
		}
	}
	var file bytes.Buffer
	png.Encode(&file, pixels)
	return file.String()
}

// storedPictures takes every picture out of the document's files, as anyone could.
func storedPictures(t *testing.T, doc *render.Document, onlyPDF bool) (pictures []image.Image) {
	t.Helper()
	add := func(file []byte, err error) {
		picture, _, undecoded := image.Decode(bytes.NewReader(file))
		if err != nil || undecoded != nil {
			t.Fatal(err, undecoded)
		}
		pictures = append(pictures, picture)
	}
	folder := t.TempDir()
	viewtest.Run(t, printPDF(t, doc), "pdfimages", "-png", viewtest.File, filepath.Join(folder, "picture"))
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, name := range files {
		add(os.ReadFile(name))
	}
	if onlyPDF {
		return pictures
	}
	for _, page := range doc.Pages {
		svg := printFile(t, func(w io.Writer) error { return page.WriteSVG(t.Context(), w) })
		for _, found := range dataURL.FindAllSubmatch(svg, -1) {
			add(base64.StdEncoding.DecodeString(string(found[1])))
		}
		add(printFile(t, func(w io.Writer) error { return page.WritePNG(t.Context(), w) }), nil)
	}
	return pictures
}

var dataURL = regexp.MustCompile(`base64,([^"]*)`)

// redAndBlue counts pixels whatever their alpha.
func redAndBlue(pictures []image.Image) (red, blue int) {
	for _, picture := range pictures {
		size := picture.Bounds().Size()
		for i := range size.X * size.Y {
			c := color.NRGBAModel.Convert(picture.At(i%size.X, i/size.X)).(color.NRGBA)
			if c.R > 210 && c.G < 40 && c.B < 45 {
				red++
			} else if c.R < 90 && c.B > 160 {
				blue++
			}
		}
	}
	return red, blue
}

func TestNoFileHoldsPixelsThatNoPageShows(t *testing.T) {
	onRight := func(x, _ float64) bool { return x > 0.04 }
	right, flatRight := withSecret(160, 160, 40, 255, onRight), withSecret(160, 160, 1, 255, onRight)
	leftHalf := spec.Frame{W: 50, H: 100, Percent: true}
	svg := func(body string) spec.Face {
		picture := `<image id="p" width="100" height="100" href="data:image/png;base64,` + base64.StdEncoding.EncodeToString([]byte(right)) + `"/>`
		return spec.Face{File: "a.svg", Content: fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>%s</defs>%s</svg>`, picture, body)}
	}
	const left = `<rect width="50" height="100" fill="#fff"/>`
	framed := svg(`<use href="#p"/>`)
	framed.Frame = leftHalf
	clipped, err := os.ReadFile("internal/write/testdata/clipped.svg")
	if err != nil {
		t.Fatal(err)
	}
	faces := map[string]spec.Face{
		"frame":       {File: "a.png", Content: right, Frame: leftHalf},
		"flat frame":  {File: "a.png", Content: flatRight, Frame: leftHalf, Turn: 90},
		"erased":      {File: "a.png", Content: withSecret(160, 160, 40, 0, func(x, y float64) bool { return math.Hypot(x, y) < 0.5 })},
		"flat erased": {File: "a.png", Content: withSecret(60, 60, 1, 0, func(x, y float64) bool { return math.Hypot(x, y) < 0.5 })},
		"clipped.svg": {File: "a.svg", Content: string(clipped)},
		"SVG frame":   framed,
		"clip":        svg(`<clipPath id="c"><path d="M0 0H50V100Z"/></clipPath><use href="#p" clip-path="url(#c)"/>`),
		"mask":        svg(`<mask id="m">` + left + `</mask><use href="#p" mask="url(#m)"/>`),
		"as a mask":   svg(`<mask id="m"><use href="#p"/></mask><g mask="url(#m)"><rect width="50" height="100" fill="blue"/></g>`),
		"viewBox":     svg(`<svg width="50" height="100" viewBox="0 0 50 100"><use href="#p"/></svg>`),
		"pattern":     svg(`<pattern id="t" width="50" height="50" patternUnits="userSpaceOnUse"><use href="#p"/></pattern><circle cx="50" cy="50" r="50" fill="url(#t)"/>`),
		"overhang":    svg(`<use href="#p" x="50"/>`),
		"covered":     svg(`<use href="#p"/><g><rect x="50" y="-1" width="51" height="102"/></g>`),
		"off stage":   svg(`<circle cx="50" cy="50" r="40" fill="blue"/><use href="#p" x="200"/><use href="#p" opacity="0"/>`),
	}
	for name, face := range faces {
		for _, role := range []string{"symbol", "back", "logo"} {
			t.Run(name+" "+role, func(t *testing.T) { checkNoLeak(t, face, role, nil) })
		}
	}
	circle := svg(`<rect width="100" height="100" fill="blue"/><use href="#p" x="40" y="90"/>`) // red in the lower right corner
	circle.Frame, circle.Crop = spec.Frame{W: 100, H: 100, Percent: true}, spec.CircleCrop
	for name, face := range map[string]spec.Face{
		"circle":  circle,
		"rounded": {File: "a.png", Content: withSecret(160, 160, 40, 255, func(x, y float64) bool { return math.Abs(x)+math.Abs(y) > 1.86 }), Crop: spec.RoundedCrop},
		"cut-out": {File: "a.png", Content: withSecret(160, 160, 1, 255, func(x, y float64) bool { return math.Hypot(x, y) > 0.6 }), Crop: spec.CutoutCrop},
	} {
		t.Run(name, func(t *testing.T) { checkNoLeak(t, face, "symbol", nil) })
	}
	wide := spec.Face{File: "a.png", Content: withSecret(300, 100, 40, 255, func(x, _ float64) bool { return math.Abs(x) > 0.36 })}
	for name, change := range map[string]func(*render.PageOptions){
		"box":      func(o *render.PageOptions) { o.Extras = render.Box },
		"fold":     func(o *render.PageOptions) { o.Duplex = render.Fold },
		"shop":     func(o *render.PageOptions) { o.Layout, o.Duplex = render.CardPerPage, render.Manual },
		"tabletop": func(o *render.PageOptions) { o.Layout = render.Tabletop },
		"Cricut":   func(o *render.PageOptions) { o.CutLines = render.ForCricut },
	} {
		t.Run("wide back "+name, func(t *testing.T) { checkNoLeak(t, wide, "back", change) })
	}
	t.Run("extras", func(t *testing.T) {
		checkNoLeak(t, faces["mask"], "symbol", func(o *render.PageOptions) { o.Extras = render.Rules | render.Legend | render.Answers | render.Box })
	})
	t.Run("CMYK", func(t *testing.T) {
		profile, err := render.ParseProfile(tooltest.CMYKProfile(t))
		if err != nil {
			t.Fatal(err)
		}
		checkNoLeak(t, wide, "back", func(o *render.PageOptions) { o.Profile = profile })
	})
}

func leakDeck(t *testing.T, face spec.Face, role string, change func(*render.PageOptions)) *render.Document {
	t.Helper()
	symbols, card, opts := render.Numbers(1, 7), render.DefaultCardOptions(), render.DefaultPageOptions()
	card.Width, opts.PaperWidth, opts.PaperHeight, opts.DPI = 50, 148, 210, 50
	var err error
	switch role {
	case "symbol":
		var own []render.Symbol
		own, _, err = render.NewSymbols(t.Context(), nil, []spec.Symbol{{Faces: []spec.Face{face}}}, render.LoadOptions{Rims: render.NoRims})
		copy(symbols, own)
	case "back":
		opts.Back, _, err = render.PictureBack(t.Context(), nil, face, render.LoadOptions{})
	case "logo":
		opts.Back = render.SolidBack(color.White)
		opts.Look.Logo, _, err = render.NewLogo(t.Context(), nil, face, render.LoadOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	opts.Look.Theme = color.RGBA{0, 120, 0, 255}
	if change != nil {
		change(&opts)
	}
	return printPages(t, printDobble(t, 3, symbols, card), opts)
}

func checkNoLeak(t *testing.T, face spec.Face, role string, change func(*render.PageOptions)) {
	t.Helper()
	doc := leakDeck(t, face, role, change)
	// Tabletop Simulator's pages are always large.
	size, _ := doc.Pages[0].PixelSize()
	if red, blue := redAndBlue(storedPictures(t, doc, size.X > 2000)); red > 0 || blue == 0 {
		t.Errorf("the files hold %d secret pixels and %d of the others", red, blue)
	}
}

func TestPagesThatAreLeftOutLeaveNoPicture(t *testing.T) {
	doc := leakDeck(t, spec.Face{File: "a.png", Content: withSecret(100, 100, 40, 255, func(x, _ float64) bool { return x > 0 })}, "back", nil)
	if red, _ := redAndBlue(storedPictures(t, doc, true)); red == 0 {
		t.Error("what the back shows is not found")
	}
	doc.Pages = doc.Pages[:1]
	if pictures := storedPictures(t, doc, true); len(pictures) > 0 {
		t.Errorf("the fronts come with %d pictures", len(pictures))
	}
}
