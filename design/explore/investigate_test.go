package explore

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

type investigation func(...string) (Subgraph, error)

// connected applies the game's rules to two names.
func connected(a, b string) bool {
	if isFano(a) || isFano(b) {
		return slices.Contains(design.FanoTriads(a), b) || slices.Contains(design.FanoTriads(b), a)
	}
	return !strings.ContainsAny(a, b)
}

// investigate checks that a result accounts for the whole deck, with exactly
// the connections that the rules give.
func investigate(t *testing.T, f investigation, cards ...string) (Subgraph, graph) {
	t.Helper()
	s, err := f(cards...)
	if err != nil {
		t.Fatalf("%v: %v", cards, err)
	}
	g := graphOfResult(s)
	if all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Cards, s.Removed)))); len(all) != 50 || len(s.Cards)+len(s.Removed) != 50 {
		t.Errorf("%v: keeps %v and removes %v", cards, s.Cards, s.Removed)
	}
	if !slices.Equal(g, graphOf(len(g), func(a, b int) bool { return connected(s.Cards[a], s.Cards[b]) })) {
		t.Errorf("%v: wrong edges %v", cards, s.Edges)
	}
	return s, g
}

// some returns no cards, for the default, and then n of the lists, shuffled.
func some(lists [][]string, n int) [][]string {
	random := rand.New(rand.NewPCG(1, 2))
	picked := [][]string{nil}
	for _, i := range random.Perm(len(lists))[:n] {
		cards := slices.Clone(lists[i])
		random.Shuffle(len(cards), reflect.Swapper(cards))
		picked = append(picked, cards)
	}
	return picked
}

func TestCounts(t *testing.T) {
	for size, c := range map[int]struct {
		lists [][]string
		want  int
	}{5: {Pentagons(), 1260}, 6: {Hexagons(), 5250}, 15: {UnconnectedSets(), 100}} {
		distinct := make(map[set]bool)
		for _, cards := range c.lists {
			g := graphOf(len(cards), func(a, b int) bool { return connected(cards[a], cards[b]) })
			want := graphOf(size, func(a, b int) bool { return size != 15 && b == (a+1)%size })
			if !slices.Equal(g, want) {
				t.Fatalf("wrong connections among %v", cards)
			}
			distinct[setOf(standard().find(cards...)...)] = true
		}
		if len(c.lists) != c.want || len(distinct) != c.want {
			t.Errorf("%d lists of %d cards, %d of them distinct, want %d", len(c.lists), size, len(distinct), c.want)
		}
	}
}

func TestPlainSearchFindsNoOtherUnconnectedSets(t *testing.T) {
	g := robertson(5)
	var ways func(need int, free set) int
	ways = func(need int, free set) int {
		if need == 0 {
			return 1
		}
		room := 0
		for pentagon := range 10 {
			room += min(2, (free >> (5 * pentagon) & 31).size())
		}
		if room < need {
			return 0
		}
		rest := free &^ setOf(free.first())
		return ways(need-1, rest&^g[free.first()]) + ways(need, rest)
	}
	if fifteen, sixteen := ways(15, g.all()), ways(16, g.all()); fifteen != 100 || sixteen != 0 {
		t.Errorf("%d sets of 15 and %d of 16", fifteen, sixteen)
	}
}

func TestSplitGivesPentagonsAndPentagrams(t *testing.T) {
	for _, pentagon := range append(some(Pentagons(), 40), addOn().name(addOn().cycles(5)[0])) {
		s, err := Split(pentagon...)
		if err != nil {
			t.Fatal(err)
		}
		var cards []string
		for _, five := range slices.Concat(s.Stacks.P[:], s.Stacks.Q[:]) {
			cards = append(cards, five[:]...)
		}
		if !slices.Equal(graphOf(50, func(a, b int) bool { return connected(cards[a], cards[b]) }), robertson(5)) {
			t.Fatalf("%v: the stacks %v are misnumbered", pentagon, s.Stacks)
		}
		if slices.ContainsFunc(pentagon, func(card string) bool { return !slices.Contains(s.Stacks.Q[0][:], card) }) {
			t.Errorf("%v is not %v", pentagon, s.Stacks.Q[0])
		}
		if g := graphOfResult(s); len(g) != 50 || !isRegular(g, 2) || len(g.groups(g.all())) != 10 || girth(g) != 5 {
			t.Errorf("%v: the edges are not ten pentagons", pentagon)
		}
	}
}

func TestCages(t *testing.T) {
	for _, pentagon := range some(Pentagons(), 10) {
		split, _ := Split(pentagon...)
		p, q := split.Stacks.P, split.Stacks.Q
		for _, named := range [][]string{pentagon, slices.Concat(q[0][:], p[3][:]), slices.Concat(p[2][:], q[4][:])} {
			s, g := investigate(t, Cage40, named...)
			if !isRegular(g, 6) || girth(g) != 5 || !isomorphic(g, robertson(4)) || keepsAny(s, named) {
				t.Errorf("%v: no (6,5)-cage", named)
			}
		}
		for _, named := range [][]string{pentagon, slices.Concat(q[0][:], q[3][:]), slices.Concat(q[0][:], p[1][:], q[2][:], p[4][:])} {
			if s, g := investigate(t, Cage30, named...); len(g) != 30 || !isRegular(g, 5) || girth(g) != 5 || keepsAny(s, named) {
				t.Errorf("%v: no (5,5)-cage", named)
			}
		}
	}
}

