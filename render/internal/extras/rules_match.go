package extras

import (
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/render/internal/face"
)

// chapters are the rules of the deck, a card's worth each.
func (d Deck) chapters() [][]passage {
	rule := d.Table.Rule
	if rule.Graph {
		return d.graphChapters()
	}
	opening := passage{title: true, lead: d.promise() + " " + d.differences()}
	if cards := d.example(); cards != nil {
		opening.figure = d.matchFigure(cards...)
		opening.body = "Be the first to name " + pick(rule.Shared, "it", "both", "them all") + "! In a tie, the first hand on the cards wins."
	}
	if rule.Cards == 2 {
		return append([][]passage{{opening}}, pairGames(rule.Shared)...)
	}
	return append([][]passage{{opening}}, groupGames(rule.Cards, rule.Shared, d.Table.Design == "mobee")...)
}

// promise states the deck's rule in a sentence.
func (d Deck) promise() string {
	rule := d.Table.Rule
	switch {
	case rule.Graph && d.Symbols != nil:
		return "Two cards are connected when they share a picture."
	case rule.Graph:
		return "Spot the cards that are connected, and be the first to close a cycle."
	}
	return fmt.Sprintf("Any %s cards share exactly %s.", spelt(rule.Cards), counted(rule.Shared, "symbol"))
}

// differences warns of the ways in which matching symbols may look unlike.
func (d Deck) differences() string {
	if d.severalFaces() {
		return "A match may look different on each card: go by what it means."
	}
	return "Size and angle do not matter."
}

func (d Deck) severalFaces() bool {
	return slices.ContainsFunc(d.Symbols, func(s face.Symbol) bool { return len(s.Faces) > 1 })
}

// pick chooses the wording for one, two or more.
func pick(n int, one, two, more string) string {
	switch n {
	case 1:
		return one
	case 2:
		return two
	}
	return more
}

// answer is what a player must call out.
func answer(shared int) string {
	return pick(shared, "the symbol", "both symbols", "all "+counted(shared, "symbol"))
}

func pairGames(shared int) [][]passage {
	match := answer(shared)
	return [][]passage{{
		{heading: "The race", body: "Put one card face up in the middle and deal out the rest. All play at once: name " +
			match + " that your top card shares with the middle one, then put yours on top. The first with no cards wins."},
		{heading: "Magpie", body: "Take one card each and stack the rest face up. Name " + match +
			" that your card shares with the stack to win its top card, and play on with that one. Most cards wins."},
	}, {
		{heading: "Pass the parcel", body: "All turn up one card at once. Name " + match +
			" that you share with another player and put your pile on theirs. Whoever ends up with every card loses."},
		{optional: true, heading: "For the youngest", body: "Turn up two cards and take turns, with no hurry. Find " + match + " on both and keep the pair."},
		{optional: true, heading: "On your own", body: "Turn up the cards one by one, matching each with the last. Can you beat your best time?"},
	}}
}

func groupGames(cards, shared int, mobee bool) [][]passage {
	match, all := answer(shared), spelt(cards)
	credit := ""
	if mobee {
		credit = " Devised by János Ruff."
	}
	return [][]passage{{
		{heading: "Turn up " + all, body: "Shuffle, and turn up " + all + " cards at once. The first to name " + match +
			" on all " + all + " wins the round. Put them back and go again. The first to win five rounds takes the game." + credit},
		{heading: "Keep it rolling", body: "Lay out " + all + " cards. Name " + match +
			" on all of them to take any one, and fill its place from the stack. When the stack is gone, most cards wins."},
	}, {
		{heading: "Own card", body: "Take one card each and turn up " + spelt(cards-1) + " in the middle. The first to name " + match +
			" on these and on their own card scores a point. Five points win."},
		{optional: true, heading: "For the youngest", body: "Turn up " + spelt(cards-1) + " cards and find together all that they share. Then add one more: what is left?"},
		{optional: true, heading: "On your own", body: "Go through the stack, always replacing the oldest card. Can you beat your best time?"},
	}}
}
