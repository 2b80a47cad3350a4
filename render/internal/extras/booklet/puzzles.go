package booklet

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// An author writes puzzles from the results of package explore, and keeps its errors for the end.
type author struct {
	network
	err error
}

func (a *author) take(s explore.Subgraph, err error) explore.Subgraph {
	a.err = errors.Join(a.err, err)
	return s
}

// hoffmanSingletonBook is kept, as its drawings take a while to lay out.
var hoffmanSingletonBook = sync.OnceValues(func() (book, error) {
	a := author{network: hoffmanSingleton()}
	split := a.take(explore.Split())
	if a.err != nil {
		return book{}, a.err
	}
	puzzles := []puzzle{
		a.neighbourhood("136"), a.goBetweens([2]string{"123", "234"}, [2]string{"123", "345"}, [2]string{"F1", "F2"}),
		a.whyFifty("F1"), a.pentagons(split.Chosen), a.twoStacks(split), a.cages(split.Chosen), a.strangers(),
		a.coxeter(), a.sylvester(), a.wheel(), a.hexagon(), a.forest(),
	}
	return book{
		subtitle: fmt.Sprintf("%d puzzles with %d cards", len(puzzles), len(a.names)),
		welcome: "This deck, devised by Ed Pegg Jr., is the Hoffman-Singleton graph, and several other famous graphs are hidden in it. " +
			"To find them you need only a large table. The 35 triads have three of the digits 1 to 7. " +
			"The 15 fanos, F1 to F15, have seven triads each: the six lines and the circle of a Fano plane.",
		examples: []example{
			{[2]string{"123", "456"}, "Two triads are connected when they have no digit in common."},
			{[2]string{"136", "F1"}, "A fano is connected to its seven triads."},
			{[2]string{"F1", "F2"}, "Two fanos are never connected."},
		},
		puzzles: puzzles,
		essays:  []essay{mooreGraphs, spectrum, sevenColours},
		poster: poster{
			title:    "The Hoffman-Singleton graph",
			subtitle: a.census(),
			caption: "Five pentagons, P0 to P4, and five pentagrams, Q0 to Q4. Number the cards of each from 0 to 4, clockwise from the outermost. " +
				"Then card i of Pj is connected to card i + j × k of Qk, counting round past 4 to 0. " +
				"Printed in colour, every card has one connection in each of seven colours.",
			figure: rosette(split.Stacks, a.network),
		},
	}, a.err
})

func (a *author) census() string {
	return fmt.Sprintf("%d cards · %d connections · %d at every card", len(a.names), len(a.edges()), len(a.neighbours[0]))
}

func (a *author) neighbourhood(card string) puzzle {
	s := a.take(explore.Neighbours(card))
	f := figureOf(s, 1)
	return puzzle{
		title:    "Meet the neighbours",
		question: fmt.Sprintf("Find all the cards that are connected to %s. Then try some other cards. Is any card more popular than the rest?", card),
		start:    s.Chosen,
		goal:     f.showing(card),
		answers:  []answer{{"", fmt.Sprintf("%s Every card has %d neighbours.", s.Note, len(s.Edges)), f}},
	}
}

func (a *author) goBetweens(pairs ...[2]string) puzzle {
	var f figure
	var given, notes []string
	for i, pair := range pairs {
		link, err := explore.Join(pair[0], pair[1])
		if a.take(link.Subgraph, err); err != nil {
			continue
		}
		row := straight(a.named(pair[0], link.Via, pair[1]), []draw.Point{{X: -3.4}, {}, {X: 3.4}})
		f.add(row, draw.Translate(draw.Pt(0, pitch*float64(i))))
		given, notes = append(given, pair[:]...), append(notes, fmt.Sprintf("%s joins %s and %s.", link.Via, pair[0], pair[1]))
	}
	return puzzle{
		title: "Go-betweens",
		question: "The cards at the ends of each row are not connected. Find a card that is connected to both. Is there ever a second one? " +
			"Then deal any two cards, and race a friend to the card between them.",
		goal: f.showing(given...),
		answers: []answer{{"", strings.Join(notes, " ") +
			" Unconnected cards always have exactly one go-between, and connected cards have none. So no cycle has only three or four cards.", f}},
	}
}

