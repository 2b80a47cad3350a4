package extras_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/text"
)

var (
	a4     = decor.Paper{Width: 210, Height: 297, Margin: 6.35}
	letter = decor.Paper{Width: 215.9, Height: 279.4, Margin: 15}
)

func shapes(size draw.Length) map[string]draw.Outline {
	return map[string]draw.Outline{
		"round": draw.RoundOutline(size), "square": draw.RectOutline(size, size, 0),
		"hex": draw.HexOutline(size, 3), "tall": draw.RectOutline(size, size*88/63, 3), "wide": draw.RectOutline(size*88/63, size, 3),
	}
}

func build(t testing.TB, name string, perCard int) *design.Deck {
	t.Helper()
	table, err := design.Build(name, perCard)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// A symbol of the fixtures is a disc with a fine edge. Its colour tells which symbol and face it is.
const symbolBlue = 7

func disc(symbol, which int) *draw.Drawing {
	fill := draw.Colour{R: uint8(symbol), G: uint8(symbol>>8 | which<<6), B: symbolBlue, A: 255}
	return &draw.Drawing{Items: []draw.Item{draw.Shape{Path: draw.Circle(draw.Pt(3, 3), 1), Fill: fill, Stroke: draw.Stroke{Paint: fill, Width: 0.03, Join: draw.RoundJoin}}}}
}

// pictured puts the symbols of each card in a ring.
func pictured(table *design.Deck, outline draw.Outline) extras.Deck {
	d := extras.Deck{Table: table, Title: text.Phrase{Words: table.Title()}, Card: decor.Card{Outline: outline, Margin: 3}}
	for i := range table.Symbols {
		d.Symbols = append(d.Symbols, decor.Symbol{Name: fmt.Sprint("thing ", i), Faces: []*draw.Drawing{disc(i, 0)}})
	}
	room := outline.Depth(draw.Point{}).MM()
	for _, card := range table.Cards {
		drawing, spots := &draw.Drawing{}, []decor.Spot(nil)
		radius := room * min(0.2, 1.5/float64(len(card.Symbols)))
		for i, symbol := range card.Symbols {
			at := draw.Polar(room*0.6, 2*math.Pi*float64(i)/float64(len(card.Symbols)))
			m := draw.Translate(draw.Pt(-3, -3)).Then(draw.Scale(radius, radius)).Then(draw.Translate(at))
			spots = append(spots, decor.Spot{Symbol: symbol, Drawing: d.Symbols[symbol].Faces[0], Transform: m, Centre: at, Length: draw.Length(2 * radius)})
			drawing.Items = append(drawing.Items, draw.Use{Drawing: spots[i].Drawing, Transform: m})
		}
		d.Faces, d.Spots = append(d.Faces, drawing), append(d.Spots, spots)
	}
	return d
}

func drawn(t testing.TB, table *design.Deck, outline draw.Outline) extras.Deck {
	t.Helper()
	d := extras.Deck{Table: table, Title: text.Phrase{Words: table.Title()}, Card: decor.Card{Outline: outline, Margin: 3, Background: draw.White}}
	for _, card := range table.Cards {
		drawing, err := graph.Face(card.Name, d.Card)
		if err != nil {
			t.Fatal(err)
		}
		d.Faces = append(d.Faces, drawing)
	}
	return d
}

// allButOne is a foreign table: each card lacks one symbol, so any k of n cards share n-k.
func allButOne(n, k int) *design.Deck {
	table := &design.Deck{Rule: design.Rule{Cards: k, Shared: n - k}, Symbols: make([]string, n), Cards: make([]design.Card, n)}
	for c := range n {
		table.Cards[c].Name = "a card with a long name"
		for s := range n {
			if s != c {
				table.Cards[c].Symbols = append(table.Cards[c].Symbols, s)
			}
		}
	}
	return table
}

func common(table *design.Deck, cards ...int) (symbols []int) {
	for _, s := range table.Cards[cards[0]].Symbols {
		if !slices.ContainsFunc(cards, func(c int) bool { return !slices.Contains(table.Cards[c].Symbols, s) }) {
			symbols = append(symbols, s)
		}
	}
	slices.Sort(symbols)
	return symbols
}

// A mark is a shape as it lies on the paper.
type mark struct {
	draw.Shape
	m draw.Matrix
}

func marks(items []draw.Item, m draw.Matrix) (all []mark) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			all = append(all, mark{item, m})
		case draw.Use:
			all = append(all, marks(item.Drawing.Items, item.Transform.Then(m))...)
		case draw.Group:
			all = append(all, marks(item.Items, item.Matrix().Then(m))...)
		}
	}
	return all
}

