package write_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"regexp"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func placed(bitmap *draw.Bitmap, inches ...float64) draw.Page {
	page := draw.Page{Width: 2 * draw.Inch, Height: 2 * draw.Inch}
	for _, side := range inches {
		page.Items = append(page.Items, draw.Picture{Bitmap: bitmap, Rect: draw.XYWH(0, 0, side*inch, side*inch)})
	}
	return page
}

func TestPicturesAreStoredOnceAtTheirLargestSize(t *testing.T) {
	stored := regexp.MustCompile(`/Subtype/Image/Width (\d+)/Height (\d+)[^>]*?/ColorSpace(/DeviceGray)?[^>]*?/Filter/(\w+)Decode`)
	for _, c := range []struct {
		name   string
		bitmap *draw.Bitmap
		dpi    float64
		want   []string
	}{
		{"photo", photo(500, false, 1), 300, []string{"300x300 DCT"}},
		{"cut-out photo", photo(500, true, 1), 150, []string{"150x150/DeviceGray Flate", "150x150 DCT"}},
		{"flat art", flatArt(500, true), 300, []string{"300x300/DeviceGray Flate", "300x300 Flate"}},
		{"too few pixels", flatArt(90, false), 300, []string{"90x90 Flate"}},
	} {
		before := slices.Clone(c.bitmap.Pixels.Pix)
		file := viewtest.PDF(t, write.Options{DPI: c.dpi}, placed(c.bitmap, 0.5), placed(c.bitmap, 1, 0.25))
		var got []string
		for _, match := range stored.FindAllSubmatchIndex(file, -1) {
			got = append(got, string(stored.Expand(nil, []byte("${1}x$2$3 $4"), file, match)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s is stored as %q, not %q", c.name, got, c.want)
		}
		if !bytes.Equal(before, c.bitmap.Pixels.Pix) {
			t.Errorf("%s: writing changed the bitmap", c.name)
		}
	}
}

// embedded is the one PNG inside a page's SVG.
func embedded(t *testing.T, page draw.Page, dpi float64) *image.NRGBA {
	t.Helper()
	found := regexp.MustCompile(`data:image/png;base64,([^"]*)`).FindAllSubmatch(viewtest.SVG(t, page, write.Options{DPI: dpi}), -1)
	if len(found) != 1 {
		t.Fatalf("the SVG holds %d PNG files", len(found))
	}
	file, err := base64.StdEncoding.DecodeString(string(found[0][1]))
	if err != nil {
		t.Fatal(err)
	}
	return viewtest.Decode(t, file)
}

func TestFlatArtLosesNothing(t *testing.T) {
	art := flatArt(200, true)
	if got := embedded(t, placed(art, 1, 0.5), 300); !bytes.Equal(got.Pix, art.Pixels.Pix) {
		t.Error("the pixels changed")
	}
}

func TestShrinkingKeepsColourAndCoverage(t *testing.T) {
	orange := color.NRGBA{250, 120, 10, 255}
	art := bitmap(301, true, func(_, _ float64) color.NRGBA { return orange })
	coverage := func(p *image.NRGBA) (sum float64) {
		for i := 3; i < len(p.Pix); i += 4 {
			sum += float64(p.Pix[i]) / float64(len(p.Pix)/4)
		}
		return sum
	}
	for _, side := range []int{1, 7, 100, 211} {
		small := embedded(t, placed(art, 1), float64(side))
		if lost := coverage(art.Pixels) - coverage(small); small.Rect.Dx() != side || max(lost, -lost) > 0.5 {
			t.Errorf("at %d pixels: %v, and %.2f of 255 in alpha lost", side, small.Rect, lost)
		}
		for i := 0; i < len(small.Pix); i += 4 {
			if p := small.Pix[i:]; p[3] != 0 && [3]byte(p) != [3]byte{orange.R, orange.G, orange.B} {
				t.Fatalf("at %d pixels the invisible black leaks into %v", side, p[:4])
			}
		}
	}
}

func TestCutOutsHaveNoDarkFringe(t *testing.T) {
	pale := bitmap(200, true, func(x, y float64) color.NRGBA {
		return color.NRGBA{240 + uint8(int(x*997)%9), 240 + uint8(int(y*997)%9), 245, 255}
	})
	white := bitmap(200, true, func(_, _ float64) color.NRGBA { return color.NRGBA{245, 245, 245, 255} })
	for _, viewer := range []viewtest.Viewer{viewtest.Poppler, viewtest.MuPDF, viewtest.RSVG} {
		t.Run(viewer.Name, func(t *testing.T) {
			for _, cutOut := range []*draw.Bitmap{pale, white} {
				if darkest := slices.Min(viewer.View(t, placed(cutOut, 2), 43).Pix); darkest < 230 || darkest > 246 {
					t.Errorf("the darkest value is %d", darkest)
				}
			}
		})
	}
}
