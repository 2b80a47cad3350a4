package job

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// Summary tells, in a line each, the deck, its rule and, once rendered, its pages.
func (j *Job) Summary() []string {
	lines := []string{j.Title() + ": " + Describe(j.Deck, j.Symbols == nil), "Rule verified: " + j.Deck.Rule.String()}
	if j.Document != nil {
		lines = append(lines, j.describePages())
	}
	return lines
}

// Describe counts a deck's cards and its symbols, which on drawn faces are connections.
func Describe(deck *design.Deck, drawn bool) string {
	noun := "symbols"
	if drawn {
		noun = "connections"
	}
	var counts []int
	for _, card := range deck.Cards {
		counts = append(counts, len(card.Symbols))
	}
	perCard := fmt.Sprint(slices.Max(counts))
	if least := slices.Min(counts); least != slices.Max(counts) {
		perCard = fmt.Sprint(least, " to ", perCard)
	}
	return fmt.Sprintf("%d cards, %d %s, %s per card", len(deck.Cards), len(deck.Symbols), noun, perCard)
}

func (j *Job) describePages() string {
	pages := phrase.Count(len(output.Selection(j.picked).Of(j.Document)), "page")
	shape, _ := shapes.nameOf(j.card.Shape)
	width, height := j.Cards.Size()
	size := width.String()
	if j.card.Shape == render.Rect {
		size = sides(width, height)
	}
	cards := fmt.Sprintf("%s cards of %s", shape, size)

	switch j.page.Layout {
	case render.CardPerPage:
		return fmt.Sprintf("%s, a card on each; %s", pages, cards)
	case render.Tabletop:
		return fmt.Sprintf("%s for Tabletop Simulator; %s", pages, cards)
	}
	paper := sides(j.page.PaperWidth, j.page.PaperHeight)
	if name, ok := papers.nameOf(paperSize{j.page.PaperWidth, j.page.PaperHeight}); ok {
		paper = strings.ToUpper(name[:1]) + name[1:]
	}
	return fmt.Sprintf("%s of %s; %s; print at 100%%%s", pages, paper, cards, j.duplexAdvice())
}

func sides(width, height render.Length) string {
	return strings.TrimSuffix(width.String(), "mm") + "x" + height.String()
}

func (j *Job) duplexAdvice() string {
	if j.back == (back{}) {
		return ""
	}
	return map[render.Duplex]string{
		render.LongEdge:  ", two-sided, flipped on the long edge",
		render.ShortEdge: ", two-sided, flipped on the short edge",
		render.Manual:    ", the fronts first and then the backs",
		render.Fold:      ", one-sided, then fold and glue",
	}[j.page.Duplex]
}
