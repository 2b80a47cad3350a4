package bitmap

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math/rand/v2"
	"reflect"
	"testing"
)

// randomPNG has every filter, with differences that are mostly zero, in two chunks.
func randomPNG(rng *rand.Rand, spareRows int) []byte {
	width, height, busy := 1+rng.IntN(40), 2+rng.IntN(12), rng.Float64()
	var rows bytes.Buffer
	zip := zlib.NewWriter(&rows)
	for range height + spareRows {
		row := make([]byte, 1+4*width)
		for range int(busy * busy * busy * float64(len(row))) {
			row[rng.IntN(len(row))] = []byte{1, 255, byte(rng.Uint32())}[rng.IntN(3)]
		}
		row[0] = byte(rng.IntN(paethFilter + 1))
		zip.Write(row)
	}
	zip.Close()
	file := []byte("\x89PNG\r\n\x1a\n")
	for _, chunk := range []string{
		"IHDR" + string([]byte{0, 0, 0, byte(width), 0, 0, 0, byte(height), 8, 6, 0, 0, 0}), "tEXtTitle\x00Noise",
		"IDAT" + string(rows.Next(rng.IntN(rows.Len()))), "IDAT" + rows.String(), "IEND",
	} {
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(chunk)-4)), chunk...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE([]byte(chunk)))
	}
	return file
}

func TestPlainPNGFilesReadAsInTheStandardLibrary(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		file := randomPNG(rng, 0)
		want, err := png.Decode(bytes.NewReader(file))
		if got := unzipRows(plainPNG(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("round %d: the pixels differ (%v)", round, err)
		}
	}
}

func TestDamagedPNGFilesFail(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 100 {
		changed := randomPNG(rng, 0)
		cut := bytes.Clone(changed[:rng.IntN(len(changed))])
		changed[8+rng.IntN(len(changed)-8)] ^= 1 << rng.IntN(8)
		for kind, file := range [][]byte{changed, cut, randomPNG(rng, -1), randomPNG(rng, 1)} {
			if _, err := decodePNG(file); err == nil {
				t.Fatalf("round %d: damage of kind %d went unnoticed", round, kind)
			}
		}
	}
}

func TestVisibleHoldsJustThePixelsThatShow(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		m := image.NewNRGBA(image.Rect(0, 0, 1+rng.IntN(40), 1+rng.IntN(5)))
		var want image.Rectangle
		for range rng.IntN(4) {
			x, y, alpha := rng.IntN(m.Rect.Dx()), rng.IntN(m.Rect.Dy()), byte(1)<<rng.IntN(4)
			if m.Pix[m.PixOffset(x, y)+3] |= alpha; alpha > 2 || m.NRGBAAt(x, y).A > 2 {
				want = want.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if got := FromImage(m).Visible(); !got.Eq(want) {
			t.Fatalf("%v is visible, want %v", got, want)
		}
	}
}
