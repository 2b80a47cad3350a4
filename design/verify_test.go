package design_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

func TestVerifyCatchesAnyOneSymbolChanged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, d := range []*design.Deck{
		build(t, "dobble", 3), build(t, "dobble", 8), build(t, "mobee", 7), build(t, "mobee", 12), build(t, "twin", 4),
		design.Petersen(), design.HoffmanSingleton(), design.HoffmanSingletonWithAddOn(),
	} {
		for _, c := range d.Cards {
			for i, old := range c.Symbols {
				c.Symbols[i] = (old + 1 + random.IntN(len(d.Symbols)-1)) % len(d.Symbols)
				if _, broken := errors.AsType[*design.RuleError](d.Verify()); !broken {
					t.Errorf("%s: card %s passes with symbol %d for %d", d.Design, c.Name, c.Symbols[i], old)
				}
				c.Symbols[i] = old
			}
		}
	}
}

func TestVerifyCountsAsAPlainLoopDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		d := &design.Deck{Rule: design.Rule{Cards: 2 + random.IntN(3), Shared: 1 + random.IntN(2)}, Symbols: make([]string, 7)}
		for range 4 + random.IntN(6) {
			d.Cards = append(d.Cards, design.Card{Symbols: random.Perm(7)[:random.IntN(8)]})
		}
		wrong := 0
		for n, groups := range shares(d, d.Rule.Cards) {
			if n != d.Rule.Shared {
				wrong += groups
			}
		}
		err := d.Verify()
		if broken, ok := errors.AsType[*design.RuleError](err); ok != (wrong > 0) || ok && broken.Wrong != wrong {
			t.Fatalf("%+v: got %v, want %d wrong", d, err, wrong)
		}
	}
}

func TestVerifyRefusesWhatItCannotJudge(t *testing.T) {
	pairs := design.Rule{Cards: 2, Shared: 1}
	for want, d := range map[string]*design.Deck{
		"out of range":        {},
		"too few":             {Rule: pairs, Cards: make([]design.Card, 1)},
		"card 2 has symbol 3": {Rule: pairs, Symbols: []string{"a"}, Cards: []design.Card{{}, {Symbols: []int{3}}}},
		"too many to check":   {Rule: design.Rule{Cards: 6, Shared: 1}, Cards: make([]design.Card, 1000)},
	} {
		if err := d.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRuleIsInferredDespiteAMistake(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, d := range append(sampleDecks(t), build(t, "twin", 4), build(t, "mobee", 6), design.HoffmanSingleton()) {
		for range 20 {
			cards := named(d)
			card := cards[random.IntN(len(cards))]
			card[random.IntN(len(card))] = d.Symbols[random.IntN(len(d.Symbols))]
			random.Shuffle(len(cards), reflect.Swapper(cards))
			for _, card := range cards {
				random.Shuffle(len(card), reflect.Swapper(card))
			}
			if got := read(t, plain(cards, " ")); got.Rule != d.Rule || !reflect.DeepEqual(named(got), cards) {
				t.Errorf("%s: got rule %s and notes %q for\n%s", d.Design, got.Rule.Code(), got.Notes, plain(cards, " "))
			}
		}
	}
}

func TestPairRuleIsInferredWhereTriplesKeepNone(t *testing.T) {
	// The planes of PG(3,2): two share three points, and three share one or three.
	cards := make([][]string, 15)
	for shift := range cards {
		for _, point := range []int{0, 1, 2, 4, 5, 8, 10} {
			cards[shift] = append(cards[shift], word((point+shift)%15))
		}
		slices.Sort(cards[shift])
	}
	if d := read(t, plain(cards, " ")); d.Rule.Code() != "2:3" || d.Verify() != nil {
		t.Errorf("got %s, %v", d.Rule.Code(), d.Verify())
	}
}

func TestParseRule(t *testing.T) {
	for text, want := range map[string]string{"3:1": "3:1", " 2 : 2 ": "2:2", "Graph": "graph", "3": "", "1:1": "", "7:1": "", "2:0": "", "a:b": ""} {
		if rule, err := design.ParseRule(text); (err != nil) != (want == "") || err == nil && rule.Code() != want {
			t.Errorf("%q: got %v, %v", text, rule, err)
		}
	}
}
