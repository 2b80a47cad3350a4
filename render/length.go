package render

import "github.com/deckpress/deckpress/render/internal/draw"

// A Length is a distance on paper, counted in millimetres.
type Length float64

// The units of length.
const (
	Millimetre Length = 1
	Centimetre Length = 10
	Inch       Length = 25.4
)

// ParseLength reads "85mm", "8.5cm", "3.5in" or "12pt". A bare number is millimetres.
func ParseLength(s string) (Length, error) {
	length, err := draw.ParseLength(s)
	return Length(length), err
}

// String gives the length to the micrometre, such as "88.9mm".
func (l Length) String() string { return draw.Length(l).String() }
