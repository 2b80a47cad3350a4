package face

import (
	"fmt"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// The colours of everything in the box.
var (
	night = draw.RGB(0x232a68)
	dusk  = draw.RGB(0x3d4796)
	cream = draw.RGB(0xfff8e7)
	gold  = draw.RGB(0xffc53d)
	coral = draw.RGB(0xf2594b)
	teal  = draw.RGB(0x22b5ab)
	berry = draw.RGB(0xcf2e3c)
	slate = draw.RGB(0x5d6378)
	mist  = draw.RGB(0xc9cdda)
	haze  = draw.RGB(0xf1f2f7)
)

// hairline is the thinnest line drawn, in millimetres: 0.28 pt.
const hairline = 0.1

// Ground is the colour of the blank card.
func (c Card) Ground() draw.Colour {
	if c.Background == (draw.Colour{}) {
		return draw.White
	}
	return c.Background
}

// inks are the colours that can be read on a ground.
type inks struct{ body, title, accent draw.Colour }

func inksOn(ground draw.Colour) inks {
	plain := draw.Black
	if text.Contrast(draw.White, ground) > text.Contrast(draw.Black, ground) {
		plain = draw.White
	}
	first := func(choices ...draw.Colour) draw.Colour {
		for _, c := range choices {
			if text.Contrast(c, ground) >= 4.5 && math.Abs(c.Luma()-ground.Luma()) >= 0.35 { // in grey too
				return c
			}
		}
		return plain
	}
	return inks{body: first(draw.RGB(0x1b1d2a), draw.White), title: first(night, cream), accent: first(berry, gold, night)}
}

func moved(m draw.Matrix, items ...draw.Item) draw.Item {
	return draw.Group{Items: items, Transform: m}
}

// spelt writes small numbers as words.
func spelt(n int) string {
	words := [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < len(words) {
		return words[n]
	}
	return fmt.Sprint(n)
}

// counted is "one symbol" or "two symbols".
func counted(n int, noun string) string {
	if n == 1 {
		return "one " + noun
	}
	return spelt(n) + " " + noun + "s"
}
