package figures

import (
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/extras/booklet"
)

var squareCard = decor.Card{Outline: draw.RectOutline(63, 63, 3), Margin: 3}

func fano() (draw.Page, error) {
	return draw.Page{Width: 76, Height: 68, Items: graph.FanoPlane(draw.XYWH(3, 3, 70, 62))}, nil
}

func petersen() (draw.Page, error) { return wholeGraph(design.Petersen(), 76) }

func hoffmanSingleton() (draw.Page, error) { return wholeGraph(design.HoffmanSingleton(), 200) }

func wholeGraph(deck *design.Deck, side draw.Length) (draw.Page, error) {
	var names []string
	for _, card := range deck.Cards {
		names = append(names, card.Name)
	}
	table, err := explore.Judge(names...)
	if err != nil {
		return draw.Page{}, err
	}
	return draw.Page{Width: side, Height: side, Items: booklet.Figure(table.Subgraph, draw.XYWH(0, 0, side.MM(), side.MM()).Grow(-2))}, nil
}

// cards shows each kind of face square, and then the other shapes.
func cards() (draw.Page, error) {
	const scale = 0.75
	round, hex := decor.Card{Outline: draw.RoundOutline(63), Margin: 3}, decor.Card{Outline: draw.HexOutline(63, 3), Margin: 3}
	poker := decor.Card{Outline: draw.RectOutline(63, 88, 3), Margin: 3}
	page := draw.Page{Width: 272 * scale, Height: 163 * scale}
	for i, c := range []struct {
		name string
		card decor.Card
	}{{"136", squareCard}, {"F1", squareCard}, {"G1", squareCard}, {"25", squareCard}, {"247", round}, {"F2", hex}, {"457", poker}, {"F3", poker}} {
		drawing, err := graph.Face(c.name, c.card)
		if err != nil {
			return draw.Page{}, err
		}
		centre := draw.Pt(35.5+67*float64(i%4), 35.5+79.5*float64(i/4))
		page.Items = append(page.Items, draw.Group{
			Items:     append([]draw.Item{draw.Stroked(c.card.Outline.Path(), mist, 0.4)}, drawing.Items...),
			Transform: draw.Translate(centre).Then(draw.Scale(scale, scale)),
		})
	}
	return page, nil
}

// bookletPages shows the first page, the theory and the poster.
func bookletPages() (draw.Page, error) {
	const scale = 0.33
	deck := extras.Deck{Table: design.HoffmanSingleton(), Card: squareCard}
	deck.Title.Words = deck.Table.Title()
	for _, card := range deck.Table.Cards {
		face, err := graph.Face(card.Name, deck.Card)
		if err != nil {
			return draw.Page{}, err
		}
		deck.Faces = append(deck.Faces, face)
	}
	pages, err := booklet.Pages(deck, decor.Paper{Width: 210, Height: 297})
	if err != nil {
		return draw.Page{}, err
	}
	page := draw.Page{Width: 654 * scale, Height: 309 * scale}
	for i, p := range []draw.Page{pages[0], pages[len(pages)-2], pages[len(pages)-1]} {
		page.Items = append(page.Items, draw.Group{
			Items:     append([]draw.Item{draw.Stroked(draw.XYWH(0, 0, 210, 297).Path(), mist, 0.8)}, p.Items...),
			Transform: draw.Translate(draw.Pt(6+216*float64(i), 6)).Then(draw.Scale(scale, scale)),
		})
	}
	return page, nil
}
