package sheet

import "github.com/deckpress/deckpress/render/internal/draw"

// footerGap lies between the footer and the bleed of any card.
const footerGap = 0.8

// A footerSpot is a footer's place on the page.
type footerSpot struct {
	footerStyle
	toPage draw.Matrix // from the footer's top left corner
}

// bounds is Nowhere for no footer.
func (s *footerSpot) bounds() draw.Rect {
	if s == nil {
		return draw.Nowhere
	}
	return s.toPage.ApplyRect(draw.XYWH(0, 0, s.width, s.height()))
}

// An edge is a side of the printable area, seen as if it were the bottom.
type edge struct {
	length float64
	toPage draw.Matrix // from its left end, with the area above
}

// edges lists the bottom, the right, the left and the top, along which a footer stays upright.
func (o Options) edges(footerHeight float64) []edge {
	area := o.printable()
	return []edge{
		{area.W(), draw.Translate(draw.Pt(area.Min.X, area.Max.Y))},
		{area.H(), quarterLeft.Then(draw.Translate(area.Max))},
		{area.H(), quarterRight.Then(draw.Translate(area.Min))},
		{area.W(), draw.Translate(area.Min.Add(draw.Pt(0, footerHeight)))},
	}
}

func (e edge) spot(style footerStyle, along float64) *footerSpot {
	return &footerSpot{style, draw.Translate(draw.Pt(along, -style.height())).Then(e.toPage)}
}

// placeFooter moves the cards to their place on the page and puts the footer
// in what they leave: a strip, else a free corner, else a strip in small print.
func (l *layout) placeFooter() {
	if l.placeInStrip(usualPrint) {
		return
	}
	area, block := l.printable(), l.block()
	spare := draw.Pt(area.W()-block.W(), area.H()-block.H())
	for _, share := range []float64{0.5, 0} {
		l.move(area.Min.Add(spare.Mul(share)).Sub(l.block().Min))
		if l.footer = l.freeCorner(l.cards()); l.footer != nil {
			return
		}
	}
	if !l.placeInStrip(smallPrint) {
		l.move(area.Centre().Sub(l.block().Centre()))
	}
}

// placeInStrip tries for a footer along the bottom or the right, with the cards in the middle of the rest.
func (l *layout) placeInStrip(size float64) bool {
	const widest = 400
	block := l.block()
	for i, e := range l.edges(0)[:2] {
		style, ok := lineStyle(min(e.length, widest), size)
		rest, strip := l.printable(), style.height()+footerGap+max(0, l.overrun()-l.surround()).MM()
		rest.Max = rest.Max.Sub([]draw.Point{{Y: strip}, {X: strip}}[i])
		if ok && block.W() <= rest.W()+slack && block.H() <= rest.H()+slack {
			l.move(rest.Centre().Sub(block.Centre()))
			l.footer = e.spot(style, 0)
			return true
		}
	}
	return false
}

// freeCorner finds the largest footer that fits between the cards and an edge, or nil.
func (o Options) freeCorner(cards []draw.Outline) *footerSpot {
	const tries = 100
	clearance := max(o.surround(), o.overrun()).MM() + footerGap
	for _, style := range cornerStyles {
		for _, e := range o.edges(style.height()) {
			spare := e.length - style.width
			if spare < 0 || style.height() > min(o.printable().W(), o.printable().H()) {
				continue
			}
			strip := style
			strip.width = e.length
			var inTheWay []draw.Outline
			for _, i := range near(cards, e.spot(strip, 0).bounds(), clearance) {
				inTheWay = append(inTheWay, cards[i])
			}
			for try := range tries + 1 {
				spot := e.spot(style, spare*float64(try)/tries)
				if clearOf(inTheWay, spot.bounds(), clearance) {
					return spot
				}
			}
		}
	}
	return nil
}

func clearOf(cards []draw.Outline, r draw.Rect, clearance float64) bool {
	for _, i := range near(cards, r, clearance) {
		if between(cards[i], draw.Outline{Core: r.Corners()}).gap < clearance {
			return false
		}
	}
	return true
}
