package design_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

func subset(t testing.TB, d *design.Deck, cards int) *design.Deck {
	t.Helper()
	part, err := d.Subset(cards)
	if err != nil {
		t.Fatal(err)
	}
	return part
}

func TestSubsetKeepsCardsAndRule(t *testing.T) {
	for _, d := range []*design.Deck{build(t, "dobble", 6), build(t, "dobble", 7), build(t, "mobee", 12), build(t, "twin", 6), design.HoffmanSingletonWithAddOn(), design.Petersen()} {
		whole := named(d)
		for n := 3; n <= len(d.Cards); n++ {
			part := subset(t, d, n)
			if least, _ := useRange(part); len(part.Cards) != n || least == 0 || part.Verify() != nil {
				t.Errorf("%s, %d cards: got %d, least use %d, %v", d.Design, n, len(part.Cards), least, part.Verify())
			}
			for i, card := range named(part) {
				if at := slices.IndexFunc(d.Cards, func(c design.Card) bool { return c.Name == part.Cards[i].Name }); !slices.Equal(card, whole[at]) {
					t.Errorf("%s, %d cards: card %s has changed", d.Design, n, part.Cards[i].Name)
				}
			}
		}
		if !reflect.DeepEqual(named(d), whole) {
			t.Errorf("%s has changed", d.Design)
		}
	}
}

func TestSubsetUsesSymbolsEvenly(t *testing.T) {
	d := build(t, "dobble", 8)
	// Up to eight lines of this plane can be chosen with no three through a point.
	for n := 2; n <= 8; n++ {
		if _, most := useRange(subset(t, d, n)); most > 2 {
			t.Errorf("%d cards: a symbol is on %d", n, most)
		}
		if least, _ := useRange(subset(t, d, 57-n)); least < 6 {
			t.Errorf("%d cards: a symbol is on only %d", 57-n, least)
		}
	}
	// Taking the first cards would leave a spread of up to 7.
	for n := 9; n < 49; n++ {
		if least, most := useRange(subset(t, d, n)); most-least > 4 {
			t.Errorf("%d cards: symbols are on %d to %d", n, least, most)
		}
	}
}

func TestSubsetOfAnImpossibleSizeGivesTheNearest(t *testing.T) {
	for n, want := range map[int]string{2: "cards 3", -1: "cards 3", 11: "cards 10"} {
		if _, err := build(t, "mobee", 12).Subset(n); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d cards: got %v", n, err)
		}
	}
}

func TestMissingFindsTheCardsLeftOut(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, perCard := range []int{2, 3, 5, 6, 8, 9, 12} {
		for gone := range min(perCard, 6) {
			d := build(t, "dobble", perCard)
			random.Shuffle(len(d.Cards), reflect.Swapper(d.Cards))
			want := slices.Clone(d.Cards[:gone])
			slices.SortFunc(want, func(a, b design.Card) int { return slices.Compare(a.Symbols, b.Symbols) })
			d.Cards = d.Cards[gone:]
			if got := d.Missing(); !slices.EqualFunc(got, want, func(a, b design.Card) bool { return slices.Equal(a.Symbols, b.Symbols) }) {
				t.Errorf("%d per card: got %v, want %v", perCard, got, want)
			}
		}
	}
}

func TestMissingCompletesHalfADeck(t *testing.T) {
	d := subset(t, build(t, "dobble", 8), 30)
	if d.Cards = append(d.Cards, d.Missing()...); shares(d, 2)[1] != 57*56/2 {
		t.Errorf("%d cards, whose pairs share %v", len(d.Cards), shares(d, 2))
	}
}

func TestOnlyPlanesHaveMissingCards(t *testing.T) {
	for _, d := range []*design.Deck{
		subset(t, build(t, "dobble", 7), 30), subset(t, build(t, "mobee", 12), 9), {},
		read(t, "1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 4 7\n"),
	} {
		if got := d.Missing(); got != nil {
			t.Errorf("%+v misses %v", d, got)
		}
	}
}
