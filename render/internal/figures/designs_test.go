package figures

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

var (
	ink   = draw.RGB(0x1d2433)
	mist  = draw.RGB(0xb4bac7)
	hues  = [3]draw.Colour{draw.RGB(0x1560bd), draw.RGB(0xcc4400), draw.RGB(0x007a59)}
	marks = [3][]float64{nil, {2.2, 1.6}, {0.01, 1.5}} // dashes that tell the hues apart in grey
)

func caption(words string, centre draw.Point, colour draw.Colour) draw.Item {
	const size = 3.8
	block := text.Label(words, text.Style{Size: size, Bold: true, Colour: colour, Align: text.Centre})
	return block.At(centre.Add(draw.Pt(0, size*text.CapHeight/2)))
}

// dot is a labelled disc.
func dot(name string, centre draw.Point, radius float64, fill draw.Colour) []draw.Item {
	disc, pen := draw.Stroked(draw.Circle(centre, radius), fill, 0.35), draw.White
	if disc.Fill = fill; fill == draw.White {
		disc.Stroke.Paint, pen = ink, ink
	}
	return []draw.Item{disc, caption(name, centre, pen)}
}

// slopes shows the 13-card Dobble deck: a panel for each direction, with its three parallel cards.
func slopes() (draw.Page, error) {
	const q, step = 3, 13.0
	deck, err := design.Dobble(q + 1)
	if err != nil {
		return draw.Page{}, err
	}
	page := draw.Page{Width: 200, Height: 74}
	directions := [q + 1]struct {
		name  string
		along draw.Point
	}{{"upright", draw.Pt(0, 1)}, {"slope 0", draw.Pt(1, 0)}, {"slope 1", draw.Pt(1, -1)}, {"slope 2", draw.Pt(1, 1)}}
	for i, card := range deck.Cards[1:] {
		direction, parallel := card.Symbols[0], i%q
		centre := draw.Pt(25+50*float64(direction), 32)
		if parallel == 0 {
			page.Items = append(page.Items,
				caption(deck.Symbols[direction]+": "+directions[direction].name, centre.Add(draw.Pt(0, -26)), ink),
				draw.Stroked(draw.Around(centre, q*step, q*step).Path(), mist, 0.3))
		}
		names := []string{deck.Symbols[direction]}
		for _, s := range card.Symbols[1:] {
			column, row := (s-q-1)/q, (s-q-1)%q
			at, half := centre.Add(draw.Pt(float64(column-1), float64(1-row)).Mul(step)), directions[direction].along.Mul(step/2)
			line := draw.Stroked(append(draw.Polyline(at, at.Sub(half)), draw.Polyline(at, at.Add(half))...), hues[parallel], 0.8)
			line.Stroke.Dashes = marks[parallel]
			page.Items = append(append(page.Items, line), dot(deck.Symbols[s], at, 3.5, hues[parallel])...)
			names = append(names, deck.Symbols[s])
		}
		page.Items = append(page.Items, caption(strings.Join(names, "  "), centre.Add(draw.Pt(0, 25+5.5*float64(parallel))), hues[parallel]))
	}
	return page, nil
}

// cubes shows one symbol of each kind in the 8-card Møbee deck.
func cubes() (draw.Page, error) {
	deck, err := design.Mobee(7)
	if err != nil {
		return draw.Page{}, err
	}
	page := draw.Page{Width: 202, Height: 67}
	for i, kind := range []struct {
		name  string
		three [3]int // corners, in order round the shape
	}{{"6 faces", [3]int{0b100, 0b000, 0b010}}, {"6 diagonal rectangles", [3]int{0b100, 0b000, 0b011}}, {"2 tetrahedra", [3]int{0b110, 0b000, 0b011}}} {
		at := func(corner int) draw.Point {
			x, y, z := float64(corner>>2), float64(corner>>1&1), float64(corner&1)
			return draw.Pt(10+66*float64(i)+33*x+17*z, 50-33*y-8*z)
		}
		corners := kind.three[:]
		symbols := slices.DeleteFunc(slices.Clone(deck.Cards[corners[0]].Symbols), func(s int) bool {
			return !slices.Contains(deck.Cards[corners[1]].Symbols, s) || !slices.Contains(deck.Cards[corners[2]].Symbols, s)
		})
		var edges draw.Path
		for c, card := range deck.Cards {
			if slices.Contains(card.Symbols, symbols[0]) && !slices.Contains(corners, c) {
				corners = append(corners, c)
			}
			for bit := 1; bit < 8; bit *= 2 {
				if c&bit == 0 {
					edges = append(edges, draw.Polyline(at(c), at(c|bit))...)
				}
			}
		}
		a, b, c, d := at(corners[0]), at(corners[1]), at(corners[2]), at(corners[3])
		shape, skin := draw.Polygon(a, b, c, d), draw.Polygon(a, b, c, d)
		if i == 2 {
			shape, skin = slices.Concat(shape, draw.Polyline(a, c), draw.Polyline(b, d)), draw.Polygon(a, c, b, d)
		}
		page.Items = append(page.Items, draw.Filled(skin, hues[i].Mix(draw.White, 0.82)), draw.Stroked(edges, ink, 0.3), draw.Stroked(shape, hues[i], 0.9))
		for c := range deck.Cards {
			fill := draw.White
			if slices.Contains(corners, c) {
				fill = hues[i]
			}
			page.Items = append(page.Items, dot(fmt.Sprintf("%03b", c), at(c), 4.4, fill)...)
		}
		page.Items = append(page.Items, caption(kind.name, draw.Pt(35+66*float64(i), 61), ink))
	}
	return page, nil
}

// rooks shows two cards of the 16-card Twin deck, and what they share.
func rooks() (draw.Page, error) {
	const side, step = 4, 10.0
	deck, err := design.Build("twin", 6)
	if err != nil {
		return draw.Page{}, err
	}
	a, b := deck.Cards[5], deck.Cards[11]
	both := slices.DeleteFunc(slices.Clone(a.Symbols), func(s int) bool { return !slices.Contains(b.Symbols, s) })
	page := draw.Page{Width: 156, Height: 54}
	for i, panel := range []design.Card{{Name: "card " + a.Name, Symbols: a.Symbols}, {Name: "card " + b.Name, Symbols: b.Symbols}, {Name: "on both", Symbols: both}} {
		centre := draw.Pt(26+52*float64(i), 23)
		for s, name := range deck.Symbols {
			fill := draw.White
			if slices.Contains(panel.Symbols, s) {
				fill = hues[i]
			}
			page.Items = append(page.Items, dot(name, centre.Add(draw.Pt(float64(s%side)-1.5, float64(s/side)-1.5).Mul(step)), 3.9, fill)...)
		}
		page.Items = append(page.Items, caption(panel.Name, centre.Add(draw.Pt(0, 25)), ink))
	}
	return page, nil
}
