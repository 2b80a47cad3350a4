package profile

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// An xyz is a colour as profiles exchange it, under the light D50.
type xyz [3]float64

// The primaries of sRGB, adapted to D50 by Bradford's method. They add up to white.
var (
	white     = xyz{0.96420, 1, 0.82491}
	primaries = [3]xyz{{0.43604, 0.22249, 0.01392}, {0.38512, 0.71690, 0.09706}, {0.14304, 0.06061, 0.71393}}
)

// linear undoes the tone curve of sRGB.
func linear(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

func xyzOf(r, g, b float64) (c xyz) {
	for i, level := range [...]float64{r, g, b} {
		light := linear(level)
		for j := range c {
			c[j] += light * primaries[i][j]
		}
	}
	return c
}

// SRGB is sRGB as a display profile of version 2, which every PDF reader knows.
var SRGB = sync.OnceValue(func() []byte {
	const name = "sRGB IEC61966-2.1\x00"
	// The curve has an entry for each level of a byte, so no colour falls between two.
	curve := append([]byte("curv\x00\x00\x00\x00"), words(256)...)
	for level := range 256 {
		curve = binary.BigEndian.AppendUint16(curve, uint16(math.Round(linear(float64(level)/255)*math.MaxUint16)))
	}
	const noOtherScripts = 4 + 4 + 2 + 1 + 67 // the name has no Unicode or Macintosh form
	tags := []struct {
		signature string
		data      []byte
	}{
		{"desc", slices.Concat([]byte("desc"), words(0, len(name)), []byte(name), make([]byte, noOtherScripts))},
		{"cprt", []byte("text\x00\x00\x00\x00No copyright\x00")},
		{"wtpt", white.tag()},
		{"rXYZ", primaries[0].tag()}, {"gXYZ", primaries[1].tag()}, {"bXYZ", primaries[2].tag()},
		{"rTRC", curve}, {"gTRC", curve}, {"bTRC", curve},
	}
	start := headerSize + 4 + entrySize*len(tags)
	table, body := words(len(tags)), []byte(nil)
	for _, tag := range tags {
		table = slices.Concat(table, []byte(tag.signature), words(start+len(body), len(tag.data)))
		body = slices.Concat(body, tag.data, make([]byte, -len(tag.data)&3))
	}

	header := make([]byte, headerSize)
	copy(header, words(start+len(body), 0, 0x02100000)) // size, no favourite engine, version 2.1
	copy(header[12:], "mntrRGB XYZ ")
	copy(header[24:], words(2000<<16|1, 1<<16)) // 1 January 2000
	copy(header[36:], "acsp")
	copy(header[68:], white.numbers())
	return slices.Concat(header, table, body)
})

func (c xyz) tag() []byte { return append([]byte("XYZ \x00\x00\x00\x00"), c.numbers()...) }

func (c xyz) numbers() []byte {
	fixed := func(v float64) int { return int(math.Round(v * (1 << 16))) }
	return words(fixed(c[0]), fixed(c[1]), fixed(c[2]))
}

func words(values ...int) (b []byte) {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(v))
	}
	return b
}
