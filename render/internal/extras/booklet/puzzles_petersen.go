package booklet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/deckpress/deckpress/design/message"
)

// petersenBook finds its answers by trying everything, which ten cards allow.
func petersenBook() (book, error) {
	a := author{network: petersen()}
	whole, cycles := layOut(a.network, 1), a.cycles()
	puzzles := []puzzle{
		a.neighbourhood("12"), a.goBetweens([2]string{"12", "13"}, [2]string{"23", "24"}, [2]string{"14", "24"}),
		a.twoPentagons(whole, cycles[5]), a.fewStrangers(whole), a.roundTrip(whole, cycles), a.smallForest(whole),
	}
	return book{
		subtitle: fmt.Sprintf("%d puzzles with %d cards", len(puzzles), len(a.names)),
		welcome: "This deck is the Petersen graph, the small cousin of the Hoffman-Singleton graph. " +
			"Each card has two of the digits 1 to 5, and every such pair has a card.",
		examples: []example{
			{[2]string{"12", "34"}, "Two cards are connected when they have no digit in common."},
			{[2]string{"12", "23"}, "Cards that share a digit are not connected."},
		},
		puzzles: puzzles,
		essays:  []essay{mooreGraphs, spectrum},
		poster: poster{
			title:    "The Petersen graph",
			subtitle: a.census(),
			caption: "A pentagon and a pentagram, joined corner to corner. Cards are connected when they have no digit in common. " +
				"Any two cards that are not connected have exactly one neighbour in common.",
			figure: whole,
		},
	}, a.err
}

func (a *author) twoPentagons(whole figure, pentagons [][]string) puzzle {
	first := pentagons[0]
	rest := without(a.names, first)
	return puzzle{
		title: "Two pentagons",
		question: "These three cards are connected in a row. Add two more to make a pentagon. What do the other five cards form? " +
			"Harder: how many pentagons has the deck?",
		start: first[:3],
		goal:  a.polygon(first).marking(first[:3]...).showing(first[:3]...),
		answers: []answer{{"", fmt.Sprintf("One way is to add %s. The other five cards, %s, form a pentagon too, as they always do. The deck has %d pentagons.",
			message.And(first[3:]), message.And(rest), len(pentagons)), whole.marking(first...)}},
	}
}

func (a *author) fewStrangers(whole figure) puzzle {
	sets := a.largest(func(part network) bool { return len(part.edges()) == 0 })
	return puzzle{
		title:    "Strangers",
		question: "Find as many cards as you can of which no two are connected. What do they have in common? In how many ways can you do it?",
		goal:     whole.showing(),
		answers: []answer{{"", fmt.Sprintf("The most is %d, such as %s. They all share a digit, so there are %d ways.",
			len(sets[0]), message.And(sets[0]), len(sets)), whole.marking(sets[0]...).showing(sets[0]...)}},
	}
}

func (a *author) roundTrip(whole figure, cycles map[int][][]string) puzzle {
	lengths := slices.Sorted(maps.Keys(cycles))
	var counts []string
	for _, n := range lengths {
		counts = append(counts, fmt.Sprintf("%d of %d cards", len(cycles[n]), n))
	}
	longest := cycles[slices.Max(lengths)][0]
	f := a.polygon(longest)
	f.wires = slices.DeleteFunc(f.wires, func(w wire) bool {
		apart := slices.Index(longest, w.ends[1]) - slices.Index(longest, w.ends[0])
		return apart != 1 && apart != len(longest)-1
	})
	return puzzle{
		title:    "The round trip",
		question: "Lay the cards in a ring, each connected to the next. How long a ring can you make? Can you use all ten cards? Can you use exactly seven?",
		goal:     whole.showing(),
		answers: []answer{{"", fmt.Sprintf("The longest cycle has %d cards. The deck's cycles are %s, and there are no others.",
			len(longest), message.And(counts)), f}},
	}
}

func (a *author) smallForest(whole figure) puzzle {
	kept := a.largest(func(part network) bool { return len(part.edges()) == len(part.names)-len(part.groups()) })[0]
	gone, f := without(a.names, kept), layOut(a.named(kept...), 1.5)
	return puzzle{
		title:    "Break every cycle",
		question: "Remove as few cards as you can, so that no cycle is left. Put another way: how many cards can lie on the table without a cycle?",
		goal:     whole.showing(),
		answers: []answer{{"", fmt.Sprintf("Remove %d cards, such as %s. Any %d cards hold a cycle.",
			len(gone), message.And(gone), len(kept)+1), f}},
	}
}

// largest tries every set of a small network's cards, and lists the largest that pass the test.
func (g network) largest(test func(network) bool) [][]string {
	var best [][]string
	for set := range 1 << len(g.names) {
		var cards []string
		for v, name := range g.names {
			if set>>v&1 == 1 {
				cards = append(cards, name)
			}
		}
		switch part := g.named(cards...); {
		case !test(part):
		case best == nil || len(cards) > len(best[0]):
			best = [][]string{part.names}
		case len(cards) == len(best[0]):
			best = append(best, part.names)
		}
	}
	return best
}