func keepsAny(s Subgraph, cards []string) bool {
	return slices.ContainsFunc(cards, func(card string) bool { return slices.Contains(s.Cards, card) })
}

func TestOddAndCoxeter(t *testing.T) {
	sets := some(UnconnectedSets(), 12)
	for _, named := range append(sets, sets[1][:1], sets[2][:4], []string{"G3"}) {
		if s, g := investigate(t, Odd, named...); !isomorphic(g, kneser(7, 3)) || girth(g) != 6 || keepsAny(s, named) {
			t.Errorf("%v: not the odd graph", named)
		}
		s, g := investigate(t, Coxeter, named...)
		if !isomorphic(g, coxeter()) || girth(g) != 7 || keepsAny(s, named) || len(named) > 0 && s.Chosen[0] != named[0] {
			t.Errorf("%v: not the Coxeter graph", named)
		}
	}
	if s, _ := investigate(t, Coxeter, append(sets[1], sets[1][9])...); s.Chosen[0] != sets[1][9] {
		t.Errorf("the sixteenth name is not the one chosen: %v", s.Chosen)
	}
}

func TestSylvesterFromEveryConnection(t *testing.T) {
	choices := [][]string{nil, {"F9"}}
	for _, edge := range standard().edges(standard().all()) {
		choices = append(choices, edge[:])
	}
	for _, named := range choices {
		if s, g := investigate(t, Sylvester, named...); !isSylvester(g) || keepsAny(s, named) {
			t.Errorf("%v: not the Sylvester graph", named)
		}
	}
}

func TestGP12FromEveryCard(t *testing.T) {
	d := standard()
	for c, name := range d.names {
		near := some([][]string{d.name(d.graph[c].list())}, 1)[1][c%4:][:4]
		named := [][]string{append([]string{name}, near...), near, {name, near[0]}, {name}, nil}[c%5]
		s, g := investigate(t, GP12, named...)
		if !isomorphic(g, generalisedPetersen(12, 5)) || named != nil && s.Chosen[0] != name {
			t.Errorf("%v: not GP(12,5) round %s", named, name)
		}
	}
}

func TestPetersenIsTheOnlyCompletion(t *testing.T) {
	d := standard()
	for _, hexagon := range some(Hexagons(), 3) {
		s, g := investigate(t, Petersen, hexagon...)
		if !isomorphic(g, kneser(5, 2)) {
			t.Errorf("%v: not the Petersen graph", hexagon)
		}
		var found []set
		var extend func(cards set, from int)
		extend = func(cards set, from int) {
			least := 3
			for c := range cards.each {
				degree := (d.graph[c] & cards).size()
				if least = min(least, degree); degree > 3 {
					return
				}
			}
			if cards.size() == 10 && least == 3 {
				found = append(found, cards)
			}
			for c := from; c < 50 && cards.size() < 10; c++ {
				if !cards.has(c) {
					extend(cards|setOf(c), c+1)
				}
			}
		}
		extend(setOf(d.find(s.Chosen...)...), 0)
		if !slices.Equal(found, []set{setOf(d.find(s.Cards...)...)}) {
			t.Errorf("%v has %d completions", hexagon, len(found))
		}
	}
}

func TestForestRemoves27(t *testing.T) {
	s, g := investigate(t, Forest)
	if len(s.Removed) != 27 || girth(g) != 0 {
		t.Errorf("removes %d cards, and leaves a cycle of %d", len(s.Removed), girth(g))
	}
	if again, _ := investigate(t, Forest, s.Removed...); !slices.Equal(again.Cards, s.Cards) {
		t.Errorf("the same attempt keeps %v", again.Cards)
	}
}

func TestWrongCardsGetTheReason(t *testing.T) {
	const pentagon = "123 456 127 345 F4 "
	for _, c := range []struct {
		f           investigation
		cards, want string
	}{
		{Split, "123 456", "a pentagon has five cards, not 2"},
		{Split, "123 456 127 345 F1", "123 is connected to only 456"},
		{Split, "F2 123 456 127 345", "F2 is connected to"},
		{Split, "12 34 15 23 45", "Petersen deck"},
		{Split, "123 321", "123 is named twice"},
		{Split, "128", `"128" is not a card`},
		{Split, "F1 123 G1", "F1 and G1 belong to different graphs"},
		{Cage40, pentagon + "F1", "not 6 cards"},
		{Cage40, pentagon + "124 F7 235 146 357", "two of those pentagons are in stack Q"},
		{Cage30, pentagon + "124 F7 235 146 F1", "not whole pentagons"},
		{Odd, "F1 123 456", "123 and 456 are connected"},
		{Odd, "123 124 134 234", "cannot be made up"},
		{Coxeter, "F1 127", "127 is one of the seven triads of F1"},
		{Sylvester, "123 345", "not connected (both have 3)"},
		{Sylvester, "123 456 127", "not 3 cards"},
		{GP12, "123 456 457 467 F1", "123 and F1 are not connected"},
		{Petersen, pentagon + "F1", "not a hexagon"},
		{Forest, "F1 F2", "leaves the cycle 123-456-F11-126-457"},
	} {
		if _, err := c.f(strings.Fields(c.cards)...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.cards, err, c.want)
		}
	}
}
