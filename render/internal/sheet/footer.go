package sheet

import (
	"fmt"
	"sort"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/wording"
)

// The sizes of a footer's text.
const (
	usualPrint = 2.5 // 7 pt
	smallPrint = 1.6
)

var footerInk = draw.RGB(0x505050)

// A footerStyle is the title, the sheet's number and a ruler, on one line or one above the other.
type footerStyle struct {
	width   float64
	size    float64 // of the text
	ruler   int     // millimetres
	stacked bool
}

// cornerStyles shrink from first to last.
var cornerStyles = []footerStyle{
	{64, usualPrint, 50, true},
	{43, usualPrint, 30, true},
	{31, 2, 20, true},
	{19, smallPrint, 10, true},
}

// lineStyle is the style for a strip, with the longest ruler that leaves room for the words.
func lineStyle(width, size float64) (footerStyle, bool) {
	for _, ruler := range []int{50, 20, 10} {
		if width >= float64(ruler)+20*size {
			return footerStyle{width, size, ruler, false}, true
		}
	}
	return footerStyle{}, false
}

func (s footerStyle) line() float64 { return s.size * text.Leading }

func (s footerStyle) height() float64 {
	if s.stacked {
		return 2 * s.line()
	}
	return s.line()
}

func (s *footerSpot) draw(opts Options, sheet, sheets int) draw.Item {
	style := text.Style{Size: s.size, Colour: footerInk}
	baseline, space := text.Ascent*s.size, s.size
	bold := text.Style{Size: s.size, Colour: footerInk, Bold: true}
	whole := shorten(opts.Title, bold, 20*s.size)
	// A footer that is short of room drops its own words before the title's.
	number := opts.Texts.Set(opts.Texts.Get("footer.sheet", wording.Number("sheet", sheet), wording.Number("sheets", sheets)), style)
	caption := opts.Texts.Set(opts.Texts.Get("footer.ruler", wording.Number("length", s.ruler)), style)
	if s.stacked || s.width < float64(s.ruler)+caption.Box.W()+number.Box.W()+max(0, whole.Box.W())+3*space {
		number = text.Label(fmt.Sprintf("%d/%d", sheet, sheets), style)
		caption = text.Label(fmt.Sprintf("%d mm", s.ruler), style)
	}
	gauge := draw.Pt(s.width-float64(s.ruler)-lineWidth, baseline)
	captionAt := gauge.Sub(draw.Pt(caption.Box.W()+space/2, 0))
	titleRoom := captionAt.X - 2*space - number.Box.W()
	if s.stacked {
		gauge = draw.Pt(lineWidth, baseline+s.line())
		captionAt = gauge.Add(draw.Pt(float64(s.ruler)+space/2, 0))
		titleRoom = s.width - space - number.Box.W()
	}
	items := []draw.Item{ruler(gauge, s.ruler, text.CapHeight*s.size), caption.At(captionAt)}

	title, numberAt := shorten(opts.Title, bold, titleRoom), draw.Pt(0, baseline)
	if !title.Ink.Empty() {
		// Some scripts rise or hang beyond the line.
		fit := draw.Fit(title.Box.Union(title.Ink), draw.XYWH(0, 0, title.Box.W(), s.line()))
		items = append(items, draw.Group{Items: title.Items, Transform: fit})
		numberAt.X = title.Box.W() + space
	}
	return draw.Group{Items: append(items, number.At(numberAt)), Transform: s.toPage}
}

// ruler stands on its left end and has a tick at every millimetre.
func ruler(from draw.Point, length int, height float64) draw.Item {
	path := draw.Polyline(from, from.Add(draw.Pt(float64(length), 0)))
	for mm := range length + 1 {
		tick := 0.4
		if mm%10 == 0 {
			tick = 1
		} else if mm%5 == 0 {
			tick = 0.7
		}
		foot := from.Add(draw.Pt(float64(mm), 0))
		path = append(path, draw.Polyline(foot, foot.Sub(draw.Pt(0, tick*height)))...)
	}
	line := hairline(path, footerInk)
	line.Stroke.Cap = draw.RoundCap
	return line
}

// shorten sets a title on one line, with an ellipsis for what does not fit in width.
func shorten(title text.Phrase, style text.Style, width float64) text.Block {
	title = title.OnOneLine()
	if block := title.Set(style); block.Box.W() <= width {
		return block
	}
	letters := []rune(title.Words)
	start := func(n int) text.Block {
		title.Words = strings.TrimSpace(string(letters[:n])) + "…"
		return title.Set(style)
	}
	fitting := sort.Search(len(letters), func(n int) bool { return start(n+1).Box.W() > width })
	if fitting == 0 {
		return text.Block{}
	}
	return start(fitting)
}