func (k mark) box() draw.Rect { return k.m.ApplyRect(k.Path.Bounds()) }

func (k mark) symbol() (symbol, which int, ok bool) {
	c, ok := k.Fill.(draw.Colour)
	return int(c.R) | int(c.G&63)<<8, int(c.G >> 6), ok && c.B == symbolBlue
}

// letters finds a character by its outline, which every setting of it shares.
var letters = func() map[*draw.Segment]rune {
	found := map[*draw.Segment]rune{}
	for c := '!'; c <= '~'; c++ {
		for _, bold := range []bool{false, true} {
			found[&marks(text.Label(string(c), text.Style{Size: 1, Bold: bold}).Items, draw.Identity)[0].Path[0]] = c
		}
	}
	return found
}()

func (k mark) letter() (c rune, size float64, ok bool) {
	if len(k.Path) == 0 {
		return 0, 0, false
	}
	c, ok = letters[&k.Path[0]]
	return c, 1000 * k.m.Stretch(), ok
}

// A word is a run of letters without a gap.
type word struct {
	text string
	box  draw.Rect
}

func read(all []mark) (words []word) {
	var last mark
	for _, k := range all {
		c, size, ok := k.letter()
		if !ok {
			continue
		}
		if gap := k.box().Min.X - last.box().Max.X; words == nil || k.m.F != last.m.F || gap > 0.29*size || gap < -size {
			words = append(words, word{box: draw.Nowhere})
		}
		w := &words[len(words)-1]
		w.text, w.box, last = w.text+string(c), w.box.Union(k.box()), k
	}
	return words
}

// spelling is all the letters, without spaces.
func spelling(items []draw.Item) (s string) {
	for _, w := range read(marks(items, draw.Identity)) {
		s += w.text
	}
	return s
}

func checkLines(t testing.TB, all []mark) {
	t.Helper()
	for _, k := range all {
		if width := draw.Length(k.Stroke.Width * k.m.Stretch()); k.Stroke.Visible() && width < 0.2*draw.PrinterPoint {
			t.Fatalf("a line is %.3f pt wide", width/draw.PrinterPoint)
		}
	}
}

func checkPages(t testing.TB, pages []draw.Page, err error, paper decor.Paper) {
	t.Helper()
	if err != nil || len(pages) == 0 {
		t.Fatalf("%d pages, error %v", len(pages), err)
	}
	for i, page := range pages {
		if min(page.Width, page.Height) != paper.Width || max(page.Width, page.Height) != paper.Height {
			t.Fatalf("page %d is %v by %v", i+1, page.Width, page.Height)
		}
		printable := draw.XYWH(0, 0, page.Width.MM(), page.Height.MM()).Grow(-paper.Margin.MM())
		if ink := draw.Bounds(page.Items, draw.Identity); ink.Union(printable) != printable {
			t.Fatalf("page %d has ink over %v, outside %v", i+1, ink, printable)
		}
	}
}

func shallowest(outline draw.Outline, all []mark) draw.Length {
	least := draw.Length(math.Inf(1))
	for _, k := range all {
		for _, s := range k.Path {
			if s.Op != draw.Close {
				least = min(least, outline.Depth(k.m.Apply(s.To))-draw.Length(k.Stroke.Width*k.m.Stretch()/2))
			}
		}
	}
	return least
}
