package write

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
)

// patchwork has patches of flat colour, some invisible and some faint, and as many specks as asked for.
func patchwork(rng *rand.Rand, size image.Point, specks float64) *image.NRGBA {
	p := image.NewNRGBA(image.Rectangle{Max: size})
	pixel := func() []byte {
		return []byte{byte(rng.Uint32()), byte(rng.Uint32()), byte(rng.Uint32()), []byte{0, 255, byte(rng.Uint32())}[rng.IntN(3)]}
	}
	for range rng.IntN(8) {
		patch, colour := image.Rect(rng.IntN(size.X+1), rng.IntN(size.Y+1), rng.IntN(size.X+1), rng.IntN(size.Y+1)), pixel()
		for y := patch.Min.Y; y < patch.Max.Y; y++ {
			copy(p.Pix[p.PixOffset(patch.Min.X, y):], bytes.Repeat(colour, patch.Dx()))
		}
	}
	for range int(specks * float64(size.X*size.Y)) {
		copy(p.Pix[4*rng.IntN(size.X*size.Y):], pixel())
	}
	return p
}

func TestColoursSpreadToEveryInvisiblePixelWithinReach(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 200 {
		p := patchwork(rng, image.Pt(1+rng.IntN(60), 2+rng.IntN(30)), []float64{0, 0.01}[round%2])
		before, ground := bytes.Clone(p.Pix), [4]byte{}
		for at := len(before) - 4; at >= 0; at -= 4 {
			if before[at+3] != 0 {
				copy(ground[:3], before[at:])
			}
		}
		spreadColours(p, false)
		for at := 0; at < len(before); at += 4 {
			got, right, nearest := [4]byte(p.Pix[at:]), [4]byte(p.Pix[at:]) == ground, 4
			for i := range 7 * 7 {
				x, y := i%7-3, i/7-3
				from, steps := at+4*x+y*p.Stride, max(x, -x)+max(y, -y)
				if from >= 0 && from < len(before) && before[from+3] != 0 && steps <= min(nearest, 3) {
					right, nearest = got == [4]byte(before[from:]) || right && steps == nearest, steps
				}
			}
			if !right {
				t.Fatalf("round %d: pixel %d of %v is %v", round, at/4, p.Rect.Size(), got)
			}
		}
	}
}
