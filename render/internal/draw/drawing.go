// Package draw defines the display list that every picture is turned into and
// every file format is written from, with the lengths and geometry it needs.
//
// A display list is never changed once built, so its parts are shared freely.
package draw

import (
	"image"
	"math"
	"slices"
)

// A Drawing is a display list that can be placed many times. Writers store
// each *Drawing once, however often it is used.
type Drawing struct {
	Items []Item
	// Apart says that no item covers another, which spares a writer the search for hidden pixels.
	Apart bool
}

// An Item is a Shape, a Picture, a Use or a Group. Later items cover earlier ones.
type Item interface {
	// bounds holds all that the item paints, under m.
	bounds(m Matrix) Rect
}

// A Shape is a path, filled first and then stroked.
type Shape struct {
	Path    Path
	Fill    Paint
	EvenOdd bool
	Stroke  Stroke
}

// A Picture is a bitmap stretched over a rectangle. Writers store each *Bitmap once.
type Picture struct {
	Bitmap *Bitmap
	Rect   Rect
}

// A Bitmap holds sRGB pixels whose bounds start at (0, 0).
type Bitmap struct {
	Pixels *image.NRGBA
}

// A Use places a Drawing.
type Use struct {
	Drawing   *Drawing
	Transform Matrix
}

// A Group paints its items together, then clips, masks and fades the result.
// Clip and Mask are in the same coordinates as Items.
type Group struct {
	Items        []Item
	Transform    Matrix // the zero Matrix means Identity
	Clip         *Clip
	Mask         *Mask
	Transparency float64 // 0 is opaque, 1 invisible
}

// A Clip hides what lies outside its path.
type Clip struct {
	Path    Path
	EvenOdd bool
}

// A Mask shows a group where its own items, painted over black, are light.
type Mask struct {
	Items []Item
}

// A Page is a sheet to be written, in millimetres from its top left corner.
type Page struct {
	Width, Height Length
	Items         []Item
	// Trim is the finished card on a page that holds one card with its bleed.
	// It is empty on a sheet.
	Trim Rect
	// Bleed is Trim with its bleed, where crop marks make the page larger than that.
	Bleed Rect
	// A machine cuts round the closed paths of Cuts, and scores along Folds. Neither is painted.
	Cuts  []Path
	Folds Path
}

// CutBounds is the smallest rectangle around the cuts.
func (p Page) CutBounds() Rect { return slices.Concat(p.Cuts...).Bounds() }

// Filled is a path painted inside.
func Filled(path Path, paint Paint) Shape { return Shape{Path: path, Fill: paint} }

// Stroked is a path drawn as a line with round ends and corners.
func Stroked(path Path, paint Paint, width float64) Shape {
	return Shape{Path: path, Stroke: Stroke{Paint: paint, Width: width, Cap: RoundCap, Join: RoundJoin}}
}

// Matrix is the transform in force.
func (g Group) Matrix() Matrix {
	if g.Transform == (Matrix{}) {
		return Identity
	}
	return g.Transform
}

// Bounds holds all that the items paint under m. Strokes, clips and masks may
// leave it larger than need be.
func Bounds(items []Item, m Matrix) Rect {
	bounds := Nowhere
	for _, item := range items {
		bounds = bounds.Union(item.bounds(m))
	}
	return bounds
}

func (s Shape) bounds(m Matrix) Rect {
	if s.Fill == nil && !s.Stroke.Visible() {
		return Nowhere
	}
	bounds := s.Path.Transform(m).Bounds()
	if !s.Stroke.Visible() {
		return bounds
	}
	reach := 1.0
	if s.Stroke.Cap == SquareCap {
		reach = math.Sqrt2
	}
	if s.Stroke.Join == MiterJoin {
		reach = max(reach, s.Stroke.Miter())
	}
	return bounds.Grow(reach * s.Stroke.Width / 2 * m.Stretch())
}

func (p Picture) bounds(m Matrix) Rect { return m.ApplyRect(p.Rect) }

func (u Use) bounds(m Matrix) Rect { return Bounds(u.Drawing.Items, u.Transform.Then(m)) }

func (g Group) bounds(m Matrix) Rect {
	m = g.Matrix().Then(m)
	bounds := Bounds(g.Items, m)
	if g.Clip != nil {
		bounds = bounds.Intersect(g.Clip.Path.Transform(m).Bounds())
	}
	if g.Mask != nil {
		bounds = bounds.Intersect(Bounds(g.Mask.Items, m))
	}
	return bounds
}

// EachPicture calls visit for every placement of a picture, with the transform
// from the picture's coordinates.
func EachPicture(items []Item, m Matrix, visit func(Picture, Matrix)) {
	for _, item := range items {
		switch item := item.(type) {
		case Picture:
			visit(item, m)
		case Use:
			EachPicture(item.Drawing.Items, item.Transform.Then(m), visit)
		case Group:
			inner := item.Matrix().Then(m)
			EachPicture(item.Items, inner, visit)
			if item.Mask != nil {
				EachPicture(item.Mask.Items, inner, visit)
			}
		}
	}
}

// Size is the length of the picture's sides under m.
func (p Picture) Size(m Matrix) (width, height float64) {
	return p.Rect.W() * math.Hypot(m.A, m.B), p.Rect.H() * math.Hypot(m.C, m.D)
}
