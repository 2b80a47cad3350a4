package graph

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A mark is a shape as it ends up on paper. The tests read cards and pages from their marks.
type mark struct {
	draw.Shape
	transform draw.Matrix
	glyph     *draw.Drawing // the letter that it belongs to, if any
}

func marksOf(items []draw.Item) []mark {
	var marks []mark
	var walk func([]draw.Item, draw.Matrix, *draw.Drawing)
	walk = func(items []draw.Item, m draw.Matrix, glyph *draw.Drawing) {
		for _, item := range items {
			switch item := item.(type) {
			case draw.Shape:
				marks = append(marks, mark{item, m, glyph})
			case draw.Group:
				walk(item.Items, item.Matrix().Then(m), glyph)
			case draw.Use:
				walk(item.Drawing.Items, item.Transform.Then(m), item.Drawing)
			}
		}
	}
	walk(items, draw.Identity, nil)
	return marks
}

func (m mark) bounds() draw.Rect { return m.Path.Transform(m.transform).Bounds() }

func (m mark) lineWidth() float64 { return m.Stroke.Width * m.transform.Stretch() }

func (m mark) isLoop() bool {
	return slices.IndexFunc(m.Path[1:], func(s draw.Segment) bool { return s.Op == draw.Move }) < 0 && m.Path[len(m.Path)-1].Op == draw.Close
}

// polylines flattens each subpath, with the given number of pieces to a curve.
func (m mark) polylines(pieces int) [][]draw.Point {
	var all [][]draw.Point
	for _, s := range m.Path.Transform(m.transform) {
		if s.Op == draw.Move {
			all = append(all, []draw.Point{s.To})
			continue
		}
		points := &all[len(all)-1]
		switch from := (*points)[len(*points)-1]; s.Op {
		case draw.Line:
			*points = append(*points, s.To)
		case draw.Close:
			*points = append(*points, (*points)[0])
		case draw.Cubic:
			for i := 1; i <= pieces; i++ {
				*points = append(*points, s.At(from, float64(i)/float64(pieces)))
			}
		}
	}
	return all
}

func (m mark) points() []draw.Point { return slices.Concat(m.polylines(6)...) }

// distanceTo is how near a polyline comes to p.
func distanceTo(p draw.Point, polyline []draw.Point) float64 {
	least := math.Inf(1)
	for i, b := range polyline[1:] {
		a := polyline[i]
		d := b.Sub(a)
		t := ((p.X-a.X)*d.X + (p.Y-a.Y)*d.Y) / max(d.X*d.X+d.Y*d.Y, 1e-18)
		least = min(least, p.Sub(a.Lerp(b, max(0, min(1, t)))).Len())
	}
	return least
}

func encloses(polygon []draw.Point, p draw.Point) bool {
	inside := false
	for i, b := range polygon {
		if a := polygon[(i+1)%len(polygon)]; a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

func checkLineWidths(t *testing.T, where string, marks []mark) {
	t.Helper()
	for _, m := range marks {
		if m.Stroke.Visible() && m.glyph == nil && m.lineWidth() < 0.2*draw.PrinterPoint.MM() {
			t.Fatalf("%s has a line of %.3f mm, which is under 0.2 pt", where, m.lineWidth())
		}
	}
}

// letterForms knows the bold letters of card names by their outlines.
var letterForms = sync.OnceValue(func() map[draw.Rect]rune {
	forms := map[draw.Rect]rune{}
	for _, letter := range "0123456789FG" {
		forms[marksOf(text.Label(string(letter), text.Style{Size: 1, Bold: true}).Items)[0].Path.Bounds()] = letter
	}
	return forms
})

func readName(letters []mark) string {
	var name []rune
	for _, m := range letters {
		name = append(name, letterForms()[m.Path.Bounds()])
	}
	return string(name)
}
