package design_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

// The tests here count for themselves, and do not rely on Verify.

func shared(cards ...design.Card) []int {
	return slices.DeleteFunc(slices.Clone(cards[0].Symbols), func(s int) bool {
		return slices.ContainsFunc(cards, func(c design.Card) bool { return !slices.Contains(c.Symbols, s) })
	})
}

// shares tallies how many symbols the groups of a size have in common.
func shares(d *design.Deck, size int) map[int]int {
	tally := make(map[int]int)
	var extend func(group, rest []design.Card)
	extend = func(group, rest []design.Card) {
		if len(group) == size {
			tally[len(shared(group...))]++
			return
		}
		for i, c := range rest {
			extend(append(group, c), rest[i+1:])
		}
	}
	extend(nil, d.Cards)
	return tally
}

func holders(d *design.Deck) [][]int {
	cards := make([][]int, len(d.Symbols))
	for i, c := range d.Cards {
		for _, s := range c.Symbols {
			cards[s] = append(cards[s], i)
		}
	}
	return cards
}

// useRange returns the fewest and the most cards that a symbol is on.
func useRange(d *design.Deck) (least, most int) {
	least = len(d.Cards)
	for _, h := range holders(d) {
		least, most = min(least, len(h)), max(most, len(h))
	}
	return least, most
}

func TestFiguresOfTheDecks(t *testing.T) {
	for _, want := range []struct {
		design                                      string
		perCard, cards, symbols, perSymbol, perPair int
	}{
		{"dobble", 3, 7, 7, 3, 1}, {"dobble", 4, 13, 13, 4, 1}, {"dobble", 5, 21, 21, 5, 1},
		{"dobble", 6, 31, 31, 6, 1}, {"dobble", 8, 57, 57, 8, 1}, {"dobble", 9, 73, 73, 9, 1},
		{"dobble", 10, 91, 91, 10, 1}, {"dobble", 12, 133, 133, 12, 1}, {"dobble", 14, 183, 183, 14, 1},
		{"mobee", 6, 5, 10, 3, 3}, {"mobee", 7, 8, 14, 4, 3}, {"mobee", 12, 10, 30, 4, 4},
		{"mobee", 20, 17, 68, 5, 5}, {"mobee", 30, 26, 130, 6, 6}, {"mobee", 56, 50, 350, 8, 8},
		{"twin", 4, 7, 7, 4, 2}, {"twin", 5, 11, 11, 5, 2}, {"twin", 6, 16, 16, 6, 2}, {"twin", 9, 37, 37, 9, 2},
	} {
		d, n := build(t, want.design, want.perCard), want.cards
		if least, most := useRange(d); len(d.Cards) != n || len(d.Symbols) != want.symbols || least != want.perSymbol || most != least {
			t.Errorf("%v: %d cards, %d symbols, each on %d to %d cards", want, len(d.Cards), len(d.Symbols), least, most)
		}
		if got := shares(d, 2); got[want.perPair] != n*(n-1)/2 {
			t.Errorf("%v: pairs share %v", want, got)
		}
		if want.design == "mobee" {
			if got := shares(d, 3); got[1] != n*(n-1)*(n-2)/6 {
				t.Errorf("%v: triples share %v", want, got)
			}
		}
	}
}

// closedForm is Vielhuber's formula, in integers mod q.
func closedForm(k int) [][]string {
	q := k - 1
	cards := make([][]string, q*q+q+1)
	for x := range cards {
		m := (x-1)/q + 1
		for y := 1; y <= k; y++ {
			var symbol int
			switch {
			case x == 0:
				symbol = y
			case y == 1:
				symbol = m
			case x < k:
				symbol = k + 1 + q*(x-1) + y - 2
			default:
				symbol = k + 1 + q*(y-2) + (x-1+(m-2)*(y-2))%q
			}
			cards[x] = append(cards[x], fmt.Sprint(symbol))
		}
	}
	return cards
}

func TestDobbleFollowsTheClosedForm(t *testing.T) {
	if got := plain(named(build(t, "dobble", 3)), " "); got != fano {
		t.Errorf("got\n%s", got)
	}
	for _, k := range []int{3, 4, 6, 8, 12, 14} {
		if !reflect.DeepEqual(named(build(t, "dobble", k)), closedForm(k)) {
			t.Errorf("%d per card: the numbering differs", k)
		}
	}
}

func TestClosedFormFailsWithoutAPrime(t *testing.T) {
	for k, want := range map[int][2]int{5: {32, 210}, 7: {324, 903}} {
		err := read(t, plain(closedForm(k), " ")).Verify()
		if broken, ok := errors.AsType[*design.RuleError](err); !ok || [2]int{broken.Wrong, broken.Total} != want {
			t.Errorf("%d per card: got %v, want %v", k, err, want)
		}
	}
}

func TestSevenPerCardIsThePlaneOfOrderFivePadded(t *testing.T) {
	d := build(t, "dobble", 7)
	if len(d.Cards) != 31 || len(d.Symbols) != 62 || shares(d, 2)[1] != 31*30/2 {
		t.Errorf("%d cards, %d symbols, pairs share %v", len(d.Cards), len(d.Symbols), shares(d, 2))
	}
}

