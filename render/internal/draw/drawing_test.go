package draw

import (
	"math"
	"slices"
	"testing"
)

func TestBoundsOfItems(t *testing.T) {
	square := Filled(XYWH(0, 0, 10, 10).Path(), Black)
	for name, c := range map[string]struct {
		item Item
		want Rect
	}{
		"fill":      {square, XYWH(0, 0, 20, 20)},
		"stroke":    {Stroked(square.Path, Black, 2), XYWH(-2, -2, 24, 24)},
		"unpainted": {Shape{Path: square.Path}, Nowhere},
		"picture":   {Picture{Rect: XYWH(1, 2, 3, 4)}, XYWH(2, 4, 6, 8)},
		"use":       {Use{&Drawing{Items: []Item{square}}, Translate(Pt(1, 0))}, XYWH(2, 0, 20, 20)},
		"clipped":   {Group{Items: []Item{square}, Clip: &Clip{Path: XYWH(5, 5, 50, 1).Path()}}, XYWH(10, 10, 10, 2)},
		"masked":    {Group{Items: []Item{square}, Mask: &Mask{}}, Nowhere},
	} {
		if got := Bounds([]Item{c.item}, Scale(2, 2)); got != c.want {
			t.Errorf("%s: %v, not %v", name, got, c.want)
		}
	}
}

func TestEachPictureFindsEveryPlacement(t *testing.T) {
	symbol := &Drawing{Items: []Item{Picture{Rect: XYWH(0, 0, 4, 2)}}}
	var sizes []Point
	EachPicture([]Item{
		Use{symbol, Scale(2, 3).Then(Rotate(1))},
		Group{Items: symbol.Items, Transform: Scale(5, 5), Mask: &Mask{[]Item{Use{symbol, Scale(2, 1)}}}},
	}, Identity, func(p Picture, m Matrix) {
		width, height := p.Size(m)
		sizes = append(sizes, Pt(math.Round(width), math.Round(height)))
	})
	if want := []Point{{8, 6}, {20, 10}, {40, 10}}; !slices.Equal(sizes, want) {
		t.Errorf("%v, not %v", sizes, want)
	}
}

func TestColours(t *testing.T) {
	if got := RGB(0x0a80ff).Mix(White, 0.5).Hex(); got != "#85c0ff" {
		t.Errorf("half way to white is %s", got)
	}
	if !near(White.Luma(), 1, 1e-9) || RGB(0x00ff00).Luma() <= RGB(0xff0000).Luma() || RGB(0xff0000).Luma() <= RGB(0x0000ff).Luma() {
		t.Error("white, green, red and blue do not print ever darker")
	}
}
