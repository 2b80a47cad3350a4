package booklet

import (
	"math/rand/v2"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// wireColours differ in hue and in lightness, and are all dark enough for a thin line.
var wireColours = [...]draw.Colour{
	draw.RGB(0xe0201b), draw.RGB(0xf5a300), draw.RGB(0x00994d), draw.RGB(0x35c0f0), draw.RGB(0x1646c8), draw.RGB(0xe65cc8), draw.RGB(0x1d2433),
}

// colouring gives each connection of the Hoffman-Singleton graph, or of a part of it, a colour that
// no other has at either of its cards. A connection takes a colour that is free at both if there
// is one. Otherwise it takes another's, which must then look again.
func (g network) colouring() map[edge]draw.Colour {
	random := rand.New(rand.NewPCG(1, 1))
	colours := make(map[edge]draw.Colour)
	holders := make([][len(wireColours)]*edge, len(g.names)) // of each colour at each card
	for waiting := g.edges(); len(waiting) > 0; {
		i := random.IntN(len(waiting))
		e := waiting[i]
		waiting = slices.Delete(waiting, i, i+1)
		rivals := func(c int) []*edge {
			return without([]*edge{holders[e[0]][c], holders[e[1]][c]}, []*edge{nil})
		}
		choices := random.Perm(len(wireColours))
		c := slices.MinFunc(choices, func(a, b int) int { return len(rivals(a)) - len(rivals(b)) })
		// Without a rare jolt, the last few could go round in the same colours for ever.
		if len(rivals(c)) > 0 && random.IntN(500) == 0 {
			c = choices[0]
		}
		for _, rival := range rivals(c) {
			holders[rival[0]][c], holders[rival[1]][c] = nil, nil
			waiting = append(waiting, *rival)
		}
		holders[e[0]][c], holders[e[1]][c], colours[e] = &e, &e, wireColours[c]
	}
	return colours
}
