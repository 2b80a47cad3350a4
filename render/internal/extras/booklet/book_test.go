package booklet

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/design/message"
)

func TestBooksHaveNoUnknownKey(t *testing.T) {
	all := books()
	all.HoffmanSingleton, all.Petersen, all.Essays = book{}, book{}, nil
	if err := toml.NewDecoder(bytes.NewReader(booksFile)).DisallowUnknownFields().Decode(&all); err != nil {
		t.Error(err)
	}
}

// puzzleIn finds a puzzle, and gives a function that checks what its question or its answers say.
func puzzleIn(t *testing.T, b book, title string) (puzzle, func(format string, args ...any)) {
	p := b.Puzzles[slices.IndexFunc(b.Puzzles, func(p puzzle) bool { return p.Title == title })]
	said := p.Question
	for _, a := range p.Answers {
		said += " " + a.Words
	}
	return p, func(format string, args ...any) {
		t.Helper()
		if fact := fmt.Sprintf(format, args...); !strings.Contains(said, fact) {
			t.Errorf("%q does not say %q", title, fact)
		}
	}
}

func TestBooksDescribeTheirDecks(t *testing.T) {
	for i, b := range []book{hoffmanSingletonBook(), petersenBook()} {
		g := []network{hoffmanSingleton(), petersen()}[i]
		got := b.Subtitle + "; " + b.Poster.Subtitle
		if got != fmt.Sprintf("%d puzzles with %d cards; %[2]d cards · %d connections · %d at every card", len(b.Puzzles), len(g.names), len(g.edges()), len(g.neighbours[0])) {
			t.Errorf("the book says %q", got)
		}
		for _, key := range b.Essays {
			if books().Essays[key].Words == "" {
				t.Errorf("there is no essay %s", key)
			}
		}
		p, says := puzzleIn(t, b, "Meet the neighbours")
		says("%s is connected to %s. Every card has %d neighbours", p.Start[0], message.And(g.neighbourNames(p.Start[0])), len(g.neighbours[0]))
		p, says = puzzleIn(t, b, "Go-betweens")
		for _, row := range p.Answers[0].Drawing.Rows {
			link := must(explore.Join(row[0], row[2]))
			if says("%s joins %s and %s.", link.Via, row[0], row[2]); row[1] != link.Via {
				t.Errorf("%v is drawn, but %s lies between", row, link.Via)
			}
		}
		for _, p := range b.Puzzles {
			for _, a := range p.Answers {
				if found := investigations[a.Drawing.Kind] != nil; found && p.Start != nil && !slices.Equal(p.Start, a.Drawing.Cards) || strings.Contains(a.Words, "{") {
					t.Errorf("%q starts from %v, and its answer from %v: %s", p.Title, p.Start, a.Drawing.Cards, a.Words)
				}
			}
		}
	}
}

func TestHoffmanSingletonAnswersAreTrue(t *testing.T) {
	b, pentagons, sets := hoffmanSingletonBook(), explore.Pentagons(), explore.UnconnectedSets()
	p, says := puzzleIn(t, b, "Why fifty?")
	says("= %d.", len(p.Answers[0].Drawing.nodes))
	p, says = puzzleIn(t, b, "Close a pentagon")
	var endings []string
	for _, pentagon := range pentagons {
		if containsAll(pentagon, p.Start) {
			endings = append(endings, message.And(without(pentagon, p.Start)))
		}
	}
	says("There are %d ways: %s.", len(endings), strings.Join(endings, "; "))
	says("%d ÷ 10 = %d pentagons", len(endings), len(pentagons))
	p, says = puzzleIn(t, b, "Two cages")
	for _, a := range p.Answers {
		says("these %d cards", len(a.Drawing.nodes))
	}
	_, says = puzzleIn(t, b, "Fifteen strangers")
	says("There are %d ways in all. Another is %s.", len(sets), message.And(sets[1]))
	p, says = puzzleIn(t, b, "A couple moves away")
	says("takes away %d cards and leaves %d", 50-len(p.Answers[0].Drawing.nodes), len(p.Answers[0].Drawing.nodes))
	p, says = puzzleIn(t, b, "The wheel")
	says("their %d other", len(p.Answers[0].Drawing.nodes))
	_, says = puzzleIn(t, b, "Complete the hexagon")
	says("%d hexagons", len(explore.Hexagons()))
	p, says = puzzleIn(t, b, "Break every cycle")
	says("Remove %d cards, and these %d remain", 50-len(p.Answers[0].Drawing.nodes), len(p.Answers[0].Drawing.nodes))
}

// Ten cards allow trying everything.
func TestPetersenAnswersAreTrue(t *testing.T) {
	b, g := petersenBook(), petersen()
	cycles := g.cycles()
	drawn := func(got, want []string) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("%v is drawn, want %v", got, want)
		}
	}
	p, says := puzzleIn(t, b, "Two pentagons")
	first := cycles[5][0]
	says("add %s. The other five cards, %s,", message.And(without(first, p.Start)), message.And(without(g.names, first)))
	says("has %d pentagons", len(cycles[5]))
	drawn(p.Answers[0].Drawing.marked, first)

	p, says = puzzleIn(t, b, "Strangers")
	sets := g.largest(func(part network) bool { return len(part.edges()) == 0 })
	says("The most is %d, such as %s. They all share a digit, so there are %d ways.", len(sets[0]), message.And(sets[0]), len(sets))
	drawn(p.Answers[0].Drawing.shown, sets[0])

	p, says = puzzleIn(t, b, "The round trip")
	var counts []string
	lengths := slices.Sorted(maps.Keys(cycles))
	for _, n := range lengths {
		counts = append(counts, fmt.Sprintf("%d of %d cards", len(cycles[n]), n))
	}
	says("The longest cycle has %d cards. The deck's cycles are %s,", slices.Max(lengths), message.And(counts))
	drawn(p.Answers[0].Drawing.Rows[0], cycles[slices.Max(lengths)][0])

	p, says = puzzleIn(t, b, "Break every cycle")
	kept := g.largest(func(part network) bool { return len(part.edges()) == len(part.names)-len(part.groups()) })[0]
	says("Remove %d cards, such as %s. Any %d cards hold a cycle.", len(g.names)-len(kept), message.And(without(g.names, kept)), len(kept)+1)
	drawn(p.Answers[0].Drawing.Cards, kept)
}

// cycles lists all the cycles of a small network, by their length.
func (g network) cycles() map[int][][]string {
	found := map[int][][]string{}
	var extend func(path []int)
	extend = func(path []int) {
		last := path[len(path)-1]
		for _, next := range g.neighbours[last] {
			// A cycle counts from its lowest card, in one direction.
			if next == path[0] && len(path) > 2 && path[1] < last {
				found[len(path)] = append(found[len(path)], g.namesOf(path))
			} else if next > path[0] && !slices.Contains(path, next) {
				extend(append(path, next))
			}
		}
	}
	for v := range g.names {
		extend([]int{v})
	}
	return found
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
