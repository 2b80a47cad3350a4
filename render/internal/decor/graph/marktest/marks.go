// Package marktest lets tests read cards and pages from the shapes on them.
package marktest

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Mark is a shape as it ends up on paper.
type Mark struct {
	draw.Shape
	Transform draw.Matrix
	Glyph     *draw.Drawing // the letter that it belongs to, if any
}

// MarksOf lists the marks in the order of painting.
func MarksOf(items []draw.Item) []Mark {
	var marks []Mark
	var walk func([]draw.Item, draw.Matrix, *draw.Drawing)
	walk = func(items []draw.Item, m draw.Matrix, glyph *draw.Drawing) {
		for _, item := range items {
			switch item := item.(type) {
			case draw.Shape:
				marks = append(marks, Mark{item, m, glyph})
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

// Bounds encloses the path, without the width of its line.
func (m Mark) Bounds() draw.Rect { return m.Path.Transform(m.Transform).Bounds() }

// LineWidth is in millimetres.
func (m Mark) LineWidth() float64 { return m.Stroke.Width * m.Transform.Stretch() }

// IsLoop reports whether the path is a single closed one.
func (m Mark) IsLoop() bool {
	return slices.IndexFunc(m.Path[1:], func(s draw.Segment) bool { return s.Op == draw.Move }) < 0 && m.Path[len(m.Path)-1].Op == draw.Close
}

// Polylines flattens each subpath. A closed one ends at its first point.
func (m Mark) Polylines() (all [][]draw.Point) {
	raster.Flatten(m.Path.Transform(m.Transform), 0.002, func(points []draw.Point, closed bool) {
		if closed {
			points = append(points, points[0])
		}
		all = append(all, points)
	})
	return all
}

// DistanceTo is how near a polyline comes to p.
func DistanceTo(p draw.Point, polyline []draw.Point) float64 {
	least := math.Inf(1)
	for i, b := range polyline[1:] {
		a := polyline[i]
		d := b.Sub(a)
		t := ((p.X-a.X)*d.X + (p.Y-a.Y)*d.Y) / max(d.X*d.X+d.Y*d.Y, 1e-18)
		least = min(least, p.Sub(a.Lerp(b, max(0, min(1, t)))).Len())
	}
	return least
}

// CheckLineWidths fails if a line is too thin to print.
func CheckLineWidths(t *testing.T, where string, marks []Mark) {
	t.Helper()
	for _, m := range marks {
		if m.Stroke.Visible() && m.Glyph == nil && m.LineWidth() < 0.2*draw.PrinterPoint.MM() {
			t.Fatalf("%s has a line of %.3f mm, which is under 0.2 pt", where, m.LineWidth())
		}
	}
}

// letterForms knows the bold letters of card names by their outlines.
var letterForms = sync.OnceValue(func() map[draw.Rect]rune {
	forms := map[draw.Rect]rune{}
	for _, letter := range "0123456789FG" {
		forms[MarksOf(text.Label(string(letter), text.Style{Size: 1, Bold: true}).Items)[0].Path.Bounds()] = letter
	}
	return forms
})

// ReadName reads the bold letters of a card's name.
func ReadName(letters []Mark) string {
	var name []rune
	for _, m := range letters {
		name = append(name, letterForms()[m.Path.Bounds()])
	}
	return string(name)
}
