package face

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// thinnest is the finest line that print shops accept, with a little to spare for rounding.
const thinnest = 0.205 * draw.PrinterPoint

// A thickener widens the lines that a miniature would make too thin to print.
// Drawings that need nothing stay shared, and the others are copied once for each step of size.
type thickener map[scaledDrawing]*draw.Drawing

type scaledDrawing struct {
	drawing *draw.Drawing
	scale   float64
}

func thickened(pages ...draw.Page) []draw.Page {
	t := thickener{}
	for i := range pages {
		pages[i].Items, _ = t.items(pages[i].Items, 1)
	}
	return pages
}

func (t thickener) drawing(d *draw.Drawing, scale float64) *draw.Drawing {
	key := scaledDrawing{d, math.Exp2(math.Floor(2*math.Log2(scale)) / 2)}
	if t[key] == nil {
		t[key] = d
		if items, changed := t.items(d.Items, key.scale); changed {
			t[key] = &draw.Drawing{Items: items}
		}
	}
	return t[key]
}

// items returns a copy if it changes anything. The scale is to millimetres.
func (t thickener) items(items []draw.Item, scale float64) (result []draw.Item, changed bool) {
	if !(scale > 0) {
		return items, false
	}
	result = items
	replace := func(i int, item draw.Item) {
		if !changed {
			result, changed = slices.Clone(items), true
		}
		result[i] = item
	}
	for i, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			if least := thinnest.MM() / scale; item.Stroke.Visible() && item.Stroke.Width < least {
				item.Stroke.Width = least
				replace(i, item)
			}
		case draw.Use:
			if d := t.drawing(item.Drawing, scale*meanScale(item.Transform)); d != item.Drawing {
				replace(i, draw.Use{Drawing: d, Transform: item.Transform})
			}
		case draw.Group:
			if inner, widened := t.items(item.Items, scale*meanScale(item.Matrix())); widened {
				item.Items = inner
				replace(i, item)
			}
		}
	}
	return result, changed
}

// meanScale is the factor by which m widens a line, on average over its directions. It is never NaN.
func meanScale(m draw.Matrix) float64 {
	if det := math.Abs(m.A*m.D - m.B*m.C); det > 0 {
		return math.Sqrt(det)
	}
	return 0
}
