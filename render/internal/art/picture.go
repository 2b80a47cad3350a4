package art

import (
	"context"
	"errors"
	"hash/maphash"
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/cutout"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/spec"
)

// untouched is the crop of Untouched, which keeps even transparent borders.
const untouched spec.Crop = -1

// A picture is a file's content made ready for a card. It knows nothing of the
// file's name, so copies can share it.
type picture struct {
	drawing  *draw.Drawing
	box      draw.Rect
	identity identity
	likeness *likeness
	ground   []uint8 // the colour of the background that was removed, if one was
	notes    []error // warnings, to follow the file's name
	bytes    int64   // of memory, roughly
}

var errBlank = errors.New("nothing in it can be seen; remove or replace it")

func prepareBitmap(ctx context.Context, data []byte, opts Options) (p *picture, err error) {
	err = withPixels(ctx, data, opts, func(decoded *bitmap.Picture) error {
		if p, err = crop(decoded, opts.Crop, opts.MaxSide); err == nil && decoded.ProfileError != nil {
			p.notes = append(p.notes, decoded.ProfileError)
		}
		return err
	})
	return p, err
}

func crop(decoded *bitmap.Picture, shape spec.Crop, maxSide int) (*picture, error) {
	part := decoded.Visible()
	switch {
	case part.Empty():
		return nil, errBlank
	case shape == untouched:
		return pictureOf(decoded.Shrink(decoded.Bounds(), maxSide)), nil
	case !decoded.Opaque():
		if pixels := decoded.Shrink(part, maxSide); part != decoded.Bounds() || isSeeThrough(pixels) {
			return pictureOf(pixels), nil
		}
	}
	switch shape {
	case spec.AutoCrop:
		var figure *cutout.Figure
		if figure, part = cutout.Find(decoded, maxSide); figure != nil {
			p := pictureOf(figure.Pixels)
			p.ground = figure.Ground[:]
			return p, nil
		}
	case spec.CircleCrop:
		part = squareIn(cutout.Trim(decoded))
	case spec.RoundedCrop:
		part = cutout.Trim(decoded)
	}
	return framed(decoded.Shrink(part, maxSide), shape), nil
}

// isSeeThrough tells meant transparency from the odd faint pixel that screenshots and editors leave.
func isSeeThrough(pixels *image.NRGBA) bool {
	clear := 0
	for i := 3; i < len(pixels.Pix); i += 4 {
		if pixels.Pix[i] < 240 {
			clear++
		}
	}
	return clear > len(pixels.Pix)/4/500
}

// squareIn is the largest square in r. In an upright photo it lies above the middle, as faces do.
func squareIn(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	corner := r.Min.Add(image.Pt((r.Dx()-side)/2, (r.Dy()-side)/3))
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

func pictureOf(pixels *image.NRGBA) *picture {
	box := draw.XYWH(0, 0, float64(pixels.Rect.Dx()), float64(pixels.Rect.Dy()))
	p := &picture{
		drawing: &draw.Drawing{Items: []draw.Item{draw.Picture{Bitmap: &draw.Bitmap{Pixels: pixels}, Rect: box}}},
		box:     box,
		bytes:   int64(len(pixels.Pix)),
	}
	p.fingerprint(pixels)
	return p
}

// fingerprint prepares for Distinct. It looks at what will print, not at the
// file, so the same picture in two formats is the same symbol.
func (p *picture) fingerprint(pixels *image.NRGBA) {
	p.identity = identity{pixels: maphash.Bytes(hashSeed, pixels.Pix) + uint64(pixels.Rect.Dx())}
	p.likeness = likenessOf(pixels)
	if isSolid(pixels) { // such as a flag in SVG
		p.likeness.frame = &frame{bare: p.drawing}
	}
}

// isSolid reports whether the pixels are opaque, apart from the outermost, which may be smoothed.
func isSolid(pixels *image.NRGBA) bool {
	inner := pixels.SubImage(pixels.Rect.Inset(1)).(*image.NRGBA)
	return !inner.Rect.Empty() && inner.Opaque()
}

// framed cuts a photo to shape. The cut is a clip, so the pixels stay opaque and compress well.
func framed(pixels *image.NRGBA, shape spec.Crop) *picture {
	const cornerShare = 0.16
	p := pictureOf(pixels)
	short := min(p.box.W(), p.box.H())
	edge := p.box.Path()
	if shape == spec.CircleCrop {
		edge = draw.Circle(p.box.Centre(), short/2)
	} else if shape != spec.NoCrop {
		edge = p.box.Rounded(cornerShare * short)
	}
	if shape != spec.NoCrop {
		p.drawing.Items = []draw.Item{draw.Group{Items: p.drawing.Items, Clip: &draw.Clip{Path: edge}}}
	}
	if max(p.box.W(), p.box.H()) > 20*short {
		p.notes = append(p.notes, errors.New("so narrow that it will print as a line; crop it"))
	}
	p.likeness.frame = &frame{p.drawing, edge}
	p.drawing = p.likeness.framedOn(draw.White)
	return p
}

// A frame is a picture that is opaque up to its edge.
type frame struct {
	bare *draw.Drawing
	edge draw.Path // nil for the rectangle that it paints
}

// framedOn gives the picture a thin line if its own edge would not show on the background.
func (l *likeness) framedOn(background draw.Colour) *draw.Drawing {
	const keylineShare = 0.012
	if !l.fadesInto(background) {
		return l.frame.bare
	}
	grey := draw.RGB(0x9aa0a6)
	if !showsOn(grey, background) {
		grey = outlineInk
	}
	edge := l.frame.edge
	if edge == nil {
		edge = paintedBox(l.frame.bare).Path()
	}
	box := edge.Bounds()
	return &draw.Drawing{Items: append(slices.Clip(l.frame.bare.Items), draw.Stroked(edge, grey, keylineShare*min(box.W(), box.H())))}
}

// paintedBox is closer than draw.Bounds, which allows for every corner that a stroke might have.
func paintedBox(drawing *draw.Drawing) draw.Rect {
	const side = 400
	toPixels := draw.Fit(draw.Bounds(drawing.Items, draw.Identity), draw.XYWH(0, 0, side, side))
	r := bitmap.FromImage(raster.Render(drawing.Items, toPixels, side, side)).Visible()
	toDrawing, _ := toPixels.Inverse()
	return toDrawing.ApplyRect(draw.XYWH(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())))
}
