package booklet

// An essay is a section of the page of theory. Its table, if any, has its headings in the first row.
type essay struct {
	title, words string
	table        [][4]string
}

var mooreGraphs = essay{
	title: "Moore graphs",
	words: "If every card has k neighbours and none is more than two steps from another, there are at most k² + 1 cards. " +
		"A graph that has so many is a Moore graph. In 1960, Alan Hoffman and Robert Singleton proved that only four values of k could work. " +
		"Three of them do. Nobody has found the graph of 3,250 cards, and nobody has shown that there is none.",
	table: [][4]string{
		{"Neighbours", "Cards", "Graph", "Spectrum"},
		{"2", "5", "the pentagon", "2; 0.618… (2 times); −1.618… (2 times)"},
		{"3", "10", "Petersen", "3; 1 (5 times); −2 (4 times)"},
		{"7", "50", "Hoffman-Singleton", "7; 2 (28 times); −3 (21 times)"},
		{"57", "3,250", "an open question", "57; 7 (1,729 times); −8 (1,520 times)"},
	},
}

var spectrum = essay{
	title: "The spectrum",
	words: "Write numbers on the cards, not all 0, so that the neighbours of every card add up to t times its own number. " +
		"The values of t that allow this are the graph's eigenvalues. Its spectrum lists each as many times as there are independent ways to do it. " +
		"A 1 on every card gives t = k. All other ways add up to 0 over the deck, and since unconnected cards have exactly one go-between, " +
		"they have t² + t = k − 1. That leaves two values. The whole spectrum has one entry for each card and adds up to 0, " +
		"which tells how often each of the two occurs. Those counts must be whole numbers, and they are only if k is 2, 3, 7 or 57.",
}

var sevenColours = essay{
	title: "Seven colours",
	words: "The connections can be given seven colours so that every card has one of each. Gordon Royle found a way, and the poster shows one. " +
		"Ed Pegg Jr. asked for more: two connected triads lack just one digit, so could that digit be the colour of their connection? " +
		"He suspected not, and he was right.\n" +
		"A triad's four connections to triads would use up the four digits that it lacks, which leaves its own three for its fanos. " +
		"So each fano would have to pick a different digit from each of its seven triads, as it can in 24 ways, " +
		"and the three fanos of a triad would have to pick differently. A complete computer search shows that the 15 fanos cannot all do so.",
}

// theory sets the essays on a page of their own.
func (b *booklet) theory(essays []essay) {
	s := b.turnOver("Theory")
	s.write(&s.free, "A little theory", s.heading(8))
	for _, e := range essays {
		s.free.Min.Y += 4 * s.u
		s.write(&s.free, e.title, s.heading(4.8))
		s.write(&s.free, e.words, s.body())
		for i, row := range e.table {
			s.free.Min.Y += 2 * s.u
			for column, left := range [...]float64{0, 28, 48, 92} {
				cell, style := s.free, s.body()
				cell.Min.X, style.Bold = cell.Min.X+left*s.u, i == 0
				s.write(&cell, row[column], style)
			}
			s.free.Min.Y += 6.5 * s.u
			s.rule(s.free)
		}
	}
}
