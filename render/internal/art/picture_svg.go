package art

import (
	"context"
	"fmt"
	"strings"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

func svgPicture(ctx context.Context, data []byte, opts Options) (*picture, error) {
	const bytesPerFileByte = 4 // a path takes more room than its text
	p := &picture{bytes: bytesPerFileByte * int64(len(data))}
	embedded := func(data []byte) (shrunk *draw.Bitmap, err error) {
		err = withPixels(ctx, data, opts, func(decoded *bitmap.Picture) error {
			shrunk = &draw.Bitmap{Pixels: decoded.Shrink(decoded.Bounds(), opts.MaxSide)}
			p.bytes += int64(len(shrunk.Pixels.Pix))
			return nil
		})
		return shrunk, err
	}
	read, err := svg.Read(data, svg.Options{Picture: embedded, Fonts: opts.Fonts})
	if err != nil {
		return nil, err
	}
	p.drawing, p.box = read.Drawing, read.Box
	if opts.Crop == spec.AutoCrop {
		if items, found := withoutWhitePage(read.Drawing.Items, draw.Identity, read.Box); found && isFigure(items, read.Box) {
			p.drawing = &draw.Drawing{Items: items}
		}
	}
	if len(read.Unsupported) > 0 {
		p.notes = []error{fmt.Errorf("cannot draw %s; check it, or save it as PNG", strings.Join(read.Unsupported, ", "))}
	}
	pixels, err := snapshot(ctx, p.drawing)
	if err == errBlank && len(p.notes) > 0 {
		return nil, p.notes[0]
	}
	if err != nil {
		return nil, err
	}
	p.fingerprint(pixels)
	return p, nil
}
