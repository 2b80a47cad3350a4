package art

import (
	"context"
	"image"
	"image/color"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/cutout"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// back puts a plate behind a face that the cards' colour would hide, such as a white cloud on white.
func (f *Face) back(background draw.Colour) {
	if !f.VanishesOn(background) {
		return
	}
	for _, plate := range []draw.Colour{draw.RGB(0x8fbfec), draw.RGB(0x4a5a8c), draw.White} {
		if !f.VanishesOn(plate) {
			box := paintedBox(f.Drawing)
			size := sizeOf(box)
			f.Drawing = &draw.Drawing{Items: append([]draw.Item{draw.Filled(box.Grow(0.08*size).Rounded(0.16*size), plate)}, f.Drawing.Items...)}
			f.backed = true
			return
		}
	}
}

// VanishesOn reports whether a telling part of the face cannot be seen on a background.
func (f *Face) VanishesOn(background draw.Colour) bool {
	const faintest = 64 // the alpha of a shadow or a glow, which may well be lost
	pixels := f.looks()
	if pixels == nil || f.backed || f.picture != nil && f.picture.edge != nil {
		return false // these get an edge as they are printed
	}
	var last color.NRGBA // most pixels repeat the one before
	shows := false
	return cutout.LosesShape(pixels.Rect.Size(), func(p image.Point) (inked, seen bool) {
		if c := pixels.NRGBAAt(p.X, p.Y); c != last {
			last, shows = c, c.A >= faintest && showsOn(over(c, background), background)
		}
		return last.A >= faintest, shows
	})
}

// IsFaint reports whether a picture is so transparent, thin or pale all over that it hardly shows.
func (f *Face) IsFaint(background draw.Colour) bool {
	const plain, leastPixels, leastRange = 40, 12, 3
	if f.picture == nil || f.backed {
		return false
	}
	pixels, shown, varies := f.picture.likeness.Thumbnail, 0, false
	for i := 0; i < len(pixels.Pix) && shown < leastPixels; i += 4 {
		c := over(color.NRGBA{pixels.Pix[i], pixels.Pix[i+1], pixels.Pix[i+2], pixels.Pix[i+3]}, background)
		if bitmap.Difference([]uint8{c.R, c.G, c.B}, []uint8{background.R, background.G, background.B}) >= plain {
			shown++
		}
		varies = varies || bitmap.Difference(pixels.Pix[i:], pixels.Pix) >= leastRange
	}
	// A tile of one pale colour is meant so, and its edge has a line.
	return shown < leastPixels && (varies || f.picture.edge == nil)
}

// looks is a small copy of a picture or an emoji, and nil for other faces.
func (f *Face) looks() *image.NRGBA {
	if f.picture != nil {
		return f.picture.likeness.Thumbnail
	}
	if _, isWord := f.kind.(word); !isWord || f.isLettered() {
		return nil
	}
	pixels, _ := snapshot(context.Background(), f.Drawing) // a word is never blank
	return pixels
}

func over(c color.NRGBA, background draw.Colour) draw.Colour {
	return background.Mix(draw.Colour{R: c.R, G: c.G, B: c.B, A: 255}, float64(c.A)/255)
}
