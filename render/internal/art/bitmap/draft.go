package bitmap

import (
	"image"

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
	if !ok || halvings == 0 {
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
	for range halvings {
		m = halved(m)
	}
	draft.stored, p.draft = m, &draft
}

func halved(m *image.YCbCr) *image.YCbCr {
	size, step := m.Rect.Size(), chromaSteps[m.SubsampleRatio]
	chroma := image.Pt((size.X+step.X-1)/step.X, (size.Y+step.Y-1)/step.Y)
	return &image.YCbCr{
		Y:       shrink.Halve(shrink.RowsOf(m.Y, m.YStride, size.X), size),
		Cb:      shrink.Halve(shrink.RowsOf(m.Cb, m.CStride, chroma.X), chroma),
		Cr:      shrink.Halve(shrink.RowsOf(m.Cr, m.CStride, chroma.X), chroma),
		YStride: (size.X + 1) / 2, CStride: (chroma.X + 1) / 2,
		SubsampleRatio: m.SubsampleRatio, Rect: image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2),
	}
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
