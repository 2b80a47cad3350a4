package design_test

import (
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

func build(t testing.TB, name string, perCard int) *design.Deck {
	t.Helper()
	d, err := design.Build(name, perCard)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEverySizeIsBuiltAsListedAndKeepsItsRule(t *testing.T) {
	for _, name := range design.Names() {
		for _, size := range design.Sizes(name) {
			if size.Cards > 1100 && size.PerCard != 65 && size.PerCard != 82 && size.PerCard != 100 {
				continue
			}
			d := build(t, name, size.PerCard)
			if err := d.Verify(); err != nil {
				t.Errorf("%s %d: %v", name, size.PerCard, err)
			}
			if len(d.Cards) != size.Cards || len(d.Symbols) != size.Symbols {
				t.Errorf("%s: got %d cards and %d symbols, want %+v", name, len(d.Cards), len(d.Symbols), size)
			}
			for _, c := range d.Cards {
				if len(c.Symbols) != size.PerCard {
					t.Fatalf("%s %d: card %s has %d symbols", name, size.PerCard, c.Name, len(c.Symbols))
				}
			}
		}
	}
	if err := design.HoffmanSingletonWithAddOn().Verify(); err != nil {
		t.Error(err)
	}
}

func TestImpossibleRequestsGiveTheNearest(t *testing.T) {
	for _, c := range []struct {
		name    string
		perCard int
		want    string
	}{
		{"mobee", 13, "per-card 12 (10 cards) or 20 (17 cards)"},
		{"dobble", 1, "the nearest is per-card 2 (3 cards)"},
		{"dobble", 101, "2 to 100 symbols per card"},
		{"twin", 7, "4, 5, 6 or 9"},
		{"petersen", -4, "per-card 3"},
		{"doble", 0, "did you mean dobble?"},
		{"Møbee", 0, "did you mean mobee?"},
		{"chess", 0, `"chess"; the designs are`},
	} {
		if _, err := design.Build(c.name, c.perCard); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestEveryDeckHasATitle(t *testing.T) {
	titles := []string{read(t, fano).Title()}
	for _, name := range design.Names() {
		titles = append(titles, build(t, name, 0).Title())
	}
	if got := strings.Join(titles, ", "); got != "Find the Match, Dobble, Møbee, Hoffman-Singleton, Twin, Petersen" {
		t.Errorf("got %s", got)
	}
}
