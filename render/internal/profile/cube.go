package profile

// A Cube holds what a conversion makes of every step-th level of three
// channels. Running a profile on each pixel would take longer than decoding the photo.
type Cube struct {
	step, side int
	colours    []uint64 // four channels of 16 bits, so that one sum weighs them all
}

// NewCube samples a conversion whose channels run from 0 to 1. The step must divide 255.
func NewCube(step int, convert func(a, b, c float64) [4]float64) *Cube {
	side := 255/step + 2 // one spare level, so that 255 has an upper neighbour
	c := &Cube{step, side, make([]uint64, side*side*side)}
	level := func(i int) float64 { return min(1, float64(i%side*step)/255) }
	for i := range c.colours {
		for channel, v := range convert(level(i/side/side), level(i/side), level(i)) {
			c.colours[i] |= uint64(Byte(v)) << (16 * channel)
		}
	}
	return c
}

// At converts the three bytes at the start of p. It interpolates within a tetrahedron, which keeps greys grey.
func (c *Cube) At(p []uint8) [4]uint8 {
	step := uint8(c.step)
	i := (int(p[0]/step)*c.side+int(p[1]/step))*c.side + int(p[2]/step)
	f0, f1, f2 := p[0]%step, p[1]%step, p[2]%step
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
	sum := uint64(step-f0)*c.colours[i] + uint64(f0-f1)*c.colours[i+s0] + uint64(f1-f2)*c.colours[i+s0+s1] + uint64(f2)*c.colours[i+s0+s1+s2]
	mean := func(sum uint64) uint8 { return uint8((uint16(sum) + uint16(step/2)) / uint16(step)) }
	return [4]uint8{mean(sum), mean(sum >> 16), mean(sum >> 32), mean(sum >> 48)}
}

// Byte rounds a channel that runs from 0 to 1.
func Byte(v float64) uint8 { return uint8(min(max(v, 0), 1)*255 + 0.5) }
