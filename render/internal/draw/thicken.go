package draw

import (
	"math"
	"slices"
)

// thinnest is the finest line that print shops accept, with a little to spare for rounding.
const thinnest = 0.205 * PrinterPoint

// A Thickener widens the lines that are too thin to print, as in a miniature or a fine SVG.
// Drawings that need nothing stay shared, and the others are copied once for each step of size.
type Thickener map[scaledDrawing]*Drawing

type scaledDrawing struct {
	drawing *Drawing
	scale   float64
}

// Page gives the page with no line under 0.2 pt.
func (t Thickener) Page(page Page) Page {
	page.Items, _ = t.items(page.Items, 1)
	return page
}

func (t Thickener) drawing(d *Drawing, scale float64) *Drawing {
	key := scaledDrawing{d, math.Exp2(math.Floor(2*math.Log2(scale)) / 2)}
	if t[key] == nil {
		t[key] = d
		if items, changed := t.items(d.Items, key.scale); changed {
			t[key] = &Drawing{Items: items, Apart: d.Apart}
		}
	}
	return t[key]
}

// items returns a copy if it changes anything. The scale is to millimetres.
func (t Thickener) items(items []Item, scale float64) (result []Item, changed bool) {
	if !(scale > 0) {
		return items, false
	}
	result = items
	replace := func(i int, item Item) {
		if !changed {
			result, changed = slices.Clone(items), true
		}
		result[i] = item
	}
	for i, item := range items {
		switch item := item.(type) {
		case Shape:
			if least := thinnest.MM() / scale; item.Stroke.Visible() && item.Stroke.Width < least {
				item.Stroke.Width = least
				replace(i, item)
			}
		case Use:
			if d := t.drawing(item.Drawing, scale*meanScale(item.Transform)); d != item.Drawing {
				replace(i, Use{Drawing: d, Transform: item.Transform})
			}
		case Group:
			if inner, widened := t.items(item.Items, scale*meanScale(item.Matrix())); widened {
				item.Items = inner
				replace(i, item)
			}
		}
	}
	return result, changed
}

// meanScale is the factor by which m widens a line, on average over its directions. It is never NaN.
func meanScale(m Matrix) float64 {
	if det := math.Abs(m.A*m.D - m.B*m.C); det > 0 {
		return math.Sqrt(det)
	}
	return 0
}
