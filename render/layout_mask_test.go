package render

import (
	"image"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/pack"
)

func TestMasksFollowThePixelsOfCutOuts(t *testing.T) {
	for long, want := range map[int]float64{1: 384, 100: 400, 300: 300, 512: 512, 600: 300, 1200: 400} {
		pixels := image.NewNRGBA(image.Rect(0, 0, 1, long))
		picture := draw.Picture{Bitmap: &draw.Bitmap{Pixels: pixels}, Rect: draw.XYWH(0, 0, 1, float64(long))}
		if got := maskSide(&draw.Drawing{Items: []draw.Item{picture}}, pack.Normal); got != want {
			t.Errorf("a picture of %d pixels gets a mask of %v, want %v", long, got, want)
		}
		if got := maskSide(&draw.Drawing{Items: []draw.Item{picture, picture}}, pack.Normal); got != 384 {
			t.Errorf("two pictures of %d pixels get a mask of %v", long, got)
		}
	}
}
