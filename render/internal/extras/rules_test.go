package extras_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/ink"
)

func rules(t testing.TB, deck extras.Deck) (cards []*draw.Drawing, letters string) {
	t.Helper()
	cards, err := extras.Rules(deck)
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range cards {
		letters += spelling(card.Items)
	}
	return cards, letters
}

func checkRuleCards(t *testing.T, deck extras.Deck, cards []*draw.Drawing) {
	t.Helper()
	for i, card := range cards {
		all := marks(card.Items, draw.Identity)
		if depth := shallowest(deck.Card.Outline, all); depth < deck.Card.Margin-0.01 {
			t.Errorf("card %d has ink %v from the cut", i+1, depth)
		}
		for _, k := range all {
			if c, size, ok := k.letter(); ok && c >= 'a' && draw.Length(size) < 6.5*draw.PrinterPoint {
				t.Fatalf("card %d has type of %.2f mm", i+1, size)
			}
		}
	}
}

func TestRulesFitEveryDesignAndShape(t *testing.T) {
	few, err := design.HoffmanSingleton().Subset(3)
	if err != nil {
		t.Fatal(err)
	}
	game := "Ed Pegg Jr|A chain is three or more|The first whose own cards hold a cycle wins|most cards wins|Cycles only|wrong call"
	for name, c := range map[string]struct {
		table *design.Deck
		drawn bool
		says  string
	}{
		"dobble":   {build(t, "dobble", 4), false, "Any two cards share exactly one symbol|The race|Magpie|Pass the parcel"},
		"mobee":    {build(t, "mobee", 12), false, "Any three cards share exactly one symbol|Turn up three|Ruff|For each new round"},
		"twin":     {build(t, "twin", 5), false, "exactly two symbols|both symbols"},
		"foreign":  {allButOne(9, 6), false, "Any 6 cards share exactly 3 symbols|all 3 symbols"},
		"petersen": {design.Petersen(), true, "Ed Pegg Jr|12 is connected to 34, 35 and 45|The shortest has five|Collect chains|First cycle|Go-between"},
		"add-on":   {design.HoffmanSingletonWithAddOn(), true, "no large digit in common|Two fanos are never connected|G cards|" + game},
		"pictures": {design.HoffmanSingleton(), false, "share a picture|Go-between|" + game},
		"subset":   {few, true, "A triad card shows"},
	} {
		for _, size := range []draw.Length{45, 120} {
			for shape, outline := range shapes(size) {
				if size > 45 && shape != "round" {
					continue
				}
				t.Run(fmt.Sprint(name, "/", shape, size), func(t *testing.T) {
					deck := pictured(c.table, outline)
					if c.drawn {
						deck = drawn(t, c.table, outline)
					}
					cards, letters := rules(t, deck)
					for phrase := range strings.SplitSeq(c.says, "|") {
						if !strings.Contains(letters, strings.ReplaceAll(phrase, " ", "")) {
							t.Errorf("the rules lack %q", phrase)
						}
					}
					checkRuleCards(t, deck, cards)
				})
			}
		}
	}
}

func TestExampleRingsExactlyWhatItsCardsShare(t *testing.T) {
	for _, table := range []*design.Deck{build(t, "dobble", 8), build(t, "mobee", 7), build(t, "twin", 6)} {
		cards, _ := rules(t, pictured(table, draw.RoundOutline(85)))
		all := marks(cards[0].Items, draw.Identity)
		var seen []int // symbols in the order painted: a card's own, then those that it marks
		ringed := map[int]int{}
		for _, k := range all {
			symbol, _, ok := k.symbol()
			if !ok {
				continue
			}
			seen = append(seen, symbol)
			if slices.ContainsFunc(all, func(ring mark) bool {
				return ring.Fill == nil && ring.box().Centre().Sub(k.box().Centre()).Len() < 1e-6 && ring.box().W() > k.box().W()
			}) {
				ringed[symbol]++
			}
		}
		var shown []int
		for chunk := range slices.Chunk(seen, len(table.Cards[0].Symbols)+table.Rule.Shared) {
			shown = append(shown, slices.IndexFunc(table.Cards, func(c design.Card) bool { return slices.Equal(c.Symbols, chunk[:len(c.Symbols)]) }))
		}
		if slices.Sort(shown); len(slices.Compact(shown)) != table.Rule.Cards || shown[0] < 0 {
			t.Fatalf("%s: the example shows cards %v", table.Design, shown)
		}
		want := common(table, shown...)
		if len(ringed) != len(want) || slices.ContainsFunc(want, func(s int) bool { return ringed[s] != 2*len(shown) }) {
			t.Errorf("%s: ringed %v, but the cards share %v", table.Design, ringed, want)
		}
	}
}

