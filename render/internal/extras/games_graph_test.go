package extras_test

import (
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/explore"
)

// A cardSet tells for each card of a graph deck whether it is in.
type cardSet [65]bool

func connections(table *design.Deck) []cardSet {
	if !table.Rule.Graph {
		return nil
	}
	next := make([]cardSet, len(table.Cards))
	for a := range next {
		for b := range next {
			next[a][b] = a != b && common(table, a, b) != nil
		}
	}
	return next
}

func (p *play) degree(card int, among []int) (n int) {
	for _, other := range among {
		if p.next[card][other] {
			n++
		}
	}
	return n
}

func without(cards []int, drop func(card int) bool) []int {
	return slices.DeleteFunc(slices.Clone(cards), drop)
}

// onChains gives those of the cards that are part of a chain.
func (p *play) onChains(cards []int) []int {
	middles := without(cards, func(c int) bool { return p.degree(c, cards) < 2 })
	return without(cards, func(c int) bool { return !slices.Contains(middles, c) && p.degree(c, middles) == 0 })
}

// core strips loose ends off the cards. Some are left just if they hold a cycle.
func (p *play) core(cards []int) []int {
	for {
		fewer := without(cards, func(c int) bool { return p.degree(c, cards) < 2 })
		if len(fewer) == len(cards) {
			return cards
		}
		cards = fewer
	}
}

// onCycles leaves out of the core a card that only joins two cycles.
func (p *play) onCycles(cards []int) []int {
	cards = p.core(cards)
	return without(cards, func(card int) bool {
		// Walk outwards, noting by which neighbour: a cycle is two walks that meet.
		by := map[int]int{card: card}
		for queue := []int{card}; len(queue) > 0; queue = queue[1:] {
			for _, c := range cards {
				if c == card || !p.next[queue[0]][c] {
					continue
				}
				if first, seen := by[c]; seen && first != by[queue[0]] {
					return false
				} else if !seen && queue[0] == card {
					by[c], queue = c, append(queue, c)
				} else if !seen {
					by[c], queue = by[queue[0]], append(queue, c)
				}
			}
		}
		return true
	})
}

func (p *play) holdsCycle(cards []int) bool { return len(p.core(cards)) > 0 }

// family gives those of the cards that are not fanos of the other family.
func (p *play) family(cards []int, other byte) []int {
	return without(cards, func(c int) bool { return p.deck.Table.Cards[c].Name[0] == other })
}

// putAFamilyAway is the add-on's set-up, where the cards carry their names.
func (p *play) putAFamilyAway() {
	if len(p.stack) == 65 && p.deck.Symbols == nil {
		p.stack = p.family(p.stack, "FG"[p.IntN(2)])
	}
}

// collect turns up the stack. Whoever calls takes, of the cards that they may
// claim, one that has most connections to their own. Nobody plans or blocks.
func (p *play) collect(claims func(player int, table []int) []int, wins func(own []int) bool) (won []int, ended bool) {
	var table []int
	own, won := make([][]int, p.players), make([]int, p.players)
	for _, card := range p.stack {
		table = append(table, card)
		p.turns++
		for first, idle := p.caller(), 0; idle < min(2, p.players); { // two players may have different claims, and more never do
			player := (first + idle) % p.players
			offered := claims(player, table)
			if len(offered) == 0 {
				idle++
				continue
			}
			p.Shuffle(len(offered), func(i, j int) { offered[i], offered[j] = offered[j], offered[i] })
			taken := slices.MaxFunc(offered, func(a, b int) int { return p.degree(a, own[player]) - p.degree(b, own[player]) })
			table, own[player] = without(table, func(c int) bool { return c == taken }), append(own[player], taken)
			if won[player]++; wins(own[player]) {
				return won, true
			}
			first, idle = p.caller(), 0
		}
	}
	return won, false
}

// collectUntil is a game that falls back on most cards.
func (p *play) collectUntil(claims func(int, []int) []int, wins func([]int) bool) ending {
	won, ended := p.collect(claims, wins)
	if ended {
		return decided
	}
	return min(ranOut, mostCards(won))
}

func (p *play) anyChain(_ int, table []int) []int { return p.onChains(table) }

func (p *play) ownCycle() ending {
	p.putAFamilyAway()
	return p.collectUntil(p.anyChain, p.holdsCycle)
}

func (p *play) cyclesOnly() ending {
	p.putAFamilyAway()
	return p.collectUntil(func(_ int, table []int) []int { return p.onCycles(table) }, p.holdsCycle)
}

func (p *play) tangle() ending {
	p.putAFamilyAway()
	return p.collectUntil(p.anyChain, func(own []int) bool {
		var names []string
		for _, card := range p.core(own) {
			names = append(names, p.deck.Table.Cards[card].Name)
		}
		if len(names) < 9 { // no fewer cards of the deck are a tangle
			return false
		}
		verdict, err := explore.Judge(names...)
		if err != nil {
			p.t.Fatal(err)
		}
		return !verdict.Planar
	})
}

func (p *play) families() ending {
	return p.collectUntil(func(player int, table []int) []int { return p.onChains(p.family(table, "GF"[player])) }, p.holdsCycle)
}

func (p *play) collectChains() ending {
	won, _ := p.collect(p.anyChain, func([]int) bool { return false })
	return mostCards(won)
}

func (p *play) firstCycle() ending {
	for p.turns = 1; p.turns <= len(p.stack); p.turns++ {
		if p.holdsCycle(p.stack[:p.turns]) {
			return decided
		}
	}
	return stuck
}

func (p *play) goBetween() ending {
	return p.toFivePoints(func() (int, bool) {
		p.turns++
		a := p.stack[0]
		b := without(p.stack[1:], func(c int) bool { return p.next[a][c] })[0]
		return p.caller(), len(without(p.stack, func(c int) bool { return !p.next[a][c] || !p.next[b][c] })) == 1
	})
}
