package raster

import (
	"context"
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// Coats estimates the work of painting the items at about the size of a symbol,
// without painting them. One coat is the work of covering their bounding square
// with a translucent colour. It stops counting once there are more than most.
func Coats(items []draw.Item, most float64) float64 {
	const side, mostEdges = 512, 2_000_000 // in one shape, which bounds the memory
	window := image.Rect(0, 0, side, side)
	p := newPainter(context.Background(), false)
	defer painters.Put(p)
	p.scan.most = mostEdges
	defer func() { p.scan.most = 0 }()
	w := &weigher{painter: p, window: window, most: most * side * side}
	w.items(items, draw.Fit(draw.Bounds(items, draw.Identity), draw.XYWH(0, 0, side, side)))
	return w.work / (side * side)
}

// What each thing takes, if a pixel of colour takes 1. The svg package's BenchmarkCoats shows how well they agree.
const (
	gradientPixel = 16
	picturePixel  = 8 // for each that is read
	layerPixel    = 3
	edgeCell      = 8   // for each pixel that an edge crosses
	strokeLine    = 1.5 // for each line of a row that a stroke's edge crosses, times the logarithm of their number
	perEdge       = 40
	perSegment    = 30
)

// A weigher follows a painter through the items, as far as the outlines.
type weigher struct {
	*painter
	window     image.Rectangle
	work, most float64
	segments   int
}

// items returns the pixels that painting them would touch.
func (w *weigher) items(items []draw.Item, m draw.Matrix) (touched image.Rectangle) {
	for _, item := range items {
		if w.work > w.most {
			break
		}
		switch item := item.(type) {
		case draw.Shape:
			touched = touched.Union(w.shape(item, m))
		case draw.Picture:
			whole := m.ApplyRect(item.Rect)
			shown := within(w.window, whole)
			read := pixelsIn(item.Bitmap.Pixels.Rect) * clamp(pixelsIn(shown)/(whole.W()*whole.H()), 0, 1)
			w.work, touched = w.work+picturePixel*(read+3*pixelsIn(shown)), touched.Union(shown)
		case draw.Use:
			touched = touched.Union(w.items(item.Drawing.Items, item.Transform.Then(m)))
		case draw.Group:
			touched = touched.Union(w.group(item, item.Matrix().Then(m)))
		}
	}
	return touched
}

func (w *weigher) group(g draw.Group, m draw.Matrix) image.Rectangle {
	if g.Clip == nil && g.Mask == nil && g.Transparency == 0 {
		return w.items(g.Items, m)
	}
	defer func(window image.Rectangle) { w.window = window }(w.window)
	if g.Clip != nil {
		w.window = w.shape(draw.Shape{Path: g.Clip.Path, Fill: draw.White}, m)
	}
	before := w.segments
	touched := w.items(g.Items, m)
	w.work += layerPixel*pixelsIn(touched) + perSegment*float64(w.segments-before) // each layer measures all within it
	if w.window = touched; g.Mask != nil {
		w.items(g.Mask.Items, m)
		w.work += layerPixel * pixelsIn(touched)
	}
	return touched
}

func (w *weigher) shape(s draw.Shape, m draw.Matrix) (touched image.Rectangle) {
	w.segments += len(s.Path)
	w.work += perSegment * float64(len(s.Path))
	if s.Fill != nil {
		w.outline(w.window, s.Path, m)
		touched, _ = w.edges()
		w.work += pixelWork(s.Fill) * pixelsIn(touched)
	}
	if s.Stroke.Visible() {
		w.scan.reset(w.window)
		w.pen.stroke(&w.scan, s.Path, s.Stroke, m)
		box, rows := w.edges()
		var inked float64
		for _, e := range w.scan.edges {
			inked += e.winding * (e.y1 - e.y0) * (e.x0 + e.x1) / 2
		}
		w.work += pixelWork(s.Stroke.Paint) * min(math.Abs(inked), pixelsIn(box))
		if s.Stroke.Width*m.Stretch() >= 0.5 { // at a higher resolution its edges are sorted for every line
			w.work += strokeLine * linesPerRow * rows * math.Log2(2+rows/float64(1+box.Dy()))
		}
		touched = touched.Union(box)
	}
	return touched
}

// edges counts the scanner's edges, and returns their bounds and the rows that they cross.
func (w *weigher) edges() (bounds image.Rectangle, rows float64) {
	if len(w.scan.edges) > w.scan.most {
		w.work = math.Inf(1)
	}
	for _, e := range w.scan.edges {
		bounds = bounds.Union(image.Rect(int(min(e.x0, e.x1)), int(e.y0), int(max(e.x0, e.x1))+1, int(e.y1)+1))
		rows += e.y1 - e.y0
		w.work += perEdge + edgeCell*(e.y1-e.y0+math.Abs(e.x1-e.x0))
	}
	return bounds.Add(w.window.Min), rows
}

func pixelWork(paint draw.Paint) float64 {
	if g, ok := paint.(*draw.Gradient); ok {
		return gradientPixel + float64(len(g.Stops))/16
	}
	return 1
}

func pixelsIn(r image.Rectangle) float64 { return float64(r.Dx()) * float64(r.Dy()) }
