package write

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/profile"
)

// A colourSpace is how a part of a PDF states its colours.
type colourSpace struct {
	name         string // for shadings, pictures and groups
	fill, stroke string // the operators that set a colour
	// operands gives a colour whose channels run from 0 to 1.
	operands func(r, g, b float64) string
	printer  *profile.Printer // nil unless the operands are inks
}

// maskSpace is grey, because PDF would weigh the channels unlike SVG.
var maskSpace = &colourSpace{name: "/DeviceGray", fill: "g", stroke: "G",
	operands: func(r, g, b float64) string { return fractionPlaces.text(0.2125*r + 0.7154*g + 0.0721*b) }}

// declareColours stores the profile of the document's colours: the printer's or, without one, sRGB.
func (d *pdfDocument) declareColours(printer *profile.Printer) {
	if printer != nil {
		d.space = &colourSpace{name: "/DeviceCMYK", fill: "k", stroke: "K", printer: printer,
			operands: func(r, g, b float64) string { return inksText(printer.Inks(r, g, b)) }}
		d.profile = d.file.addCompressed("/N 4", printer.Data)
		return
	}
	d.profile = d.file.addCompressed("/N 3/Alternate/DeviceRGB", profile.SRGB())
	srgb := d.share("[/ICCBased %v]", d.profile)
	d.space = &colourSpace{name: " " + srgb.String(), fill: "rg", stroke: "RG",
		operands: func(r, g, b float64) string { return fractionPlaces.text(r, g, b) }}
	d.defaults = "/ColorSpace<</DefaultRGB " + srgb.String() + ">>" // which rg and RG then mean
}

func inksText(inks profile.Inks) string { return fractionPlaces.text(inks[:]...) }

func (c *content) space() *colourSpace {
	if c.inMask {
		return maskSpace
	}
	return c.doc.space
}

func (c *content) fillWith(colour draw.Colour, path draw.Path) {
	thin := func() bool { return meanWidth(path)*c.scale < widestLetter }
	c.op(c.space().solid(colour, thin), c.space().fill)
}

func (c *content) strokeWith(colour draw.Colour) {
	c.op(c.space().solid(colour, func() bool { return true }), c.space().stroke)
}

// widestLetter is the stem, in millimetres, of the boldest word on a card.
const widestLetter = 4

// solid gives a colour's operands. The plates of a press never quite line up, so
// greys take black ink alone, and so do letters and lines that are all but black.
func (s *colourSpace) solid(c draw.Colour, thin func() bool) string {
	const darkest, tinge = 0x40, 0x20
	high, low := max(c.R, c.G, c.B), min(c.R, c.G, c.B)
	switch {
	case s.printer == nil:
	case high == low:
		return inksText(s.printer.Grey(high))
	case high <= darkest && high-low <= tinge && thin():
		return inksText(s.printer.Grey(0))
	}
	return s.operands(fraction(c.R), fraction(c.G), fraction(c.B))
}

// meanWidth is about the width of the strokes that a filled path is made of: twice its area over its perimeter.
func meanWidth(path draw.Path) float64 {
	var twiceArea, perimeter float64
	var start, at draw.Point
	for _, s := range path {
		to := s.To
		switch s.Op {
		case draw.Move:
			start, at = to, to
		case draw.Close:
			to = start
		}
		twiceArea += at.Sub(start).Cross(to.Sub(start))
		perimeter += to.Sub(at).Len()
		at = to
	}
	return math.Abs(twiceArea) / perimeter
}

// A level is a gradient's operands at an offset.
type level struct {
	offset   float64
	operands string
}

// levels converts a gradient's stops. Inks do not blend as light does, so they get more levels in between.
func (s *colourSpace) levels(stops []draw.Stop) []level {
	steps, operands := 1.0, s.operands
	if s.printer != nil {
		steps = 32
		if !slices.ContainsFunc(stops, func(s draw.Stop) bool { return s.Colour.R != s.Colour.G || s.Colour.G != s.Colour.B }) {
			operands = func(grey, _, _ float64) string { return inksText(s.printer.Grey(profile.Byte(grey))) }
		}
	}
	between := func(from, to draw.Stop, t float64) level {
		mix := func(a, b uint8) float64 { return fraction(a) + t*(fraction(b)-fraction(a)) }
		a, b := from.Colour, to.Colour
		return level{from.Offset + t*(to.Offset-from.Offset), operands(mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B))}
	}
	var levels []level
	for i, stop := range stops {
		for step := 1.0; step < steps && i > 0 && stop.Offset > stops[i-1].Offset; step++ {
			levels = append(levels, between(stops[i-1], stop, step/steps))
		}
		levels = append(levels, between(stop, stop, 0))
	}
	return levels
}
