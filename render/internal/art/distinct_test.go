package art_test

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/deckpress/deckpress/render"
)

func TestRepeatedWordsCountOnce(t *testing.T) {
	kept, warnings := files{"a.csv": "Ice cream\nicecream\n1 1/2\n11/2\n3×8,24\n4×6,24\nA,a"}.load(t, "a.csv")
	if got, want := names(kept), "Ice cream|1 1/2|11/2|3×8|A"; got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
	wantMessages(t, warnings, `"icecream" (a.csv line 2) (the same as "Ice cream" (a.csv line 1)`, `"4×6" (its face "24"`)
}

func TestAlikePictures(t *testing.T) {
	scene := landscape(1)
	var asBMP strings.Builder
	check(t, bmp.Encode(&asBMP, paint(120, 90, scene)))
	brighter := func(x, y float64) color.NRGBA { return lit(scene(x, y), 1.1, 1.1, 1.1) }
	marked := func(x, y float64) color.NRGBA {
		if math.Hypot(x-0.5, y-0.5) < 0.1 {
			return white
		}
		return scene(x, y)
	}
	for _, c := range []struct {
		about, second string
		kept          int
		warnings      []string
	}{
		{"another format", asBMP.String(), 1, []string{"b (the same as a): a repeat counts once"}},
		{"a smaller JPEG", asJPEG(t, paint(80, 60, scene)), 2, []string{"b (like a): almost the same"}},
		{"brightened", asPNG(t, paint(120, 90, brighter)), 2, []string{"b (like a): almost the same"}},
		{"on its side", asPNG(t, paint(90, 120, func(x, y float64) color.NRGBA { return scene(y, 1-x) })), 2, []string{"b (like a): the same when turned round"}},
		{"a changed detail", asPNG(t, paint(120, 90, marked)), 2, nil},
		{"another photo", asPNG(t, paint(120, 90, landscape(2))), 2, nil},
	} {
		t.Run(c.about, func(t *testing.T) {
			kept, warnings := files{"a": asPNG(t, paint(120, 90, scene)), "b": c.second}.load(t, ".")
			if len(kept) != c.kept {
				t.Errorf("kept %d, want %d", len(kept), c.kept)
			}
			wantMessages(t, warnings, c.warnings...)
		})
	}
}

func TestFlagsThatDifferOnlyInTheirGroundStayApart(t *testing.T) {
	flag := func(ground color.NRGBA) string { return asPNG(t, paint(120, 120, disc(red, ground))) }
	kept, warnings := files{"a.png": flag(white), "b.png": flag(green)}.load(t, ".")
	wantMessages(t, warnings)
	proofOf(t, kept[1]).wantColour(t, 0.5, 0.05, green, 1)
}

func TestNumbersThatReadAsOthersAreUnderlined(t *testing.T) {
	for number, underlined := range map[int]bool{6: true, 9: true, 8: false, 7: false, 16: true, 69: false} {
		p := proofOf(t, render.Numbers(number, 1)[0])
		// The digits alone are 129 units high, and the rule hangs below them, from side to side.
		gap := true
		for x := 0.0; x < 1; x += 0.02 {
			gap = gap && p.at(x, 0.875).A < 128
		}
		if gap != underlined {
			t.Errorf("%d: underlined is %t, want %t", number, gap, underlined)
		}
	}
}
