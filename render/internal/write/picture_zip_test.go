package write

import (
	"bytes"
	"compress/zlib"
	"image"
	"io"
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

func inflated(t *testing.T, stream []byte) []byte {
	t.Helper()
	r, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDeflatedPicturesInflateToTheirFilteredRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 240 {
		size := image.Pt(1+rng.IntN([]int{3, 40, 400, 400}[round%4]), 1+rng.IntN(60))
		p := patchwork(rng, size, []float64{0, 0, 0.002, 0.1, 3}[round%5])
		c := []channels{alphaOnly, colourOnly, colourAndAlpha}[round%3]
		var want []byte
		for at, value := range p.Pix {
			if at%p.Stride == 0 {
				want = append(want, 2)
			}
			if at >= p.Stride {
				value -= p.Pix[at-p.Stride]
			}
			if c == colourAndAlpha || (at%4 == 3) == (c == alphaOnly) {
				want = append(want, value)
			}
		}
		if !bytes.Equal(inflated(t, deflate(p, c)), want) {
			t.Fatalf("round %d: %d channels of %v pixels changed", round, c, size)
		}
	}
}

func TestRunsOfEveryLengthAndVeryRareBytes(t *testing.T) {
	var runs, skewed []byte
	for length := range 2*longestRun + 9 {
		runs = append(runs, bytes.Repeat([]byte{byte(length)}, length)...)
		runs = append(runs, bytes.Repeat([]byte{1, 2, 3}, length)[:length]...)
	}
	// Counts that double make the deepest tree, and the bytes between them prevent runs.
	for value := range 18 {
		for i := range 1 << value {
			skewed = append(skewed, byte(value), byte(100+i%2))
		}
	}
	for _, row := range [][]byte{runs, skewed} {
		var zip runZip
		zip.start(colourOnly)
		zip.write(row)
		if !bytes.Equal(inflated(t, zip.close()), row) {
			t.Errorf("a row of %d bytes changed", len(row))
		}
	}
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
