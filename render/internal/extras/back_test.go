package extras_test

import (
	"math"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/text"
)

func TestBacksCoverTheirReachAndNoMore(t *testing.T) {
	const reach = 3
	box := draw.XYWH(5, 9, 30, 10)
	picture := &draw.Drawing{Items: []draw.Item{draw.Filled(box.Path(), draw.Black)}}
	for _, size := range []draw.Length{20, 63, 120} {
		for shape, outline := range shapes(size) {
			card := decor.Card{Outline: outline}
			pattern := drawnBack(card, reach, "Dobble", decor.Look{})
			checkLines(t, marks(pattern.Items, draw.Identity))
			for kind, back := range map[string]*draw.Drawing{
				"pattern": pattern, "colour": drawnBack(card, reach, "Our summer", decor.Look{Colour: draw.Black}),
				"picture": drawnBack(card, reach, "Our summer", decor.Look{Picture: decor.NewPicture(picture, box)}),
			} {
				const side = 120
				box := draw.Outline{Core: outline.Bounds().Grow(reach).Corners()}
				m := draw.Fit(outline.Bounds().Grow(2*reach), draw.XYWH(0, 0, side, side))
				img, toCard := raster.Render(back.Items, m, side, side), must(m.Inverse())
				for i := range side * side {
					depth := box.Depth(toCard.Apply(draw.Pt(float64(i%side)+0.5, float64(i/side)+0.5))).MM()
					if alpha := img.Pix[4*i+3]; depth > toCard.A && alpha < 255 || depth < -toCard.A && alpha > 0 {
						t.Fatalf("%s on %v %s: alpha %d at depth %.1f mm", kind, size, shape, alpha, depth)
					}
				}
			}
		}
	}
}

func drawnBack(card decor.Card, reach draw.Length, title string, look decor.Look) *draw.Drawing {
	ground, mark := decor.Back(decor.Deck{Card: card, Title: text.Phrase{Words: title}, Look: look}, reach)
	return &draw.Drawing{Items: append([]draw.Item{ground}, mark...)}
}

func must(m draw.Matrix, _ bool) draw.Matrix { return m }

func TestPictureBackIsNotStretched(t *testing.T) {
	picture := &draw.Drawing{Items: []draw.Item{draw.Filled(draw.Circle(draw.Pt(20, 5), 5), draw.Black)}}
	back := drawnBack(decor.Card{Outline: draw.RectOutline(63, 88, 3)}, 1, "Our summer", decor.Look{Picture: decor.NewPicture(picture, draw.XYWH(0, 0, 40, 10))})
	if got := marks(back.Items, draw.Identity)[0].box(); math.Abs(got.W()-90) > 1e-6 || math.Abs(got.H()-90) > 1e-6 || got.Centre().Len() > 1e-6 {
		t.Errorf("the circle lies in %v, want 90 mm across in the middle", got)
	}
}

func TestPatternSurvivesASlipOfFourMillimetres(t *testing.T) {
	for _, title := range []string{"", "Go", "Hoffman-Singleton", strings.Repeat("a very long title ", 6), strings.Repeat("W", 40)} {
		for shape, outline := range shapes(45) {
			back := drawnBack(decor.Card{Outline: outline}, 2, title, decor.Look{})
			if got, want := spelling(back.Items), strings.ReplaceAll(title, " ", ""); got != want {
				t.Errorf("the back reads %q, want %q", got, want)
			}
			// All but the lattice, which comes first and has no edge to give the slip away.
			if depth := shallowest(outline, marks(back.Items[1:], draw.Identity)); depth < 4 {
				t.Errorf("%q on %s comes within %v of the cut", title, shape, depth)
			}
		}
	}
}
