package job

import (
	"fmt"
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
	return fmt.Sprintf("%d cards, %d %s, %v per card", len(deck.Cards), len(deck.Symbols), noun, PerCardOf(deck))
}

// PerCard is the range of the number of symbols on a deck's cards.
type PerCard struct{ Least, Most int }

// PerCardOf needs a deck with at least one card.
func PerCardOf(deck *design.Deck) PerCard {
	p := PerCard{Least: len(deck.Cards[0].Symbols)}
	for _, card := range deck.Cards {
		p.Least, p.Most = min(p.Least, len(card.Symbols)), max(p.Most, len(card.Symbols))
	}
	return p
}

// String gives "8" or "3 to 4".
func (p PerCard) String() string {
	if p.Most > p.Least {
		return fmt.Sprint(p.Least, " to ", p.Most)
	}
	return fmt.Sprint(p.Least)
}

func (j *Job) describePages() string {
	pages := output.Selection(j.picked).Of(j.Document)
	if j.page.Layout == render.Sheets {
		return fmt.Sprintf("%s; %s; print at 100%%%s", j.onPaper(len(pages)), j.describeCards(), j.duplexAdvice(pages))
	}
	fronts, backs, extras := countSides(pages)
	var parts []string
	switch count := phrase.Count(fronts+backs, "page"); {
	case fronts == 0:
	case j.page.Layout == render.Tabletop:
		parts = append(parts, count+" for Tabletop Simulator")
	case backs == 0:
		parts = append(parts, count+", a card on each")
	default:
		parts = append(parts, fmt.Sprintf("%s: %s and %s", count, phrase.Count(fronts, "front"), phrase.Count(backs, "back")))
	}
	if extras > 0 {
		parts = append(parts, "extras on "+j.onPaper(extras))
	}
	return strings.Join(append(parts, j.describeCards()), "; ")
}

// countSides holds where extras are printed on one side only.
func countSides(pages []render.Page) (fronts, backs, extras int) {
	for _, page := range pages {
		switch {
		case page.Cards > 0:
			fronts++
		case page.Back:
			backs++
		default:
			extras++
		}
	}
	return fronts, backs, extras
}

func (j *Job) describeCards() string {
	shape, _ := shapes.nameOf(j.card.Shape)
	width, height := j.Cards.Size()
	size := width.String()
	if j.card.Shape == render.Rect {
		size = sides(width, height)
	}
	return fmt.Sprintf("%s cards of %s", shape, size)
}

// onPaper gives "3 pages of A4".
func (j *Job) onPaper(pages int) string {
	paper := sides(j.page.PaperWidth, j.page.PaperHeight)
	if name, ok := papers.nameOf(paperSize{j.page.PaperWidth, j.page.PaperHeight}); ok {
		paper = strings.ToUpper(name[:1]) + name[1:]
	}
	return phrase.Count(pages, "page") + " of " + paper
}

func sides(width, height render.Length) string {
	return strings.TrimSuffix(width.String(), "mm") + "x" + height.String()
}

func (j *Job) duplexAdvice(pages []render.Page) string {
	fronts, backs, extras := countSides(pages)
	switch {
	case j.back == (back{}):
		return ""
	case j.page.Duplex == render.LongEdge:
		return ", two-sided, flipped on the long edge"
	case j.page.Duplex == render.ShortEdge:
		return ", two-sided, flipped on the short edge"
	case fronts == 0:
		return ""
	case j.page.Duplex == render.Fold:
		return ", one-sided, then fold and glue"
	}
	advice := fmt.Sprintf(", %s first, then %s on the other side", pageRun(0, fronts), pageRun(fronts, backs))
	if extras > 0 {
		advice += fmt.Sprintf(", then %s on fresh paper", pageRun(fronts+backs, extras))
	}
	return advice
}

// pageRun names so many pages after those skipped, as a print dialog takes them.
func pageRun(skipped, count int) string {
	if count == 1 {
		return fmt.Sprint("page ", skipped+1)
	}
	return fmt.Sprintf("pages %d-%d", skipped+1, skipped+count)
}
