package raster_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

func TestALonePictureHasTheSilhouetteThatAPainterGivesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 100 {
		pixels := image.NewNRGBA(image.Rect(0, 0, 1+random.IntN(60), 1+random.IntN(60)))
		var alpha byte
		for i := 3; i < len(pixels.Pix); i += 4 {
			if random.IntN(12) == 0 {
				alpha = []byte{0, 0, 255, byte(random.Uint32())}[random.IntN(4)]
			}
			pixels.Pix[i] = alpha
		}
		box := draw.XYWH(float64(random.IntN(9)-4), float64(random.IntN(9)-4), float64(1+random.IntN(40)), float64(1+random.IntN(40)))
		lone := []draw.Item{draw.Picture{Bitmap: &draw.Bitmap{Pixels: pixels}, Rect: box}}
		grouped := []draw.Item{draw.Group{Items: lone}}
		if got, want := raster.Alpha(lone, draw.Identity, 32, 32), raster.Alpha(grouped, draw.Identity, 32, 32); !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("a picture of %v in %v has another silhouette", pixels.Rect.Size(), box)
		}
	}
}
