package press_test

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// copies reports whether a photocopier prints a pixel black: it has more than 55% of ink.
func copies(c color.NRGBA) bool { return draw.Colour(c).Luma() < 0.45 }

// paleThings would all vanish in a photocopy of their colours.
func paleThings(t *testing.T) fstest.MapFS {
	svg := func(body string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + body + `</svg>`)}
	}
	return fstest.MapFS{
		"pale/star.svg":    svg(`<path d="M50 5L62 38L97 38L68 58L79 92L50 71L21 92L32 58L3 38L38 38Z" fill="#ffe94a"/>`),
		"pale/masked.svg":  svg(`<mask id="m"><path d="M50 10L80 50L50 90L20 50Z" fill="#fff"/></mask><path d="M0 0H100V100H0Z" fill="#cfc" mask="url(#m)"/>`),
		"pale/wave.svg":    svg(`<path d="M5 50Q30 5 50 50T95 50" fill="none" stroke="#9be0ff" stroke-width="4"/>`),
		"pale/blended.svg": svg(`<linearGradient id="g"><stop stop-color="#fdd"/><stop offset="1" stop-color="#fb8"/></linearGradient><path d="M5 90L50 5L95 90Z" fill="url(#g)"/>`),
		"pale/disc.png": paintedPNG(t, 200, 200, func(x, y int) color.NRGBA {
			if math.Hypot(float64(x-100), float64(y-100)) > 95 {
				return color.NRGBA{}
			}
			return color.NRGBA{255, 230, 120, 255}
		}),
		"pale/haze.png": paintedPNG(t, 240, 180, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(190 + x*y%50), uint8(200 + x/6), uint8(200 + y/4), 255}
		}),
		"words.txt": {Data: []byte("yellow\nsky\n")},
	}
}

func TestCutLinesAndSymbolsSurviveAPhotocopy(t *testing.T) {
	const size, bleed = 70, 2
	for _, ink := range []string{"grey", "outline"} {
		job := pressed(t, paleThings(t), "per-card=4 symbols=pale symbols=words.txt symbols=icons:cloud,moon,snowflake fill=numbers rim=none "+
			"paper=card size=70 bleed=2 cut-lines=outline background=#304080 dpi=120 ink="+ink)
		for i, page := range job.Document.Pages {
			card := scanOf(t, page)
			for degrees := range 360 {
				on := func(r float64) bool {
					p := draw.Polar(r, float64(degrees)*math.Pi/180)
					return copies(card.at(p.X+size/2+bleed, p.Y+size/2+bleed))
				}
				if !on(size/2-0.15) && !on(size/2) && !on(size/2+0.15) || on(size/2-1.5) {
					t.Fatalf("%s, card %d: the cut line is lost at %d°", ink, i, degrees)
				}
			}
			// What is left of each symbol must span most of its length.
			left := map[int]draw.Rect{}
			for _, spot := range job.Cards.Spots(i) {
				left[spot.Symbol] = draw.Nowhere
			}
			n := 0
			card.each(func(p draw.Point, c color.NRGBA) {
				if !copies(c) {
					return
				}
				if n++; n%23 == 0 {
					if symbol, ok := job.Cards.SymbolAt(i, render.Length(p.X-bleed), render.Length(p.Y-bleed)); ok {
						left[symbol] = left[symbol].Union(draw.Rect{Min: p, Max: p})
					}
				}
			})
			for _, spot := range job.Cards.Spots(i) {
				if box := left[spot.Symbol]; box.Empty() || box.Max.Sub(box.Min).Len() < 0.7*float64(spot.Length) {
					t.Errorf("%s, card %d: of %s, %v long, only %v is left", ink, i, job.Symbols[spot.Symbol].Name(), spot.Length, box)
				}
			}
		}
	}
}

func TestNoPageHasColourAndOutlinesSaveToner(t *testing.T) {
	for _, settings := range []string{
		"per-card=3 symbols=pale symbols=words.txt back=pattern theme=black logo=pale/star.svg extras=rules,legend,answers,box ink=outline",
		"per-card=2 back=pale/haze.png title=Ours background=gold extras=rules,box ink=grey",
		"design=petersen back=navy extras=rules,booklet,box ink=outline",
	} {
		for i, page := range pressed(t, paleThings(t), "dpi=30 "+settings).Document.Pages {
			sheet, toner := scanOf(t, page), 0.0
			sheet.each(func(p draw.Point, c color.NRGBA) {
				if c.R != c.G || c.G != c.B {
					t.Fatalf("%s: page %d is %v at %v", settings, i+1, c, p)
				}
				toner += (1 - float64(c.R)/255) * 4 / float64(len(sheet.Pix))
			})
			if strings.HasSuffix(settings, "outline") && toner > 0.12 {
				t.Errorf("%s: page %d is %.0f%% black", settings, i+1, 100*toner)
			}
		}
	}
}

