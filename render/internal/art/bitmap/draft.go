package bitmap

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/shrink"
)

// A draft is a copy of one part of a picture, halved until it is at most this
// long. It has pixels enough for nearly every symbol, and is small enough to be
// kept, so that another crop or card size needs no decoding. Resize prefers the
// draft even while the full pixels are there, so the result is the same either way.
const longestDraft = 2400

// AddDraft prepares a draft of the part, unless the picture has transparency.
func (p *Picture) AddDraft(part image.Rectangle) {
	if !p.opaque {
		return
	}
	halvings := 0
	for max(part.Dx(), part.Dy())>>halvings > longestDraft {
		halvings++
	}
	if halvings == 0 && part == p.Bounds() {
		p.draft = p.full
		return
	}
	m, ok := p.full.stored.(*image.YCbCr)
	if !ok {
		size := image.Pt(max(1, part.Dx()>>halvings), max(1, part.Dy()>>halvings))
		p.draft = &layer{stored: p.full.resize(part, size), covers: part, opaque: true}
		return
	}
	stored, step := p.full.within(part), chromaSteps[m.SubsampleRatio]
	stored.Min = stored.Min.Sub(stored.Min.Mod(image.Rectangle{Max: step})) // where a chroma sample begins
	draft := *p.full
	draft.covers = draft.orientation.swapped(draft.orientation.flipped(stored, m.Rect.Size()))
	m = m.SubImage(stored).(*image.YCbCr)
	m.Rect = m.Rect.Sub(m.Rect.Min)
	if halvings == 0 {
		m = mapPlanes(m, 1, copyPlane)
	}
	for range halvings {
		m = mapPlanes(m, 2, shrink.Halve)
	}
	draft.stored, p.draft = m, &draft
}

// mapPlanes makes a picture of planes that are so many times smaller.
func mapPlanes(m *image.YCbCr, factor int, change func(shrink.Rows, image.Point) []uint8) *image.YCbCr {
	over := func(a, b int) int { return (a + b - 1) / b }
	size, step := m.Rect.Size(), chromaSteps[m.SubsampleRatio]
	chroma := image.Pt(over(size.X, step.X), over(size.Y, step.Y))
	return &image.YCbCr{
		Y:       change(shrink.RowsOf(m.Y, m.YStride, size.X), size),
		Cb:      change(shrink.RowsOf(m.Cb, m.CStride, chroma.X), chroma),
		Cr:      change(shrink.RowsOf(m.Cr, m.CStride, chroma.X), chroma),
		YStride: over(size.X, factor), CStride: over(chroma.X, factor),
		SubsampleRatio: m.SubsampleRatio, Rect: image.Rect(0, 0, over(size.X, factor), over(size.Y, factor)),
	}
}

func copyPlane(source shrink.Rows, size image.Point) []uint8 {
	plane := slices.Grow([]uint8(nil), size.X*size.Y)
	for y := range size.Y {
		plane = append(plane, source(y)...)
	}
	return plane
}

// Draft returns the picture without its full pixels, and the memory that it
// takes. It returns nil if there is no draft.
func (p *Picture) Draft() (draft *Picture, bytes int64) {
	if p.draft == nil {
		return nil, 0
	}
	draft = new(*p)
	draft.full = nil
	if m, ok := p.draft.stored.(*image.YCbCr); ok {
		return draft, int64(len(m.Y) + len(m.Cb) + len(m.Cr))
	}
	size := p.draft.stored.Bounds().Size()
	return draft, 4 * int64(size.X) * int64(size.Y)
}

// Finest returns a part of the picture with as many pixels as its draft has, or else with all.
func (p *Picture) Finest(part image.Rectangle) *image.NRGBA {
	if p.draft == nil || !part.In(p.draft.covers) {
		return p.Resize(part, part.Size())
	}
	return p.Resize(part, p.draft.orientation.swapped(p.draft.within(part)).Size())
}

// Lacked is where a draft was asked for more pixels than it has. Unless that is
// empty, what was made of it must be made again.
func (p *Picture) Lacked() image.Rectangle { return p.lacked }

// Mended returns a draft together with more pixels of a part, upright and in sRGB.
func (p *Picture) Mended(part image.Rectangle, m image.Image) *Picture {
	mended := new(*p)
	mended.full = &layer{stored: m, covers: part, opaque: true}
	return mended
}

// Drafted stands in for Decode where another program has read a part of the file, to upright
// sRGB pixels. Unless they are all of the file's, they give a draft. It returns nil for nil.
func (f *File) Drafted(part image.Rectangle, m image.Image) *Picture {
	if m == nil {
		return nil
	}
	p := &Picture{Lossy: true, size: f.Bounds().Size(), opaque: true, draft: &layer{stored: m, covers: part, opaque: true}}
	if p.Faces = taggedFaces(f.data, f.meta.orientation, p.size); m.Bounds() == f.Bounds() {
		p.full, p.draft = p.draft, nil
	}
	return p
}
