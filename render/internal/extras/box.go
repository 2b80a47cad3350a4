package extras

import (
	"math"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face"
	"github.com/deckpress/deckpress/render/internal/text"
)

// The lines of a box: cuts are solid, and folds dashed in a colour that shows on light and dark.
var (
	cutLine  = draw.Stroke{Paint: draw.Black, Width: 0.3, Join: draw.RoundJoin}
	foldLine = draw.Stroke{Paint: draw.RGB(0xd9922b), Width: 0.3, Dashes: []float64{1.6, 1.4}}
)

// Box draws a tuck box for a stack of cards: on one page if it fits, otherwise in two pieces on two.
func Box(deck Deck, cards int, thickness draw.Length, paper face.Paper) ([]draw.Page, error) {
	c := newCarton(deck.Card.Outline.Bounds(), float64(cards)*thickness.MM())
	art, err := deck.boxArt(c)
	if err != nil {
		return nil, err
	}
	if page, fits := boxPage(c.net(backWall, frontWall), art, paper, "Glue the tab inside the far edge."); fits {
		return []draw.Page{page}, nil
	}
	const glue = "Glue the tab of each piece inside the free edge of the other."
	first, firstFits := boxPage(c.net(backWall), art, paper, glue)
	second, secondFits := boxPage(c.net(frontWall), art, paper, glue)
	if !firstFits || !secondFits {
		size := c.net(backWall).edge.Bounds()
		return nil, message.Errorf("the box does not fit on the paper: even in two pieces, each is %.0f by %.0f mm; use a larger {paper}, or a smaller {size} or {card-thickness}",
			math.Ceil(size.W()), math.Ceil(size.H()))
	}
	return []draw.Page{first, second}, nil
}

// boxPage centres a net over its key, on a page that is upright if that fits.
func boxPage(n net, art map[panelKind][]draw.Item, paper face.Paper, glue string) (page draw.Page, fits bool) {
	bounds := n.edge.Bounds().Grow(cutLine.Width)
	for _, page := range []draw.Page{{Width: paper.Width, Height: paper.Height}, {Width: paper.Height, Height: paper.Width}} {
		area := draw.XYWH(0, 0, page.Width.MM(), page.Height.MM()).Grow(-paper.Margin.MM())
		if area.W() < max(bounds.W(), 60) {
			continue
		}
		key := boxKey(min(area.W()-1, 200), glue)
		spare := area.H() - key.height - bounds.H()
		if spare < 1 {
			continue
		}
		top := area.Min.Y + spare*0.4
		page.Items = []draw.Item{
			moved(draw.Translate(draw.Pt(area.Centre().X-bounds.Centre().X, top-bounds.Min.Y)), n.draw(art)...),
			moved(draw.Translate(draw.Pt(area.Centre().X, top+bounds.H()+min(8, spare*0.6))), key.items...),
		}
		return page, true
	}
	return draw.Page{}, false
}

// boxKey explains the lines. It is centred on x=0.
func boxKey(width float64, glue string) tile {
	style := text.Style{Size: 2.8, Bold: true, Colour: face.Night}
	steps := text.Label("Print on card at 100%. Cut out, score the folds, and fold them all away from the printed side.\n"+glue+
		" Close each end: small flaps first, then tuck in the lid.", text.Style{Size: 2.6, Colour: face.Slate, Align: text.Centre, Width: width})
	return tile{7.2 + steps.Box.Max.Y, []draw.Item{
		draw.Shape{Path: draw.Polyline(draw.Pt(-29, 2), draw.Pt(-20, 2)), Stroke: cutLine},
		text.Label("cut", style).At(draw.Pt(-18.5, 3)),
		draw.Shape{Path: draw.Polyline(draw.Pt(-9, 2), draw.Pt(1, 2)), Stroke: foldLine},
		text.Label("fold", style).At(draw.Pt(3, 3)),
		draw.Filled(draw.XYWH(13, 0.5, 8, 3).Path(), face.Mist),
		text.Label("glue", style).At(draw.Pt(22.5, 3)),
		steps.At(draw.Pt(0, 7.2)),
	}}
}

func (n net) draw(art map[panelKind][]draw.Item) []draw.Item {
	// The flaps are coloured too, so that no white shows in the gaps of the closed box.
	printed := []draw.Item{draw.Filled(n.edge.Bounds().Path(), face.Night)}
	for _, p := range n.panels {
		printed = append(printed, moved(draw.Translate(p.area.Centre()), art[p.kind]...))
	}
	return []draw.Item{
		draw.Group{Items: printed, Clip: &draw.Clip{Path: n.edge}},
		draw.Shape{Path: n.folds, Stroke: foldLine},
		draw.Shape{Path: n.edge, Stroke: cutLine},
	}
}
