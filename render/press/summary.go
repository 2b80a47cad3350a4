package press

import (
	"fmt"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// Summary tells, in a line each, the chosen deck, its rule and, once rendered, its
// pages and what to tell a cutting machine.
func (j *Job) Summary() []string {
	if j.Deck == nil {
		return nil
	}
	noun := "symbols"
	if j.Symbols == nil {
		noun = "connections"
	}
	lines := []string{
		fmt.Sprintf("%s: %d cards, %d %s, %s per card", j.title(), len(j.Deck.Cards), len(j.Deck.Symbols), noun, perCard(j.Deck)),
		j.Deck.Verdict(),
	}
	if j.Document != nil {
		pages := within(j.Document, j.Prints).Pages
		lines = append(append(lines, j.describePages(pages)), j.cutterAdvice(pages)...)
	}
	return lines
}

// perCard gives "8" or "3 to 4".
func perCard(deck *design.Deck) string {
	least, most := deck.PerCard()
	if most > least {
		return fmt.Sprint(least, " to ", most)
	}
	return fmt.Sprint(least)
}

func (j *Job) describePages(pages []render.Page) string {
	if j.page.Layout == render.Sheets && !j.uploads() {
		return fmt.Sprintf("%s; %s; print at 100%%%s", j.onPaper(len(pages)), j.describeCards(), j.duplexAdvice(pages))
	}
	fronts, backs, extras := countSides(pages)
	var parts []string
	switch count := message.Count(fronts+backs, "page"); {
	case fronts == 0:
	case j.page.Layout == render.Tabletop:
		parts = append(parts, count+" for Tabletop Simulator")
	case j.page.CutLines == render.ForCricut:
		parts = append(parts, j.onPaper(fronts+backs)+" for a Cricut")
	case backs == 0:
		parts = append(parts, count+", a card on each")
	default:
		parts = append(parts, fmt.Sprintf("%s: %s and %s", count, message.Count(fronts, "front"), message.Count(backs, "back")))
	}
	if j.forShop && fronts > 0 {
		if size, err := pages[0].PixelSize(); err == nil { // else no PNG is written
			parts[0] += fmt.Sprintf(", %d x %d px at %g dpi", size.X, size.Y, j.page.DPI)
		}
	}
	if extras > 0 {
		parts = append(parts, "extras on "+j.onPaper(extras))
	}
	return strings.Join(append(parts, j.describeCards()), "; ")
}

// cutterAdvice tells what a machine's software does not read from the files.
func (j *Job) cutterAdvice(pages []render.Page) []string {
	if j.page.CutLines == render.ForSilhouette {
		return []string{"In Silhouette Studio, set Type 1 marks with inset 10mm, length 20mm and thickness 0.5mm, and centre each cut file on the page"}
	}
	if j.page.CutLines != render.ForCricut {
		return nil
	}
	var sizes []string
	var previous string
	for _, page := range pages {
		width, height := page.Size()
		size := fmt.Sprintf("%.3f x %.3f in (%.2f x %.2f cm)", width/render.Inch, height/render.Inch, width/render.Centimetre, height/render.Centimetre)
		switch {
		case page.Cards == 0 || size == previous:
			continue
		case sizes == nil:
			sizes = []string{size}
		default:
			sizes = append(sizes, fmt.Sprintf("from sheet %d on to %s", page.Sheet, size))
		}
		previous = size
	}
	if sizes == nil {
		return nil
	}
	return []string{"In Design Space, set the size of each picture to " + message.And(sizes)}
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
	return fmt.Sprintf("%s cards of %s", shape, j.cardSize())
}

// onPaper gives "3 pages of A4".
func (j *Job) onPaper(pages int) string {
	paper := sides(j.page.PaperWidth, j.page.PaperHeight)
	if name, ok := papers.nameOf(paperSize{j.page.PaperWidth, j.page.PaperHeight}); ok {
		paper = strings.ToUpper(name[:1]) + name[1:]
	}
	return message.Count(pages, "page") + " of " + paper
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
