package text

import (
	"image"
	imagedraw "image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// standIn is a Letterer that draws Latin letters in the place of some others, and a red O for a heart.
func standIn(text, _ string, bold bool) *Lettering {
	const size = 320
	latin := strings.NewReplacer("猫", "B", "犬", "g", "שלום", "mols", "עד", "da", "สวัสดีครับ", "sawatdi", "❤️", "O").Replace(text)
	style := Style{Size: size, Bold: bold, Colour: draw.RGB(0x0000ff)}
	if text == "❤️" {
		style.Colour = draw.RGB(0xff0000)
	}
	block, err := (*Fonts)(nil).Set(latin, style)
	if err != nil {
		return nil
	}
	pixels := image.NewNRGBA(image.Rect(-10, -size, int(block.Box.W())+10, size/2))
	painted := raster.Render(block.Items, draw.Translate(draw.Pt(10, size)), pixels.Rect.Dx(), pixels.Rect.Dy())
	imagedraw.Draw(pixels, pixels.Rect, painted, image.Point{}, imagedraw.Src)
	return &Lettering{Pixels: pixels, Em: size, Advance: block.Box.W()}
}

func TestALettererDrawsWhatNoFontHasInTheInkAndInOrder(t *testing.T) {
	fonts := mustFonts(t, nil).OrElse(standIn).In("en")
	paint := func(s string) []uint8 {
		block, err := fonts.Set(s, Style{Size: 100, Bold: true, Colour: draw.RGB(0x1c8d3f), Align: Centre})
		if err != nil {
			t.Fatal(err)
		}
		return raster.Render(block.Items, draw.Translate(draw.Pt(400, 100)), 800, 140).Pix
	}
	for s, looks := range map[string]string{"猫犬": "Bg", "a 猫!": "a B!", "שלום עד": "da mols", "שלום 12": "12 mols"} {
		if !slices.EqualFunc(paint(s), paint(looks), func(a, b uint8) bool { return max(a, b)-min(a, b) < 48 }) {
			t.Errorf("%q does not look like %q", s, looks)
		}
	}
	if mum := picture(t, fonts, "Mum ❤️"); pixelsLike(mum, red) == 0 || pixelsLike(mum, blue) > 0 {
		t.Error("the heart is not red, or the letters are blue")
	}
	heart, _ := fonts.Set("❤️", Style{Size: 1})
	if h := heart.Ink.H(); h < CapHeight || h > 1.1*CapHeight {
		t.Errorf("a heart as tall as a capital takes %.2f em", h)
	}
	if _, err := fonts.Word("猫鳥", WordStyle{}); err == nil || !strings.Contains(err.Error(), "(U+9CE5)") {
		t.Errorf("what the letterer lacks gives %v", err)
	}
}

func TestALettererIsAskedOnceAndOnlyForWhatNoFontHas(t *testing.T) {
	var asked []string
	fonts := (*Fonts)(nil).OrElse(func(text, lang string, bold bool) *Lettering {
		asked = append(asked, text+" "+lang)
		return standIn(text, lang, bold)
	})
	for range 2 {
		mustWord(t, fonts.In("zh-Hant"), "Zoë 猫猫")
		mustWord(t, fonts, "สวัสดีครับ")
	}
	if want := []string{"猫 zh-TW", "สวัสดีครับ "}; !slices.Equal(asked, want) {
		t.Errorf("it was asked for %q, want %q", asked, want)
	}
}
