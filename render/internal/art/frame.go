package art

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/cutout"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// framedIn is the part of a picture that a frame shows. A frame that lies partly
// outside is cut back, with a note.
func framedIn(frame spec.Frame, whole draw.Rect) (part draw.Rect, notes []message.Warning, err error) {
	if frame == (spec.Frame{}) {
		return whole, nil, nil
	}
	toPixels := draw.Identity
	if frame.Percent {
		toPixels = draw.Scale(whole.W()/100, whole.H()/100)
	}
	asked := toPixels.Then(draw.Translate(whole.Min)).ApplyRect(draw.XYWH(frame.X, frame.Y, frame.W, frame.H))
	cure := fmt.Sprintf("the picture, which upright is %.0f×%.0f pixels; give the frame's left, top, width and height within that", whole.W(), whole.H())
	if frame.Percent {
		cure = "the picture; give the frame's left, top, width and height so that it ends within 100 percent"
	}
	const rounding = 0.002
	switch part = asked.Intersect(whole); {
	case part.Empty():
		return part, nil, fmt.Errorf("the frame lies outside %s", cure)
	case asked.W()-part.W() > 1+rounding*whole.W(), asked.H()-part.H() > 1+rounding*whole.H():
		notes = note(fmt.Errorf("the frame is cut short, as it reaches outside %s", cure))
	}
	return part, notes, nil
}

// pixelsIn is framedIn for a bitmap.
func pixelsIn(frame spec.Frame, whole image.Rectangle) (image.Rectangle, []message.Warning, error) {
	r, notes, err := framedIn(frame, draw.RectOf(whole))
	if err != nil {
		return image.Rectangle{}, nil, err
	}
	part := rounded(r)
	if inFractions := !frame.Percent && 0 < frame.W && max(frame.W, frame.H) <= 1; inFractions || part.Empty() {
		return part, nil, errors.New("the frame is no more than a pixel across; count in pixels, or write percent: and count to 100")
	}
	return part, notes, nil
}

func rounded(r draw.Rect) image.Rectangle {
	at := func(p draw.Point) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
	return image.Rectangle{at(r.Min), at(r.Max)}
}

// Named is how messages name a picture: by its file, with its frame.
func Named(face spec.Face) string {
	if face.Frame == (spec.Frame{}) {
		return face.File
	}
	frame, _ := face.Frame.MarshalText() // never fails
	return face.File + "#xywh=" + string(frame)
}

// figures gives a frame for each separate figure within a frame of the file.
func (o *original) figures(frame spec.Frame) (frames []spec.Frame, err error) {
	key := partKey{o.content, frame}
	if frames, ok := o.opts.Cache.figures.get(key); ok {
		return frames, nil
	}
	if o.content.vector {
		frames, err = o.vectorFigures(frame)
	} else {
		err = o.withPixels(spec.Frame{}, func(p *bitmap.Picture) error {
			part, _, err := pixelsIn(frame, p.Bounds())
			if err == nil {
				frames = framesOf(cutout.Split(p, part), 1)
			}
			return err
		})
	}
	if err == nil {
		o.opts.Cache.figures.put(key, frames, 40*int64(len(frames)))
	}
	return frames, err
}

// framesOf gives the rectangles of a picture that was enlarged by a factor as frames of the picture itself.
func framesOf(rectangles []image.Rectangle, enlarged float64) (frames []spec.Frame) {
	back := func(pixels int) float64 { return math.Round(float64(pixels)/enlarged*1000) / 1000 }
	for _, r := range rectangles {
		frames = append(frames, spec.Frame{X: back(r.Min.X), Y: back(r.Min.Y), W: back(r.Dx()), H: back(r.Dy())})
	}
	return frames
}
