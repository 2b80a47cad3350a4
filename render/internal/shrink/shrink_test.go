package shrink_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/deckpress/deckpress/render/internal/shrink"
)

// blotches has runs of one colour, noise, and every kind of alpha unless it is opaque.
func blotches(random *rand.Rand, opaque bool) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)))
	var pixel [4]uint8
	changes := random.Float64()
	for i := 0; i < len(m.Pix); i += 4 {
		if i == 0 || random.Float64() < changes*changes {
			pixel = [4]uint8{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 255}
			if !opaque {
				pixel[3] = []uint8{0, 255, uint8(random.Uint32())}[random.IntN(3)]
			}
		}
		copy(m.Pix[i:], pixel[:])
	}
	return m
}

// meanUnder is the premultiplied mean of the area under a pixel of the result.
func meanUnder(m *image.NRGBA, size image.Point, x, y int) (mean [4]float64) {
	share := func(old, olds, i, news int) float64 {
		width := float64(olds) / float64(news)
		return max(0, min(float64(old+1), float64(i+1)*width)-max(float64(old), float64(i)*width)) / width
	}
	for v := range m.Rect.Dy() {
		for u := range m.Rect.Dx() {
			c, weight := m.NRGBAAt(u, v), share(u, m.Rect.Dx(), x, size.X)*share(v, m.Rect.Dy(), y, size.Y)
			for i, level := range [4]uint8{c.R, c.G, c.B, 255} {
				mean[i] += weight * float64(level) * float64(c.A) / 255
			}
		}
	}
	return mean
}

func TestEachPixelIsTheMeanUnderIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		m := blotches(random, round%2 == 0)
		size := image.Pt(1+random.IntN(20), 1+random.IntN(20))
		small := shrink.Image(m, size)
		for i := range size.X * size.Y {
			got, want := small.Pix[4*i:], meanUnder(m, size, i%size.X, i/size.X)
			for c, level := range [4]uint8{got[0], got[1], got[2], 255} {
				if math.Abs(float64(level)*float64(got[3])/255-want[c]) > 2.5 {
					t.Fatalf("%v to %v: pixel %d is %v, want %.1f premultiplied", m.Rect.Size(), size, i, got[:4], want)
				}
			}
		}
	}
}

func TestHalve(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		m := blotches(random, false)
		size := image.Pt(m.Stride-random.IntN(4), m.Rect.Dy())
		at := func(x, y int) int { return int(m.Pix[min(y, size.Y-1)*m.Stride+min(x, size.X-1)]) }
		for i, got := range shrink.Halve(shrink.RowsOf(m.Pix, m.Stride, size.X), size) {
			x, y := 2*(i%((size.X+1)/2)), 2*(i/((size.X+1)/2))
			if want := (at(x, y) + at(x+1, y) + at(x, y+1) + at(x+1, y+1) + 2) / 4; int(got) != want {
				t.Fatalf("%v: the mean at %d,%d is %d, want %d", size, x, y, got, want)
			}
		}
	}
}
