package write

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// jumble nests placements of a picture among shapes, clips and masks.
func jumble(rng *rand.Rand, bitmap *draw.Bitmap, depth int) (items []draw.Item) {
	at := func() draw.Point { return draw.Pt(40*rng.Float64(), 40*rng.Float64()) }
	disc := func() draw.Path { return draw.Circle(at(), 5+15*rng.Float64()) }
	for range 1 + rng.IntN(3) {
		switch kind := rng.IntN(3 + 2*min(depth, 2)); kind {
		case 0, 1:
			corner := at().Sub(draw.Pt(20, 20))
			items = append(items, draw.Picture{Bitmap: bitmap, Rect: draw.XYWH(corner.X, corner.Y, 40, 40)})
		case 2:
			items = append(items, draw.Filled(disc(), draw.Colour{G: 200, A: uint8(255 - 100*rng.IntN(2))}))
		case 3:
			shared := &draw.Drawing{Items: jumble(rng, bitmap, depth-1)}
			items = append(items, draw.Use{Drawing: shared, Transform: draw.Rotate(rng.Float64())}, draw.Use{Drawing: shared, Transform: draw.Translate(at())})
		case 4:
			items = append(items, draw.Group{Items: jumble(rng, bitmap, depth-1), Mask: &draw.Mask{Items: []draw.Item{draw.Filled(disc(), draw.White)}}})
		default:
			items = append(items, draw.Group{Items: jumble(rng, bitmap, depth-1), Clip: &draw.Clip{Path: disc()}, Transform: draw.Rotate(rng.Float64() - 0.5)})
		}
	}
	return items
}

func TestUnseenPixelsAreThoseThatChangeNoPage(t *testing.T) {
	const side = 40
	rng, hiding := rand.New(rand.NewPCG(20, 1)), 0
	for round := range 60 {
		pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
		page := draw.Page{Width: side, Height: side, Items: jumble(rng, &draw.Bitmap{Pixels: pixels}, 3)}
		// change counts the levels of the page that change when an area of a black picture turns white.
		change := func(a area) (count int) {
			copy(pixels.Pix, bytes.Repeat([]byte{0, 0, 0, 255}, side*side))
			before := raster.Render(page.Items, draw.Identity, side, side)
			for run := range slices.Chunk(a, 2) {
				fillBytes(pixels.Pix[pixels.PixOffset(run[0].X, run[0].Y):pixels.PixOffset(run[1].X, run[1].Y)], 255)
			}
			for i, level := range raster.Render(page.Items, draw.Identity, side, side).Pix {
				if int(level)-int(before.Pix[i]) > faint {
					count++
				}
			}
			return count
		}
		change(nil)
		hidden := unseen(viewFinder{}.onPage(page), pixels.Rect.Size())
		// Smoothing mixes in the pixels next to those that are seen.
		deep, seen := hidden, areaOf(pixels.Rect).within(hidden, false)
		for run := range slices.Chunk(seen, 2) {
			deep = deep.within(areaOf(area(run).bounds().Inset(-2)), false)
		}
		if hiding += min(1, len(deep)); change(deep) > 3*4 { // where two edges cross a pixel of the page
			t.Fatalf("round %d: %d levels change with pixels that count as unseen", round, change(deep))
		}
		for range 5 {
			patch := image.Rect(0, 0, 8, 8).Add(image.Pt(rng.IntN(side-8), rng.IntN(side-8)))
			if len(areaOf(patch).within(hidden, true)) == 0 && change(areaOf(patch)) == 0 {
				t.Fatalf("round %d: %v changes nothing, and yet counts as seen", round, patch)
			}
		}
	}
	if hiding < 20 {
		t.Errorf("only %d of the pages hide anything", hiding)
	}
}