func TestCubeHasFacesRectanglesAndTetrahedra(t *testing.T) {
	d := build(t, "mobee", 7)
	byEdges := make(map[int]int) // planes, by how many edges of the cube they hold
	for _, corners := range holders(d) {
		edges := 0
		for i, a := range corners {
			for _, b := range corners[:i] {
				if step := a ^ b; step&(step-1) == 0 {
					edges++
				}
			}
		}
		byEdges[edges]++
	}
	if want := map[int]int{4: 6, 2: 6, 0: 2}; !reflect.DeepEqual(byEdges, want) {
		t.Errorf("got %v, want %v", byEdges, want)
	}
	if got := holders(d)[shared(d.Cards[0b000], d.Cards[0b100], d.Cards[0b011])[0]]; !slices.Contains(got, 0b111) {
		t.Errorf("000, 100 and 011 are completed to %03b", got)
	}
}

// touchingHolds tests that, for a circle, a point on it and a point off it,
// exactly one circle holds both and meets the first only there.
func touchingHolds(d *design.Deck) bool {
	circles := holders(d)
	for _, circle := range circles {
		for _, on := range circle {
			touching := make([]int, len(d.Cards)) // by point: the circles through it that touch at on
			for _, s := range d.Cards[on].Symbols {
				if !slices.ContainsFunc(circles[s], func(p int) bool { return p != on && slices.Contains(circle, p) }) {
					for _, p := range circles[s] {
						touching[p]++
					}
				}
			}
			for off, n := range touching {
				if n != 1 && !slices.Contains(circle, off) {
					return false
				}
			}
		}
	}
	return true
}

// TestFiguresOfTheDecks has the axiom that three points lie on one circle.
func TestMobiusAxioms(t *testing.T) {
	for _, q := range []int{2, 3, 4, 5, 7, 8, 9} {
		d := build(t, "mobee", q*(q+1))
		if least, most := useRange(d); least < 3 || most == len(d.Cards) {
			t.Errorf("order %d: circles have %d to %d points", q, least, most)
		}
		if !touchingHolds(d) {
			t.Errorf("order %d breaks the touching axiom", q)
		}
	}
	if touchingHolds(build(t, "mobee", 7)) {
		t.Error("the cube passes for a Möbius plane")
	}
}

func fanoFamily(letter string) (planes []string) {
	for i := 1; i <= 15; i++ {
		planes = append(planes, strings.Join(design.FanoTriads(fmt.Sprint(letter, i)), " "))
	}
	return planes
}

func TestThirtyFanoPlanesInTwoFamilies(t *testing.T) {
	f, g := fanoFamily("F"), fanoFamily("G")
	if f[0] != "127 136 145 235 246 347 567" || !slices.IsSorted(f[1:]) || !slices.IsSorted(g) {
		t.Errorf("got %q and %q", f, g)
	}
	if all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(f, g)))); len(all) != 30 {
		t.Errorf("%d different planes", len(all))
	}
	for _, family := range [][]string{f, g} {
		for i, plane := range family {
			digits := strings.NewReplacer(" ", "\n", "", " ").Replace(plane)
			if d := read(t, digits); len(d.Symbols) != 7 || shares(d, 2)[1] != 21 {
				t.Errorf("%s is no Fano plane", plane)
			}
			for _, other := range family[:i] {
				if both := slices.DeleteFunc(strings.Fields(plane), func(triad string) bool { return !strings.Contains(other, triad) }); len(both) != 1 {
					t.Errorf("%s and %s share %v", plane, other, both)
				}
			}
		}
	}
}

func TestHoffmanSingletonConnections(t *testing.T) {
	d := design.HoffmanSingleton()
	if len(d.Cards) != 50 || len(d.Symbols) != 175 || d.Cards[34].Name != "567" || d.Cards[35].Name != "F1" {
		t.Fatalf("got %+v", d)
	}
	var a [50][50]int
	for i, x := range d.Cards {
		fanos := 0
		for j, y := range d.Cards {
			if i != j {
				a[i][j] = len(shared(x, y))
			}
			want := i < 35 && j < 35 && !strings.ContainsAny(x.Name, y.Name) ||
				slices.Contains(design.FanoTriads(x.Name), y.Name) || slices.Contains(design.FanoTriads(y.Name), x.Name)
			if want != (a[i][j] == 1) {
				t.Errorf("%s and %s share %d symbols", x.Name, y.Name, a[i][j])
			}
			if j >= 35 {
				fanos += a[i][j]
			}
		}
		if i < 35 && fanos != 3 {
			t.Errorf("%s is connected to %d fanos", x.Name, fanos)
		}
	}
	// A² + A = 6I + J says that each card has 7 connections, with girth 5 and
	// diameter 2. It leaves the eigenvalues 7, 2 and -3; as the trace is 0, they
	// come 1, 28 and 21 times.
	for i := range a {
		for j := range a {
			sum := a[i][j]
			for k := range a {
				sum += a[i][k] * a[k][j]
			}
			if i == j && sum != 7 || i != j && sum != 1 {
				t.Errorf("%d routes from %s to %s", sum, d.Cards[i].Name, d.Cards[j].Name)
			}
		}
	}
}
