package art

import (
	"cmp"
	"image"
	"math"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/cutout"
	"github.com/deckpress/deckpress/render/internal/art/likeness"
	"github.com/deckpress/deckpress/render/internal/art/subject"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/shrink"
	"github.com/deckpress/deckpress/render/spec"
)

// peopleIn finds who is in a part of the file's picture, unless the cache knows.
func (o *original) peopleIn(p *bitmap.Picture, part image.Rectangle, quarters int) subject.People {
	key := peopleKey{o.content, part, quarters}
	people, ok := o.opts.Cache.people.get(key)
	if !ok {
		if people = subject.Find(p, part); p.Lacked().Empty() {
			o.opts.Cache.people.put(key, people, 2<<10)
		}
	}
	return people
}

// photo crops a part of an opaque picture.
func (o *original) photo(c cut, decoded *bitmap.Picture, frame image.Rectangle) *picture {
	chosen, whole := c.frame != spec.Frame{}, frame // what the user chose needs no guessing
	if !chosen {
		whole = cutout.Margins(decoded, frame)
	}
	people := o.peopleIn(decoded, whole, c.quarters)
	found := people.Faces != nil
	shown, crop := whole, c.crop
	switch {
	case crop == spec.CircleCrop && chosen && 10*longSide(frame) <= 11*subject.Middle(frame).Dx():
		shown = subject.Middle(frame)
	case crop == spec.CircleCrop && !found:
		shown = subject.Circle(decoded, whole)
	case crop == spec.CircleCrop, crop == spec.AutoCrop && !chosen && people.Alone():
		shown, crop = people.Circle(c.minSide), spec.CircleCrop
	case crop == spec.RoundedCrop, found && chosen:
	case found:
		shown = people.CloseUp(c.minSide)
	default:
		figure, kept := cutout.Auto(decoded, frame, c.maxSide)
		if figure != nil {
			p := pictureOf(figure.Pixels)
			p.ground, p.whole = figure.Ground[:], likeness.Of(decoded, whole)
			return p
		}
		if whole, shown = kept, kept; !chosen {
			shown = subject.Trimmed(decoded, whole, c.minSide)
		}
	}

	maxSide := c.maxSide
	if crop == spec.CircleCrop {
		maxSide -= maxSide / 4 // a circle is never as long on a card as an oblong can be
	} else {
		crop = spec.RoundedCrop
	}
	pixels := subject.Cut(decoded, whole, shown, maxSide)
	p := pictureOf(pixels).shaped(crop)
	if shown != whole { // photos are compared as they were taken
		p.likeness = likeness.Of(decoded, whole)
		p.thumbnail = shrink.Image(p.thumbnail, image.Pt(edgeCells, edgeCells)) // only its edge is still wanted
	}
	p.whole = p.likeness
	faces := people.FacesUnder(draw.Fit(draw.RectOf(shown), p.box))
	if p.isPhoto = p.isPhoto || found; p.isPhoto {
		brighten(pixels, faces)
	}
	if !chosen && c.crop == spec.AutoCrop && areTooSmall(faces, p.box) {
		p.notes = append(p.notes, message.Warning{Kind: message.Quality, Note: true, Option: "photo",
			Text: message.Errorf("the faces will print small; for a symbol of each person, use {photo} faces")})
	}
	return p
}

// areTooSmall reports whether the faces of a group would be under 3 mm in a small symbol.
func areTooSmall(faces []draw.Rect, box draw.Rect) bool {
	const leastShare = 0.15
	total := 0.0
	for _, face := range faces {
		total += face.H()
	}
	return len(faces) > 1 && total/float64(len(faces)) < leastShare*max(box.W(), box.H())
}

// FacesIn gives the faces in a drawing that is one photo.
func FacesIn(drawing *draw.Drawing) []draw.Rect {
	if len(drawing.Items) == 1 {
		if photo, ok := drawing.Items[0].(draw.Picture); ok {
			return subject.Find(bitmap.FromImage(photo.Bitmap.Pixels), photo.Bitmap.Pixels.Rect).FacesUnder(draw.Identity)
		}
	}
	return nil
}

// FinestEm is the size of the face's smallest type in the units of its Drawing, or 0. A photo counts
// as type of such a size that, where that can be read, the face of a portrait is 8 mm high.
func (f *Face) FinestEm() float64 {
	const photoEm = 0.13
	em := max(f.CaptionEm(), f.numeralEm)
	if p := f.picture; p != nil && p.isPhoto {
		return min(cmp.Or(em, math.Inf(1)), photoEm*max(p.box.W(), p.box.H()))
	}
	return em
}