// whyFifty spreads the deck round one card, with only the connections that lead outwards.
func (a *author) whyFifty(card string) puzzle {
	near := a.neighbourNames(card)
	far := len(near) * (len(near) - 1)
	radius := 1.08 * pen.Spread(far)
	f := figure{nodes: []node{{name: card}}, marked: []string{card}}
	join := func(from, to node) {
		f.nodes = append(f.nodes, to)
		f.wires = append(f.wires, wire{ends: [2]string{from.name, to.name}, path: draw.Polyline(from.at, to.at)})
	}
	var begun figure // the first branch shows how to go on
	for i, name := range near {
		branch := node{name, pen.Spoke(0.45*radius, i, len(near))}
		join(f.nodes[0], branch)
		others := without(a.neighbourNames(name), []string{card})
		for j, leaf := range others {
			turn := 2 * math.Pi * (float64(j) - float64(len(others)-1)/2) / float64(far)
			join(branch, node{leaf, draw.Rotate(turn).Apply(pen.Spoke(radius, i, len(near)))})
		}
		if i == 0 {
			begun = f
		}
	}
	return puzzle{
		title: "Why fifty?",
		question: fmt.Sprintf("Put %s in the middle of the table and its neighbours round it. Behind each of those, lay its other neighbours. "+
			"Do you ever need a card twice? How many cards are left over?", card),
		start: []string{card},
		goal:  begun.showing(card),
		answers: []answer{{"", fmt.Sprintf("No card is needed twice and none is left over: 1 + %d + %d × %d = %d. "+
			"With %d neighbours each, no more cards could be within two steps of one another. A graph that reaches this limit is a Moore graph. "+
			"The connections among the outer cards are not drawn.", len(near), len(near), len(near)-1, len(f.nodes), len(near)), f}},
	}
}

// polygon draws a cycle in the given order.
func (a *author) polygon(cycle []string) figure {
	return straight(a.named(cycle...), ring(len(cycle), 1.3*pitch))
}

// pentagons keeps clear of the pentagon that the next puzzle shows.
func (a *author) pentagons(shown []string) puzzle {
	all := explore.Pentagons()
	example := all[slices.IndexFunc(all, func(pentagon []string) bool { return len(without(pentagon, shown)) == len(pentagon) })]
	start := example[:3]
	var endings []string
	for _, pentagon := range all {
		if containsAll(pentagon, start) {
			endings = append(endings, message.And(without(pentagon, start)))
		}
	}
	f, k := a.polygon(example).marking(start...), len(a.neighbours[0])
	return puzzle{
		title:    "Close a pentagon",
		question: "These three cards are connected in a row. Add two more to make a pentagon. In how many ways can you do it? Harder: how many pentagons has the whole deck?",
		start:    start,
		goal:     f.showing(start...),
		answers: []answer{{"", fmt.Sprintf("There are %d ways: %s. The deck has %d × %d × %d × %d ÷ 10 = %d pentagons, "+
			"as each can be walked from 5 cards in 2 directions.", len(endings), strings.Join(endings, "; "), len(a.names), k, k-1, len(endings), len(all)), f}},
	}
}

func (a *author) twoStacks(split explore.Subgraph) puzzle {
	return puzzle{
		title: "Two stacks",
		question: "Take this pentagon. Put every other card that is connected to it in stack P. Put the rest, and the pentagon itself, in stack Q. " +
			"Now lay out the connections within each stack.",
		start: split.Chosen,
		goal:  a.polygon(split.Chosen),
		answers: []answer{{"", "Each stack has 25 cards and falls into five pentagons. It works with any pentagon. " +
			"Those of stack Q are drawn as stars, as on the poster.", figureOf(split, 1)}},
	}
}

