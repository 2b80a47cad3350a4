package extras

import (
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/wording"
)

// graphTerms explains the words that the games use: connected and chain, and then cycle.
func (d Deck) graphTerms() (terms, cycles []passage) {
	next := Neighbours(d.Table)
	terms = d.connections(next)
	if cards := chain(next); cards != nil {
		terms = append(terms, passage{d.say(heading, "graph.chains-name"), d.say(prose, "graph.chains"), {figure: d.chainFigure(cards...)}})
	}
	if cards := Pentagon(next); cards != nil {
		cycle := d.say(prose, "graph.cycles")
		if !d.hasAddOn() { // whose two families make cycles of four
			cycle = cycle.and(d.say(prose, "graph.shortest"))
		}
		cycles = append(cycles, passage{d.say(heading, "graph.cycles-name"), cycle, {figure: d.cycleFigure(cards)}})
	}
	if d.wholeAddOn() && d.Symbols == nil {
		cycles = append(cycles, passage{d.say(heading, "graph.add-on-name"), d.say(prose, "graph.add-on")})
	}
	return terms, cycles
}

func isFano(name string) bool { return design.FanoTriads(name) != nil }

// isPair tells a card of the Petersen deck.
func isPair(name string) bool { return len(name) == 2 && !isFano(name) }

func (d Deck) wholeAddOn() bool { return len(d.Table.Cards) == 65 && d.hasAddOn() }

func (d Deck) hasAddOn() bool {
	return slices.ContainsFunc(d.Table.Cards, func(c design.Card) bool { return isFano(c.Name) && c.Name[0] == 'G' })
}

// connections explains when two cards are connected.
func (d Deck) connections(next [][]int) []passage {
	if d.Symbols != nil {
		opening := passage{d.promised().and(d.differences())}
		if cards := d.example(); cards != nil {
			opening = append(opening, block{figure: d.chainFigure(cards...)}, d.say(prose, "graph.pictures-example"))
		}
		return []passage{opening}
	}
	// example shows a card of digits with a neighbour that is a fano, or that is not.
	example := func(key string, fano bool) passage {
		for a, card := range d.Table.Cards {
			for _, b := range next[a] {
				if other := d.Table.Cards[b]; !isFano(card.Name) && isFano(other.Name) == fano {
					return passage{{figure: d.chainFigure(a, b)}, d.say(prose, key,
						wording.Words("card", spelt(card.Name)), wording.Words("other", spelt(other.Name)), wording.Words("cards", d.listed(next[a])))}
				}
			}
		}
		return nil
	}
	if isPair(d.Table.Cards[0].Name) {
		// The chain that follows is picture enough, and so the rules fit beside the ten cards.
		said := slices.DeleteFunc(example("graph.digits-example", false), func(b block) bool { return b.figure != nil })
		return []passage{append(passage{d.say(prose, "graph.digits")}, said...)}
	}
	return []passage{
		append(passage{d.say(prose, "graph.triads")}, example("graph.triads-example", false)...),
		append(passage{d.say(heading, "graph.fanos-name"), d.say(prose, "graph.fanos")}, example("graph.fanos-example", true)...),
	}
}

func (d Deck) names(cards []int) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = d.Table.Cards[card].Name
	}
	return names
}

// spelt parts a pair of digits, which would otherwise be read as a number.
func spelt(name string) string {
	if isPair(name) {
		return name[:1] + "·" + name[1:]
	}
	return name
}

// listed is "1·2, 1·3 and 1·4".
func (d Deck) listed(cards []int) string {
	names := d.names(cards)
	list := spelt(names[0])
	for i, name := range names[1:] {
		key := "graph.comma"
		if i == len(names)-2 {
			key = "graph.and"
		}
		list = d.Texts.Get(key, wording.Words("first", list), wording.Words("last", spelt(name)))
	}
	return list
}
