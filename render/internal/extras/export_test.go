package extras

// A Game is what a rule card says of a game, apart from its rules.
type Game struct {
	Key                       string
	Least, Most, Turns, Cards int
}

func Games(deck Deck) (all []Game) {
	for _, g := range deck.games() {
		all = append(all, Game{g.key, g.least, g.most, g.turns, g.cards})
	}
	return all
}
