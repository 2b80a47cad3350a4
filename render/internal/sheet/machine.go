package sheet

import (
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A machine finds the cards by marks in the corners of the sheet, and cuts only within a border.
const (
	SilhouetteBorder draw.Length = 10
	cricutBorder     draw.Length = 13.65 // leaves 7.43 × 9.93 in of Letter, and 7.19 × 10.62 in of A4
	cornerKeptClear              = 20.0
)

func (c Cutter) isMachine() bool { return c == Silhouette || c == Cricut }

// forMachine makes the machine's border the page margin.
func (o Options) forMachine() Options {
	if o.Cutter == Silhouette {
		o.PageMargin = SilhouetteBorder
	} else {
		o.PageMargin, o.Outlines, o.Marks = max(o.PageMargin, cricutBorder), false, false
	}
	return o
}

// machineSheets centres the cards of every sheet on it, those of the last too,
// so that cuts which are centred on the page land on them.
func machineSheets(deck Deck, asked Options) ([]layout, error) {
	opts := asked.forMachine()
	var sheets []layout
	l := layout{Options: opts, outline: deck.Outline}
	for left := len(deck.Faces); left > 0; left -= len(l.slots) {
		if l.slots == nil || left < len(l.slots) {
			l = l.clearOfCorners(left)
		}
		if len(l.slots) == 0 {
			return nil, tooLarge(deck.Outline, opts)
		}
		l.footer = opts.footerInBorder(asked.PageMargin)
		sheets = append(sheets, l)
	}
	return sheets, nil
}

// clearOfCorners fills ever smaller rectangles, and keeps the most cards, up to wanted, that leave the corners free.
func (l layout) clearOfCorners(wanted int) layout {
	const step = cornerKeptClear / 8
	area, room := l.printable(), l.room()
	blocked := func(slot draw.Matrix) bool {
		card := []draw.Outline{l.outline.Transform(slot)}
		return slices.ContainsFunc(area.Corners(), func(corner draw.Point) bool {
			return !clearOf(card, draw.Around(corner, 2*cornerKeptClear, 2*cornerKeptClear), l.Bleed.MM()-slack)
		})
	}
	centre := func(l *layout) { l.move(area.Centre().Sub(l.block().Centre())) }
	best := l
	best.slots = nil
	for x := 0.0; x <= cornerKeptClear; x += step {
		for y := 0.0; y <= cornerKeptClear && len(best.slots) < wanted; y += step {
			if l.slots = arrange(l.outline, l.Options, room.W()-2*x, room.H()-2*y, wanted); len(l.slots) <= len(best.slots) {
				continue
			}
			centre(&l)
			l.slots = slices.DeleteFunc(l.slots, blocked)
			centre(&l)
			if len(l.slots) > len(best.slots) && !slices.ContainsFunc(l.slots, blocked) {
				best = l
			}
		}
	}
	return best
}

// footerInBorder puts a Silhouette's footer under the cards and away from the marks, if the printer reaches there.
func (o Options) footerInBorder(unprintable draw.Length) *footerSpot {
	const size, fromMarks = 2.2, cornerKeptClear + 10
	area := o.printable()
	style, ok := lineStyle(area.W()-2*fromMarks, size)
	if !ok || o.Cutter != Silhouette || footerGap+style.height() > (o.PageMargin-unprintable).MM() {
		return nil
	}
	return &footerSpot{style, draw.Translate(draw.Pt(area.Min.X+fromMarks, area.Max.Y+footerGap))}
}

// silhouetteMarks are a square at the top left, and an L at the two corners beside that.
func silhouetteMarks(page draw.Page) []draw.Item {
	const square, arm, width = 5, 20, 0.5
	area := draw.XYWH(0, 0, page.Width.MM(), page.Height.MM()).Grow(-SilhouetteBorder.MM())
	right, bottom := draw.Pt(area.Max.X, area.Min.Y), draw.Pt(area.Min.X, area.Max.Y)
	ells := append(draw.Polyline(right.Add(draw.Pt(-arm, 0)), right, right.Add(draw.Pt(0, arm))),
		draw.Polyline(bottom.Add(draw.Pt(arm, 0)), bottom, bottom.Add(draw.Pt(0, -arm)))...)
	return []draw.Item{
		draw.Filled(draw.XYWH(area.Min.X, area.Min.Y, square, square).Path(), draw.Black),
		draw.Shape{Path: ells, Stroke: draw.Stroke{Paint: draw.Black, Width: width}},
	}
}

// SilhouetteMargin keeps whatever lies within it clear of a Silhouette's marks.
const SilhouetteMargin = SilhouetteBorder + cornerKeptClear

// ForSilhouette puts a page's cuts, with all that it shows, in the middle of the paper as the cards lie on it, and adds the marks.
func ForSilhouette(page draw.Page, width, height draw.Length) draw.Page {
	place := draw.Translate(page.CutBounds().Centre().Mul(-1))
	if page.Width != width {
		place = place.Then(quarterLeft)
	}
	page.Width, page.Height = width, height
	page = moved(page, place.Then(draw.Translate(draw.Pt(width.MM()/2, height.MM()/2))))
	page.Items = append(page.Items, silhouetteMarks(page)...)
	return page
}

// cropped is no larger than its cuts, as a Cricut's software drops whatever is transparent around a picture.
func cropped(page draw.Page) draw.Page {
	bounds := page.CutBounds()
	page.Width, page.Height = draw.Length(bounds.W()), draw.Length(bounds.H())
	return moved(page, draw.Translate(bounds.Min.Mul(-1)))
}

func moved(page draw.Page, m draw.Matrix) draw.Page {
	page.Items, page.Folds = []draw.Item{draw.Group{Items: page.Items, Transform: m}}, page.Folds.Transform(m)
	page.Cuts = slices.Clone(page.Cuts)
	for i, cut := range page.Cuts {
		page.Cuts[i] = cut.Transform(m)
	}
	return page
}

// cricutBacks are cut out like the fronts, to be glued to them: the machine's software prints on one side only.
func (l layout) cricutBacks(deck Deck, first int) draw.Page {
	cutOut := &draw.Drawing{Items: []draw.Item{clipped(deck.Back, draw.Identity, l.outline.Path())}}
	backs := make([]*draw.Drawing, len(l.slots))
	for i := range backs {
		backs[i] = deck.marked(cutOut, first+i)
	}
	l.Background = draw.White
	return cropped(l.fronts(backs))
}
