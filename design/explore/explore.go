// Package explore referees the Hoffman-Singleton card game and finds the
// famous graphs inside its deck.
//
// Cards go by name: a triad by its three digits in any order, a fano as "F1"
// to "F15". Naming one of the add-on's fanos, "G1" to "G15", moves a question
// to the graph that those make with the triads. Join, Neighbours and Judge also
// take the Petersen deck's pairs, "12" to "45".
package explore

// A Subgraph is some cards and the connections among them.
type Subgraph struct {
	Kind  string `json:"kind"`  // the function that found it, as the command names it: "cage40"
	Title string `json:"title"` // what it is: "The (6,5)-cage"
	Note  string `json:"note"`  // how it was found, in whole sentences

	Cards []string    `json:"cards"` // in the deck's order
	Edges [][2]string `json:"edges"`

	Chosen  []string `json:"chosen,omitempty"`  // the cards that an investigation started from
	Removed []string `json:"removed,omitempty"` // the rest of the deck, after an investigation
	Stacks  *Stacks  `json:"stacks,omitempty"`  // from Split only
	Proof   string   `json:"proof,omitempty"`   // from Forest only: the full answer with its argument, to show in place of Note
}

// Stacks holds the whole deck as five pentagons and five pentagrams. Counting
// mod 5, P[j][i] is connected to P[j][i+1], Q[k][i] to Q[k][i+2], and P[j][i]
// to Q[k][i+jk].
type Stacks struct {
	P [5][5]string `json:"p"`
	Q [5][5]string `json:"q"`
}

// Pentagons lists the deck's cycles of five cards, each in order round it.
func Pentagons() [][]string { return polygons(5) }

// Hexagons lists the deck's cycles of six cards, each in order round it.
func Hexagons() [][]string { return polygons(6) }

func polygons(sides int) (names [][]string) {
	for _, cycle := range standard().cycles(sides) {
		names = append(names, standard().name(cycle))
	}
	return names
}

// UnconnectedSets lists the ways to choose 15 cards of which no two are
// connected. The fanos come first.
func UnconnectedSets() (names [][]string) {
	for _, s := range standard().unconnectedSets() {
		names = append(names, standard().name(s.list()))
	}
	return names
}
