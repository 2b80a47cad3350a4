package subject

import (
	"image"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// fewestPixels keeps a distant face from being enlarged to a blur: it gives 150 dpi at 6 cm.
const fewestPixels = 360

// headsIn adds hair, ears and some air to the tagged faces, which reach only from brow to chin.
func headsIn(p *bitmap.Picture, photo image.Rectangle) (heads []disc) {
	const reach, rise = 1.1, 0.1
	for _, face := range p.Faces {
		if r := draw.RectOf(face); face.Overlaps(photo) {
			side := max(r.W(), r.H())
			heads = append(heads, disc{r.Centre().Sub(draw.Pt(0, rise*side)), reach * side})
		}
	}
	return heads
}

func boundsOf(heads []disc) draw.Rect {
	bounds := draw.Nowhere
	for _, head := range heads {
		bounds = bounds.Union(draw.Around(head.centre, 2*head.radius, 2*head.radius))
	}
	return bounds
}

// around holds all the heads, as far within the photo as they allow.
func around(heads []disc, photo draw.Rect) disc {
	const slack = 0.08 // of the radius; it is taken from the air round a head
	centre, radius := boundsOf(heads).Centre(), 0.0
	for _, head := range heads {
		radius = max(radius, head.centre.Sub(centre).Len()+head.radius)
	}
	d := disc{centre, max(radius, min(fewestPixels, photo.W(), photo.H())/2)}
	inside := func(v, from, to float64) float64 {
		return min(max(v, min(from+d.radius, (from+to)/2)), max(to-d.radius, (from+to)/2))
	}
	move := draw.Pt(inside(centre.X, photo.Min.X, photo.Max.X), inside(centre.Y, photo.Min.Y, photo.Max.Y)).Sub(centre)
	if move.Len() > 0 {
		d.centre = centre.Add(move.Mul(min(1, (d.radius-radius+slack*heads[0].radius)/move.Len())))
	}
	return d
}

// CloseUp is the part of a photo that shows its tagged faces, or all of it if there are none.
func CloseUp(p *bitmap.Picture, photo image.Rectangle) image.Rectangle {
	if heads := headsIn(p, photo); heads != nil {
		return tile(boundsOf(heads), fewestPixels, photo)
	}
	return photo
}
