package bitmap

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// A profile converts pixels of four bytes to sRGB in place. It leaves the fourth byte alone.
type profile func(pix []uint8)

var errProfile = errors.New("its colour profile cannot be read, so its colours may be off")

// profiles keeps the last few, as all the photos of one phone share theirs.
var profiles = struct {
	sync.Mutex
	known map[profileKey]profile
}{known: map[profileKey]profile{}}

type profileKey struct {
	digest [sha256.Size]byte
	cmyk   bool
}

// profileFor returns nil if the pixels need no conversion.
func profileFor(data []byte, pixels image.Image) (profile, error) {
	key := profileKey{sha256.Sum256(data), pixels.ColorModel() == color.CMYKModel}
	profiles.Lock()
	defer profiles.Unlock()
	if known, ok := profiles.known[key]; ok {
		return known, nil
	}
	p, err := readProfile(data, key.cmyk)
	if err != nil {
		return nil, errProfile
	}
	if len(profiles.known) >= 8 {
		clear(profiles.known)
	}
	profiles.known[key] = p
	return p, nil
}

func readProfile(data []byte, cmyk bool) (p profile, err error) {
	defer func() {
		if recover() != nil {
			p, err = nil, errProfile
		}
	}()
	if !tagsFit(data) {
		return nil, errProfile
	}
	parsed, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	channels := map[icc.ColorSpace]int{icc.ColorSpaceGray: 1, icc.ColorSpaceRGB: 3, icc.ColorSpaceCMYK: 4}[parsed.Header.DataColorSpace]
	if cmyk != (channels == 4) {
		return nil, errProfile
	}
	if channels == 3 && parsed.IsSRGB() {
		return nil, nil
	}
	// Colours outside sRGB are clipped, as picture viewers do.
	const blackPoint, clamp, mapGamut, optimise = true, true, false, true
	pipeline, err := parsed.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, blackPoint, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil, err
	}
	switch channels {
	case 1:
		return greyProfile(pipeline), nil
	case 3:
		return rgbProfile(pipeline), nil
	}
	return cmykProfile(pipeline), nil
}

// tagsFit checks the sizes that the profile reader would allocate on trust.
func tagsFit(data []byte) bool {
	const header = 132
	if len(data) < header {
		return false
	}
	count := int64(binary.BigEndian.Uint32(data[header-4:]))
	if header+12*count > int64(len(data)) {
		return false
	}
	for i := range count {
		tag := data[header+12*i:]
		if int64(binary.BigEndian.Uint32(tag[4:]))+int64(binary.BigEndian.Uint32(tag[8:])) > int64(len(data)) {
			return false
		}
	}
	return true
}

func toByte(v float64) uint8 { return uint8(min(max(v, 0), 1)*255 + 0.5) }

func greyProfile(pipeline *icc.Pipeline) profile {
	var table [256]uint8
	for v := range table {
		_, g, _ := pipeline.Transform(float64(v)/255, 0, 0)
		table[v] = toByte(g)
	}
	return func(pix []uint8) {
		for i := 0; i < len(pix); i += 4 {
			pix[i], pix[i+1], pix[i+2] = table[pix[i]], table[pix[i+1]], table[pix[i+2]]
		}
	}
}

// A cube holds the sRGB colour of every step-th level of three channels. Running
// the profile itself on each pixel would take longer than decoding the photo.
type cube struct {
	step, side int
	colours    [][3]uint8
}

func newCube(step int, convert func(a, b, c float64) (r, g, bl float64)) cube {
	side := 255/step + 2 // one spare level, so that 255 has an upper neighbour
	c := cube{step, side, make([][3]uint8, side*side*side)}
	level := func(i int) float64 { return min(1, float64(i%side*step)/255) }
	for i := range c.colours {
		r, g, b := convert(level(i/side/side), level(i/side), level(i))
		c.colours[i] = [3]uint8{toByte(r), toByte(g), toByte(b)}
	}
	return c
}

// at interpolates within a tetrahedron, which keeps greys grey. The result is
// multiplied by step.
func (c *cube) at(p []uint8) (r, g, b int) {
	step := uint8(c.step)
	i := (int(p[0]/step)*c.side+int(p[1]/step))*c.side + int(p[2]/step)
	f0, f1, f2 := int(p[0]%step), int(p[1]%step), int(p[2]%step)
	s0, s1, s2 := c.side*c.side, c.side, 1
	if f0 < f1 {
		f0, f1, s0, s1 = f1, f0, s1, s0
	}
	if f1 < f2 {
		f1, f2, s1, s2 = f2, f1, s2, s1
	}
	if f0 < f1 {
		f0, f1, s0, s1 = f1, f0, s1, s0
	}
	c0, c1, c2, c3 := &c.colours[i], &c.colours[i+s0], &c.colours[i+s0+s1], &c.colours[i+s0+s1+s2]
	w0, w1, w2, w3 := c.step-f0, f0-f1, f1-f2, f2
	return w0*int(c0[0]) + w1*int(c1[0]) + w2*int(c2[0]) + w3*int(c3[0]),
		w0*int(c0[1]) + w1*int(c1[1]) + w2*int(c2[1]) + w3*int(c3[1]),
		w0*int(c0[2]) + w1*int(c1[2]) + w2*int(c2[2]) + w3*int(c3[2])
}

func rgbProfile(pipeline *icc.Pipeline) profile {
	const step = 5
	table := newCube(step, pipeline.Transform)
	return func(pix []uint8) {
		for i := 0; i < len(pix); i += 4 {
			r, g, b := table.at(pix[i : i+3])
			pix[i], pix[i+1], pix[i+2] = uint8((r+step/2)/step), uint8((g+step/2)/step), uint8((b+step/2)/step)
		}
	}
}

func cmykProfile(pipeline *icc.Pipeline) profile {
	const step = 15
	var byBlack [255/step + 2]cube
	in, out := make([]float64, 4), make([]float64, 4)
	for k := range byBlack {
		byBlack[k] = newCube(step, func(c, m, y float64) (r, g, b float64) {
			in[0], in[1], in[2], in[3] = c, m, y, min(1, float64(k*step)/255)
			pipeline.TransformGeneral(out, in)
			return out[0], out[1], out[2]
		})
	}
	return func(pix []uint8) {
		for i := 0; i < len(pix); i += 4 {
			k, f := pix[i+3]/step, int(pix[i+3]%step)
			r0, g0, b0 := byBlack[k].at(pix[i : i+3])
			r1, g1, b1 := byBlack[k+1].at(pix[i : i+3])
			mix := func(a, b int) uint8 { return uint8((a*(step-f) + b*f + step*step/2) / (step * step)) }
			pix[i], pix[i+1], pix[i+2] = mix(r0, r1), mix(g0, g1), mix(b0, b1)
		}
	}
}