func (a *author) cages(pentagon []string) puzzle {
	large, small := a.take(explore.Cage40(pentagon...)), a.take(explore.Cage30(pentagon...))
	return puzzle{
		title: "Two cages",
		question: "Keep the stacks of the last puzzle, and remove one pentagon from each. How many neighbours has each card now, in both stacks together? " +
			"Then remove another pentagon from each stack, and count again.",
		answers: []answer{
			{large.Title, fmt.Sprintf("%s No graph with fewer than these %d cards can do both: that is what makes it a cage.", large.Note, len(large.Cards)), figureOf(large, 1)},
			{small.Title, fmt.Sprintf("%s Again, no graph with fewer than these %d cards can do both.", small.Note, len(small.Cards)), figureOf(small, 1)},
		},
	}
}

// hidden is a puzzle whose answer is a subgraph, with the given words after its note.
func hidden(s explore.Subgraph, title, question string, start []string, more string) puzzle {
	return puzzle{title: title, question: question, start: start, answers: []answer{{s.Title, strings.TrimSpace(s.Note + " " + more), figureOf(s, 1.5)}}}
}

func (a *author) strangers() puzzle {
	sets := explore.UnconnectedSets()
	return hidden(a.take(explore.Odd()), "Fifteen strangers",
		"Find 15 cards of which no two are connected. There is an easy way; can you find another? "+
			"Remove the 15. How many neighbours has each card that is left, and how short a cycle can you still make?", nil,
		fmt.Sprintf("The easy way, drawn here, is to remove the fanos. There are %d ways in all. Another is %s.", len(sets), message.And(sets[1])))
}

func (a *author) coxeter() puzzle {
	s := a.take(explore.Coxeter("F1"))
	p := hidden(s, "No short cuts",
		"Remove all the fanos, and then the seven triads of this one. How many neighbours has each card that is left? Find the shortest cycle.",
		[]string{"F1"}, "")
	p.goal = figureOf(a.take(explore.Neighbours("F1")), 1).showing("F1")
	return p
}

func (a *author) sylvester() puzzle {
	s := a.take(explore.Sylvester())
	p := hidden(s, "A couple moves away",
		"Remove these two connected cards and all their neighbours. Can you say, before you count, how many cards are left and how many neighbours each has?",
		s.Chosen, fmt.Sprintf("That takes away %d cards and leaves %d. Each of those loses two neighbours: its go-betweens to the couple.", len(s.Removed), len(s.Cards)))
	p.goal = straight(a.named(s.Chosen...), []draw.Point{{}, {X: 3.4}})
	return p
}

func (a *author) wheel() puzzle {
	s := a.take(explore.GP12())
	p := hidden(s, "The wheel",
		fmt.Sprintf("The last four of these cards are neighbours of the first. Collect their %d other neighbours, and put all else away. "+
			"Lay them out as a ring round a star.", len(s.Cards)), s.Chosen, "")
	p.goal = p.answers[0].figure.showing()
	return p
}

func (a *author) hexagon() puzzle {
	s := a.take(explore.Petersen())
	p := hidden(s, "Complete the hexagon",
		"These six cards form a hexagon. Add four cards, so that each of the ten is connected to three of the others.", s.Chosen,
		fmt.Sprintf("Each of the deck's %d hexagons is completed to a Petersen graph by exactly one set of four cards.", len(explore.Hexagons())))
	p.goal = p.answers[0].figure.showing(s.Chosen...)
	return p
}

func (a *author) forest() puzzle {
	s := a.take(explore.Forest())
	s.Note = fmt.Sprintf("Remove %d cards, and these %d remain.", len(s.Removed), len(s.Cards))
	return hidden(s, "Break every cycle",
		"Remove as few cards as you can, so that no cycle is left. Removing 30 is a good start; how much better can you do? "+
			"Put another way: in the game, how many cards can you hold and still not have won?", nil, s.Proof)
}
