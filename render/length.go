package render

import "github.com/deckpress/deckpress/render/internal/draw"

// A Length is a distance on paper, counted in millimetres. Its String is like "88.9mm".
type Length = draw.Length

// The units of length.
const (
	Millimetre = draw.Millimetre
	Centimetre = draw.Centimetre
	Inch       = draw.Inch
)

// ParseLength reads "85mm", "8.5cm", "3.5in" or "12pt". A bare number is millimetres.
func ParseLength(s string) (Length, error) { return draw.ParseLength(s) }
