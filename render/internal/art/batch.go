package art

import (
	"cmp"
	"context"
	"image"
	imagedraw "image/draw"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// A Request is a picture to draw, and afterwards what came of it.
type Request struct {
	File File
	Spec spec.Face

	Face  *Face
	Notes []error // what may disappoint, to follow the file's name
	Err   error

	crop    spec.Crop
	picture *picture
}

// Pictures answers the requests together. Its error ends them all.
func Pictures(ctx context.Context, requests []*Request, opts Options) error {
	for _, r := range requests {
		r.crop = r.Spec.Crop.Or(opts.Crop)
	}
	if err := decodeAll(ctx, requests, opts); err != nil {
		return err
	}
	again := needGrounds(requests)
	for _, r := range again {
		r.crop = spec.RoundedCrop
	}
	opts.Progress = nil // it has reached its end
	if err := decodeAll(ctx, again, opts); err != nil {
		return err
	}
	for _, r := range requests {
		if p := r.picture; r.Err == nil {
			r.Notes, r.Face = p.notes, &Face{
				Drawing: p.drawing, Source: message.Printable(r.File.Path), File: r.File.Path, Crop: r.Spec.Crop.Or(opts.Crop),
				identity: p.identity, likeness: p.likeness,
			}
		}
	}
	return nil
}

func decodeAll(ctx context.Context, requests []*Request, opts Options) error {
	var (
		mu   sync.Mutex
		done int
		kept int64
	)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, r := range requests {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			opts := opts
			opts.Crop = r.crop
			if r.Spec.Image != nil {
				r.picture, r.Err = crop(bitmap.FromImage(atOrigin(r.Spec.Image)), opts.Crop, opts.MaxSide)
			} else {
				r.picture, r.Err = loadPicture(ctx, r.File, opts)
			}
			mu.Lock()
			defer mu.Unlock()
			if done++; opts.Progress != nil {
				opts.Progress(done, len(requests))
			}
			if r.Err == nil {
				kept += r.picture.bytes
			}
			if kept > maxKeptBytes {
				return message.Errorf("the pictures take more memory than the limit of %d GB; choose fewer, or a lower {dpi}", maxKeptBytes>>30)
			}
			return nil
		})
	}
	return group.Wait()
}

// atOrigin moves a part of a larger image to where package bitmap expects it.
func atOrigin(m image.Image) image.Image {
	moved := image.NewNRGBA(image.Rectangle{Max: m.Bounds().Size()})
	imagedraw.Draw(moved, moved.Rect, m, m.Bounds().Min, imagedraw.Src)
	return moved
}

// needGrounds lists the pictures that only a coloured background tells from
// another, as with the flags of Bangladesh and Japan.
func needGrounds(all []*Request) (needy []*Request) {
	const sameColour = 12
	lifted := slices.DeleteFunc(slices.Clone(all), func(r *Request) bool { return r.Err != nil || r.picture.ground == nil })
	for _, p := range lifted {
		twin := func(q *Request) bool {
			return bitmap.Difference(p.picture.ground, q.picture.ground) > sameColour && p.picture.likeness.resembles(q.picture.likeness)
		}
		if slices.Min(p.picture.ground) < 255-sameColour && slices.ContainsFunc(lifted, twin) {
			needy = append(needy, p)
		}
	}
	return needy
}

// Untouched draws one picture as it is, neither trimmed nor cropped, and gives the rectangle that it fills.
func Untouched(ctx context.Context, r *Request, opts Options) (*draw.Drawing, draw.Rect, error) {
	r.crop, opts.Progress = untouched, nil
	err := decodeAll(ctx, []*Request{r}, opts)
	if err = cmp.Or(err, r.Err); err != nil {
		return nil, draw.Rect{}, err
	}
	r.Notes = r.picture.notes
	return r.picture.drawing, r.picture.box, nil
}
