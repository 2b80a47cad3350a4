package sheet

import (
	"fmt"
	"math"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A layout is the places on a sheet.
type layout struct {
	Options // with the paper turned as it is used
	outline draw.Outline
	slots   []draw.Matrix // from a card to the page, in reading order
	footer  *footerSpot   // nil where the sheet has no room for one
}

// foldGutter keeps cards off the crease, where the two halves do not lie flat.
const foldGutter = 2

// side is the part of the paper that belongs to the fronts.
func (o Options) side() draw.Rect {
	side := o.paper()
	if o.Duplex == Fold {
		side.Max.X /= 2
	}
	return side
}

// printable is where fronts, with their bleed, and the footer may lie.
func (o Options) printable() draw.Rect {
	area := o.paper().Grow(-o.PageMargin.MM())
	if o.Duplex == Fold {
		area.Max.X = o.side().Max.X - foldGutter
	}
	return area
}

// surround is the room that each card needs around its cut.
func (o Options) surround() draw.Length {
	if o.Cutter == Punch {
		return max(o.Bleed, punchRoom)
	}
	return o.Bleed
}

// room is where the cards themselves may lie.
func (o Options) room() draw.Rect { return o.printable().Grow(-o.surround().MM()) }

func (o Options) turned() Options {
	o.Width, o.Height = o.Height, o.Width
	return o
}

func layOut(deck Deck, opts Options) (layout, error) {
	arrangeOn := func(o Options) []draw.Matrix {
		return arrange(deck.Outline, o, o.room().W(), o.room().H(), len(deck.Faces))
	}
	l := layout{Options: opts, outline: deck.Outline, slots: arrangeOn(opts)}
	// A two-sided job keeps the paper as given and turns the cards, which holds
	// as many. Drivers turn landscape pages either way, and BackOffset would turn with them.
	if deck.Back == nil || opts.Duplex == Fold {
		other := arrangeOn(opts.turned())
		if len(other) > len(l.slots) || len(other) == len(l.slots) && upright(other) > upright(l.slots) {
			l.Options, l.slots = opts.turned(), other
		}
	}
	if len(l.slots) == 0 {
		return l, tooLarge(deck.Outline, opts)
	}
	l.placeFooter()
	return l, nil
}

func upright(slots []draw.Matrix) (count int) {
	for _, slot := range slots {
		if slot.A == 1 {
			count++
		}
	}
	return count
}

// cards gives the outlines of the cards in the slots.
func (l layout) cards() []draw.Outline {
	cards := make([]draw.Outline, len(l.slots))
	for i, slot := range l.slots {
		cards[i] = l.outline.Transform(slot)
	}
	return cards
}

// block is the bounds of the cards with their surround.
func (l layout) block() draw.Rect {
	block := draw.Nowhere
	for _, card := range l.cards() {
		block = block.Union(card.Bounds())
	}
	return block.Grow(l.surround().MM())
}

func (l *layout) move(by draw.Point) {
	for i, slot := range l.slots {
		l.slots[i] = slot.Then(draw.Translate(by))
	}
}

// holds reports whether one card of the given size fits, whichever way the card and the paper lie.
func (o Options) holds(width, height float64) bool {
	rooms := []draw.Rect{o.room(), o.turned().room()}
	if room := o.room(); o.Cutter.isMachine() {
		rooms = []draw.Rect{draw.Centred(room.W()-2*cornerKeptClear, room.H()), draw.Centred(room.W(), room.H()-2*cornerKeptClear)}
	}
	for _, room := range rooms {
		if min(width, height) <= min(room.W(), room.H())+slack && max(width, height) <= max(room.W(), room.H())+slack {
			return true
		}
	}
	return false
}

// namedPapers rise in area, but for tabloid: it is about as large as A3 and less common.
var namedPapers = []struct {
	name          string
	width, height draw.Length
}{{"a5", 148, 210}, {"letter", 215.9, 279.4}, {"a4", 210, 297}, {"legal", 215.9, 355.6}, {"a3", 297, 420}, {"tabloid", 279.4, 431.8}}

func tooLarge(outline draw.Outline, opts Options) error {
	card := outline.Bounds()
	around := fmt.Sprintf("a page margin of %v", opts.PageMargin)
	if opts.Cutter.isMachine() {
		around = "room for the machine's marks"
	}
	if opts.Bleed > 0 {
		around += fmt.Sprintf(" and a bleed of %v", opts.Bleed)
	}
	if opts.Duplex == Fold {
		around += ", folded in half"
	}
	cure := message.Errorf("{paper} %s", smallestPaper(card, opts))
	if size := largestSize(outline, opts); size != "" {
		cure = message.Errorf("{size} %s or less, or %v", size, cure)
	} else if opts.PageMargin > 0 && !opts.Cutter.isMachine() {
		cure = message.Errorf("a smaller {page-margin}, or %v", cure)
	}
	return message.Errorf("a card of %s does not fit on paper of %s with %s; use %v",
		sizeName(card.W(), card.H()), sizeName(opts.Width.MM(), opts.Height.MM()), around, cure)
}

// sizeName is a size as the options size and paper read it.
func sizeName(width, height float64) string {
	return fmt.Sprintf("%gx%gmm", math.Round(width*10)/10, math.Round(height*10)/10)
}

// largestSize is the size, in whole millimetres, of the largest such card that fits, if any does.
func largestSize(outline draw.Outline, opts Options) string {
	const smallestCard = 10
	card := outline.Bounds()
	size := card.W()
	if isHexagon(outline) {
		size = min(size, card.H())
	}
	for width := math.Floor(size + slack); width >= smallestCard; width-- {
		height, name := width, fmt.Sprintf("%gmm", width)
		if isHexagon(outline) {
			height = draw.HexOutline(draw.Length(width), outline.Radius).Bounds().H()
		} else if math.Abs(card.W()-card.H()) > slack {
			height = math.Floor(width*card.H()/card.W() + slack)
			name = sizeName(width, height)
		}
		if height >= smallestCard && opts.holds(width, height) {
			return name
		}
	}
	return ""
}

func smallestPaper(card draw.Rect, opts Options) string {
	for _, paper := range namedPapers {
		if opts.Width, opts.Height = paper.width, paper.height; opts.holds(card.W(), card.H()) {
			return paper.name
		}
	}
	need := card.Grow((opts.surround() + opts.PageMargin).MM())
	width := need.W()
	if opts.Cutter.isMachine() {
		width += 2 * cornerKeptClear
	}
	if opts.Duplex == Fold {
		width = 2 * (width - opts.PageMargin.MM() + foldGutter)
	}
	return sizeName(math.Ceil(width), math.Ceil(need.H()))
}
