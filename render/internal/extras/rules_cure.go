package extras

import (
	"fmt"
	"math"
	"sort"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

func (d Deck) holdsRules() bool {
	_, tooLong := newRuleCards(d).deal(d.rulebook().passages)
	return tooLong == nil
}

// noRoomFor names the user's own text where ours would fit, or else a size and
// a margin, each of which has been tried.
func (d Deck) noRoomFor(tooLong passage) error {
	plain := d
	plain.Texts = nil
	if err := d.Texts.TooLong(tooLong.keys()...); err != nil && plain.holdsRules() {
		return err
	}
	const mostGrowth = 512 // millimetres
	fit := func(outline draw.Outline, margin draw.Length) bool {
		d := d
		d.Card.Outline, d.Card.Margin = outline, margin
		return d.holdsRules()
	}
	cure := message.Errorf("leave rules out of {extras}")
	// The margins that fit come first.
	if fitting := sort.Search(int(d.Card.Margin), func(mm int) bool { return !fit(d.Card.Outline, draw.Length(mm+1)) }); fitting > 0 {
		cure = message.Errorf("use {margin} %v or less, or %v", draw.Length(fitting), cure)
	}
	growth := sort.Search(mostGrowth, func(mm int) bool {
		outline, _ := widened(d.Card.Outline, mm)
		return fit(outline, d.Card.Margin)
	})
	if _, size := widened(d.Card.Outline, growth); growth < mostGrowth {
		cure = message.Errorf("use {size} %s or more, or %v", size, cure)
	}
	_, size := widened(d.Card.Outline, 0)
	return message.Errorf("the rules do not fit on a card of %s with a margin of %v; %v", size, d.Card.Margin, cure)
}

// widened enlarges a card by whole millimetres, and gives its size as the option takes it.
func widened(card draw.Outline, by int) (draw.Outline, string) {
	bounds := card.Bounds()
	width, oblong := bounds.W(), math.Abs(bounds.W()-bounds.H()) > 1e-6
	if len(card.Core) == 6 {
		width, oblong = min(bounds.W(), bounds.H()), false
	}
	wider := math.Round(width*10) / 10
	if by > 0 {
		wider = math.Floor(wider) + float64(by)
	}
	k := wider / width
	larger := card.Transform(draw.Scale(k, k))
	larger.Radius *= draw.Length(k)
	if oblong {
		return larger, fmt.Sprintf("%gx%gmm", wider, math.Ceil(k*bounds.H()-1e-6))
	}
	return larger, fmt.Sprintf("%gmm", wider)
}