func TestTheRingRoundAWordLeavesItsNeighbours(t *testing.T) {
	deck := pictured(build(t, "dobble", 3), draw.RoundOutline(85))
	word := &draw.Drawing{Items: []draw.Item{draw.Filled(draw.Centred(50, 8).Path(), draw.Black)}}
	for _, spots := range deck.Spots {
		for i := range spots {
			spots[i].Drawing, spots[i].Transform, spots[i].Length = word, draw.Translate(spots[i].Centre), 51
		}
	}
	cards, _ := rules(t, deck)
	flat := 0
	for _, k := range marks(cards[0].Items, draw.Identity) {
		if k.Fill == nil && k.box().W() > 4*k.box().H() {
			flat++
		}
	}
	if flat != 2 {
		t.Errorf("%d rings have the word's shape, want 2", flat)
	}
}

func TestTheYoungestGetOnlyTheirGames(t *testing.T) {
	deck := pictured(build(t, "dobble", 4), draw.RoundOutline(85))
	deck.Age = 3
	_, letters := rules(t, deck)
	for phrase, want := range map[string]bool{"Fortheyoungest": true, "Thesnake": true, "age3": true, "age6": false, "first": false} {
		if strings.Contains(letters, phrase) != want {
			t.Errorf("%q printed: %v, in %s", phrase, !want, letters)
		}
	}
}

func TestRulesCanBeReadOnAnyBackground(t *testing.T) {
	for _, hex := range []uint32{0x000000, 0x232a68, 0x777777, 0xcf2e3c, 0x00a000, 0xffc53d} {
		deck := pictured(build(t, "dobble", 3), draw.RoundOutline(85))
		deck.Card.Background = draw.RGB(hex)
		cards, _ := rules(t, deck)
		for _, k := range marks(slices.Concat(cards[0].Items, cards[1].Items), draw.Identity) {
			if _, _, ok := k.letter(); ok && math.Abs(k.Fill.(draw.Colour).Luma()-deck.Card.Background.Luma()) < 0.33 {
				t.Fatalf("%v on %06x", k.Fill, hex)
			}
		}
	}
}

func TestRulesRefuseCardsThatAreTooSmall(t *testing.T) {
	wideMargin := pictured(build(t, "dobble", 3), draw.HexOutline(60, 3))
	wideMargin.Card.Margin = 29
	for _, deck := range []extras.Deck{pictured(build(t, "dobble", 3), draw.RoundOutline(25)), wideMargin} {
		if _, err := extras.Rules(deck); err == nil || !strings.Contains(err.Error(), "size") {
			t.Errorf("error %v", err)
		}
	}
}

func BenchmarkRules(b *testing.B) {
	deck := pictured(build(b, "dobble", 8), draw.RoundOutline(85))
	for b.Loop() {
		if _, err := extras.Rules(deck); err != nil {
			b.Fatal(err)
		}
	}
}

func TestExamplesInBlackHaveNoVeil(t *testing.T) {
	for _, table := range []*design.Deck{build(t, "dobble", 4), design.HoffmanSingleton()} {
		deck := pictured(table, draw.RoundOutline(85))
		deck.Look.Ink = ink.Outline
		cards, _ := rules(t, deck)
		for i, card := range cards {
			for _, k := range marks(card.Items, draw.Identity) {
				if fill, ok := k.Fill.(draw.Colour); ok && fill.A < 255 {
					t.Fatalf("%s: card %d has a veil, under which black prints grey", table.Design, i+1)
				}
			}
		}
	}
}

func TestCyclesAreExplainedOnlyWhereAGameNeedsThem(t *testing.T) {
	for perSheet, want := range map[int]bool{12: false, 20: true} {
		deck := drawn(t, design.Petersen(), draw.RectOutline(63, 63, 3))
		deck.PerSheet = perSheet
		_, letters := rules(t, deck)
		if strings.Contains(letters, "Acycleis") != want || strings.Contains(letters, "Firstcycle") != want || !strings.Contains(letters, "Collectchains") {
			t.Errorf("%d to a sheet: %s", perSheet, letters)
		}
	}
}
