package icontest

import (
	"testing"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/ink"
)

func TestNoTwoIconsLookAlikeAsLineArt(t *testing.T) {
	icons, printer := assets.Icons(), ink.NewPrinter(ink.Outline)
	looks := make([]*look, len(icons))
	var highest float64
	var closest [2]string
	for i, icon := range icons {
		looks[i] = lookOf(printer.Symbol(&draw.Drawing{Items: read(t, icon)}).Items, draw.Identity)
		for j, other := range icons[:i] {
			if score := likeness(looks[i], looks[j]); !(score <= highest) {
				highest, closest = score, [2]string{other.Name, icon.Name}
			}
		}
	}
	t.Logf("closest pair: %v, likeness %.2f", closest, highest)
	if !(highest < nearDuplicate) {
		t.Errorf("%s looks like %s", closest[0], closest[1])
	}
}