func TestRedrawnSymbolsAreStillStoredOnce(t *testing.T) {
	forms := func(ink string) int {
		var file bytes.Buffer
		if err := pressed(t, nil, "per-card=4 ink="+ink).Document.WritePDF(t.Context(), &file); err != nil {
			t.Fatal(err)
		}
		return len(regexp.MustCompile(`/Subtype ?/Form`).FindAll(file.Bytes(), -1))
	}
	if colour, outline := forms("colour"), forms("outline"); colour < 13 || outline > colour {
		t.Errorf("%d stored drawings in colour, and %d in outline", colour, outline)
	}
}

func TestAcrossPrintsOneKindOfFaceOnACardAndMarksThePiles(t *testing.T) {
	blue, red := backBlue, logoRed
	files, list := fstest.MapFS{}, ""
	for i := range 13 {
		for name, c := range map[string]color.NRGBA{"a": blue, "b": red} {
			files[fmt.Sprint(name, i, ".svg")] = &fstest.MapFile{Data: fmt.Appendf(nil,
				`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><path d="M0 0H%dL0 40Z" fill="%s"/></svg>`, 20+6*i, draw.Colour(c).Hex())}
		}
		list += fmt.Sprintf("a%d.svg,b%d.svg\n", i, i)
	}
	files["pairs.csv"] = &fstest.MapFile{Data: []byte(list)}
	job := pressed(t, files, "symbols=pairs.csv match=across paper=card size=50 dpi=80")
	counts := map[int]int{}
	for i, page := range job.Document.Pages {
		card, pile := scanOf(t, page), job.Cards.Pile(i)
		_, first := card.where(blue)
		_, second := card.where(red)
		dotted := false
		card.each(func(p draw.Point, c color.NRGBA) { dotted = dotted || copies(c) && p.Sub(draw.Pt(25, 25)).Len() > 22.6 })
		if counts[pile]++; first > 0 != (pile == 1) || second > 0 != (pile == 2) || dotted != (pile == 2) {
			t.Errorf("card %d of pile %d: %.2f of first faces, %.2f of second, dotted: %v", i, pile, first, second, dotted)
		}
	}
	if counts[1] != 7 || counts[2] != 6 {
		t.Errorf("the piles have %v cards", counts)
	}
}

func TestClipArtBecomesLineArtAndAPhotoGrey(t *testing.T) {
	// Two colours of one lightness, side by side in a disc, and a black eye.
	art := func(grain int) *fstest.MapFile {
		return paintedPNG(t, 300, 300, func(x, y int) color.NRGBA {
			drift := uint8(grain * (x * y % 7))
			switch {
			case math.Hypot(float64(x-150), float64(y-150)) > 148:
				return color.NRGBA{}
			case math.Hypot(float64(x-80), float64(y-150)) < 12:
				return color.NRGBA{0, 0, 0, 255}
			case x < 150:
				return color.NRGBA{220, 70 + drift, 70, 255}
			}
			return color.NRGBA{40, 150 + drift, 90, 255}
		})
	}
	for grain, flat := range map[int]bool{0: true, 4: false} {
		job := pressed(t, fstest.MapFS{"art.png": art(grain)}, smallDeck+"symbols=art.png rotate=0 size=60 dpi=150 ink=outline")
		for i, page := range job.Document.Pages {
			for _, spot := range job.Cards.Spots(i) {
				if spot.Symbol != 0 {
					continue
				}
				// Across its middle lie the rim, the eye, the line between the colours and the rim.
				card, lines, grey, samples, inLine := scanOf(t, page), 0, 0, 0, false
				for x := -0.51; x < 0.51; x += 0.002 {
					c := card.at(float64(spot.X)+x*float64(spot.Length), float64(spot.Y))
					if copies(c) && !inLine {
						lines++
					}
					if samples, inLine = samples+1, copies(c); c.R > 30 && c.R < 225 {
						grey++
					}
				}
				if flat && lines != 4 || flat != (grey < samples/8) {
					t.Errorf("grain %d, card %d: %d lines, and %d of %d samples are grey", grain, i, lines, grey, samples)
				}
			}
		}
	}
}
