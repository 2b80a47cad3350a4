package press_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/press"
)

// mixedJob chooses a deck for so many words, which are named w0, w1 and so on.
// Settings are written name=value.
func mixedJob(t *testing.T, words int, table string, settings ...string) *press.Job {
	t.Helper()
	var list strings.Builder
	values := press.Values{}
	for i := range words {
		fmt.Fprintf(&list, "w%d\n", i)
		values["symbols"] = []string{"words.txt"}
	}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = []string{value}
	}
	files := fstest.MapFS{"words.txt": {Data: []byte(list.String())}, "table.txt": {Data: []byte(table)}}
	j, err := press.New(press.Env{Files: files}, press.Settings{Values: values})
	if err == nil {
		err = j.Choose(t.Context()) // which proves the rule
	}
	if err != nil {
		t.Fatal(err)
	}
	return j
}

// mostOnACard counts, on the card that has most of them, the symbols from one index to just before another.
func mostOnACard(deck *design.Deck, from, to int) (most int) {
	for _, card := range deck.Cards {
		most = max(most, len(slices.DeleteFunc(slices.Clone(card.Symbols), func(s int) bool { return s < from || s >= to })))
	}
	return most
}

// mostShown counts how often the commonest symbol of some cards occurs.
func mostShown(cards []design.Card) (most int) {
	shown := make(map[int]int)
	for _, card := range cards {
		for _, s := range card.Symbols {
			shown[s]++
			most = max(most, shown[s])
		}
	}
	return most
}

func cardsOf(deck *design.Deck) (cards []string) {
	for _, card := range deck.Cards {
		var names []string
		for _, s := range card.Symbols {
			names = append(names, deck.Symbols[s])
		}
		slices.Sort(names)
		cards = append(cards, strings.Join(names, " "))
	}
	return cards
}

func TestMixSpreadsFillingNeighboursAndCards(t *testing.T) {
	for _, c := range []struct {
		settings                      string
		words, filling, ofFive, ofSix int // the most filling, and of five neighbours, on a card; of six cards with one symbol
	}{
		{"design=dobble cards=57", 43, 4, 2, 3},
		{"design=dobble", 57, 0, 2, 3},
		{"design=dobble cards=55", 50, 2, 2, 3},
		{"design=dobble cards=31", 25, 2, 3, 3},
		{"design=dobble", 9, 2, 3, 3},
		{"design=twin per-card=9 cards=37", 30, 3, 3, 4},
		{"design=mobee per-card=12", 20, 5, 3, 4},
		{"design=hoffman-singleton", 150, 2, 2, 2},
	} {
		deck := mixedJob(t, c.words, "", append(strings.Fields(c.settings), "mix=true")...).Deck
		if most := mostOnACard(deck, c.words, len(deck.Symbols)); most > c.filling {
			t.Errorf("%v: a card has %d symbols of the filling", c, most)
		}
		for first := range c.words {
			if name := fmt.Sprint("w", first); deck.Symbols[first] != name {
				t.Fatalf("%v: %s has the place of %s in the legend", c, deck.Symbols[first], name)
			}
			if most := mostOnACard(deck, first, first+5); most > c.ofFive {
				t.Errorf("%v: a card has %d of the five symbols from w%d on", c, most, first)
			}
		}
		for sheet := range slices.Chunk(deck.Cards, 6) {
			if most := mostShown(sheet); most > c.ofSix {
				t.Errorf("%v: a sheet shows a symbol %d times", c, most)
			}
		}
	}
}

func TestMixGivesPlacesThatMatchNothingToTheFilling(t *testing.T) {
	deck := mixedJob(t, 31, "", "per-card=7", "mix=true").Deck
	if most := mostOnACard(deck, 0, 31); most != 6 || mostOnACard(deck, 31, len(deck.Symbols)) != 1 {
		t.Errorf("the padding is not the filling's: %v", cardsOf(deck))
	}
}

// People reprint lost cards, so a mixed deck must stay as it is on every machine and in every release.
func TestMixedDeckStaysTheSame(t *testing.T) {
	want, err := os.ReadFile("testdata/mixed.txt")
	if err != nil {
		t.Fatal(err)
	}
	got := cardsOf(mixedJob(t, 18, "", "fill=numbers", "mix=true", "seed=99", "paper=letter").Deck)
	if got := strings.Join(got, "\n") + "\n"; got != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("the cards are\n%s", got)
	}
}

func TestMixDealsATableAnewOnlyIfItNamesNoSymbols(t *testing.T) {
	var numbered strings.Builder
	for _, card := range mixedJob(t, 0, "", "per-card=4").Deck.Cards {
		fmt.Fprintln(&numbered, strings.Trim(fmt.Sprint(card.Symbols), "[]"))
	}
	if deck := mixedJob(t, 13, numbered.String(), "design=table.txt", "mix=true").Deck; mostOnACard(deck, 0, 4) > 2 {
		t.Errorf("the first four words are together: %v", cardsOf(deck))
	}

	named := cardsOf(mixedJob(t, 13, "").Deck)
	deck := mixedJob(t, 13, strings.Join(named, "\n"), "design=table.txt", "mix=true").Deck
	if got := cardsOf(deck); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(named))) || mostShown(deck.Cards[:4]) > 2 {
		t.Errorf("the table %q became %q", named, got)
	}
}
