package design

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/deckpress/deckpress/design/internal/words"
)

var fanoName = regexp.MustCompile(`^[FG][0-9]+$`)

// verifyGraph proves that exactly one route of one or two steps leads from any
// card to any other, which makes the deck a Moore graph.
func (d *Deck) verifyGraph(holders [][]int, report *RuleError) {
	neighbours := make([][]int, len(d.Cards))
	crowded := 0
	for s, h := range holders {
		if len(h) == 2 {
			neighbours[h[0]] = append(neighbours[h[0]], h[1])
			neighbours[h[1]] = append(neighbours[h[1]], h[0])
		} else if len(h) > 2 && crowded < faultsShown {
			crowded++
			report.Faults = append(report.Faults, fmt.Sprintf("the symbol %s is on %d cards, such as %s, but a connection joins only two",
				words.Bare(d.Symbols[s]), len(h), d.where(h[:3]...)))
		}
	}
	if work(len(d.Cards), 2, neighbours) > maxWork {
		report.Faults = append(report.Faults, "the cards have far too many connections for such a graph")
		return
	}

	family := make([]byte, len(d.Cards))
	for i, c := range d.Cards {
		if fanoName.MatchString(c.Name) {
			family[i] = c.Name[0]
		}
	}
	if !slices.Contains(family, 'G') || !slices.Contains(family, 'F') {
		d.verifyRoutes(neighbours, func(int) bool { return true }, report)
		return
	}
	for a, near := range neighbours {
		for _, b := range near {
			if family[a] == 'F' && family[b] == 'G' {
				report.wrongGroup(func() string { return d.where(a, b) + " are connected, but belong to different graphs" })
			}
		}
	}
	d.verifyRoutes(neighbours, func(c int) bool { return family[c] != 'G' }, report)
	d.verifyRoutes(neighbours, func(c int) bool { return family[c] != 'F' }, report)
}

// verifyRoutes counts the routes between the cards that are in play.
func (d *Deck) verifyRoutes(neighbours [][]int, inPlay func(card int) bool, report *RuleError) {
	var cards []int
	perCard := len(d.Symbols)
	for c := range d.Cards {
		if inPlay(c) {
			cards = append(cards, c)
			perCard = min(perCard, len(d.Cards[c].Symbols))
		}
	}
	whole := len(cards) > perCard*perCard

	direct, joined := make([]int, len(d.Cards)), make([]int, len(d.Cards))
	for i, a := range cards {
		clear(direct)
		clear(joined)
		for _, via := range neighbours[a] {
			if inPlay(via) {
				direct[via]++
				for _, b := range neighbours[via] {
					joined[b]++
				}
			}
		}
		for _, b := range cards[i+1:] {
			report.Total++
			if routes := direct[b] + joined[b]; routes > 1 || routes == 0 && whole {
				report.wrongGroup(func() string { return d.describeRoutes(a, b, direct[b], joined[b]) })
			}
		}
	}
}

func (d *Deck) describeRoutes(a, b, direct, joined int) string {
	switch {
	case direct > 1:
		return d.describeShare([]int{a, b})
	case direct == 1:
		return d.where(a, b) + " are connected, yet have a common neighbour"
	case joined == 0:
		return d.where(a, b) + " are not connected, and no card joins them"
	}
	return fmt.Sprintf("%s are joined by %d cards", d.where(a, b), joined)
}
