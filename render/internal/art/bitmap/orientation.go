package bitmap

import "image"

// An orientation leads from upright coordinates to stored ones: swap the axes, then flip.
type orientation struct{ swap, flipX, flipY bool }

var exifOrientations = map[int]orientation{
	2: {flipX: true},
	3: {flipX: true, flipY: true},
	4: {flipY: true},
	5: {swap: true},
	6: {swap: true, flipY: true},
	7: {swap: true, flipX: true, flipY: true},
	8: {swap: true, flipX: true},
}

// turned is the orientation after a further quarter turn clockwise.
func (o orientation) turned() orientation {
	return orientation{!o.swap, o.flipX != o.swap, o.flipY == o.swap}
}

func (o orientation) swapped(r image.Rectangle) image.Rectangle {
	if o.swap {
		return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
	}
	return r
}

func (o orientation) flipped(r image.Rectangle, stored image.Point) image.Rectangle {
	if o.flipX {
		r.Min.X, r.Max.X = stored.X-r.Max.X, stored.X-r.Min.X
	}
	if o.flipY {
		r.Min.Y, r.Max.Y = stored.Y-r.Max.Y, stored.Y-r.Min.Y
	}
	return r
}

// upright turns stored pixels the right way up.
func (o orientation) upright(stored *image.NRGBA) *image.NRGBA {
	if o == (orientation{}) {
		return stored
	}
	start, across, down := 0, 4, stored.Stride
	if o.flipX {
		start, across = start+across*(stored.Rect.Dx()-1), -across
	}
	if o.flipY {
		start, down = start+down*(stored.Rect.Dy()-1), -down
	}
	if o.swap {
		across, down = down, across
	}
	turned := image.NewNRGBA(o.swapped(stored.Rect))
	for y := range turned.Rect.Dy() {
		row := turned.Pix[y*turned.Stride:][:turned.Stride]
		for x, from := 0, start+y*down; x < len(row); x, from = x+4, from+across {
			*(*[4]uint8)(row[x:]) = [4]uint8(stored.Pix[from:])
		}
	}
	return turned
}
