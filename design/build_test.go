package design_test

import (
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
