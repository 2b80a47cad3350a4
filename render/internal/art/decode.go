package art

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"

	"golang.org/x/sync/semaphore"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/art/svg"
)

// A budget bounds the memory of all Loads together, however many cores there are.
type budget struct {
	bytes int64
	free  *semaphore.Weighted
}

func newBudget(bytes int64) budget { return budget{bytes, semaphore.NewWeighted(bytes)} }

// A decode takes from fileBudget first and from pixelBudget second, so none waits for another in a circle.
var fileBudget, pixelBudget = newBudget(64 << 20), newBudget(160 << 20)

// take waits for room. What needs more than the whole budget runs alone.
func (b budget) take(ctx context.Context, bytes int64) (giveBack func(), err error) {
	bytes = min(bytes, b.bytes)
	return func() { b.free.Release(bytes) }, b.free.Acquire(ctx, bytes)
}

// loadPicture reads and prepares a picture, unless the cache has it.
func loadPicture(ctx context.Context, f File, opts Options) (*picture, error) {
	key := cacheKey{content: f.digest(), crop: opts.Crop, maxSide: opts.MaxSide}
	if p := opts.Cache.get(key); p != nil {
		return p, nil
	}
	giveBack, err := fileBudget.take(ctx, f.Size)
	if err != nil {
		return nil, err
	}
	defer giveBack()
	data, err := f.Read(MaxFileBytes)
	if err != nil {
		return nil, err
	}
	prepare := prepareBitmap
	if bitmap.Sniff(data) == bitmap.Unknown && (svg.Sniff(data) || Extension(f.Path) == ".svg" || Extension(f.Path) == ".svgz") {
		prepare, key.fonts = svgPicture, opts.Fonts
	}
	if opts.Cache != nil && key.content == (digest{}) {
		key.content = digest{maphash.Bytes(hashSeed, data), int64(len(data))}
	}
	if len(data) == 0 {
		return nil, errors.New("the file is empty; copy or save it again")
	}
	return opts.Cache.getOrMake(ctx, key, func() (*picture, error) { return prepare(ctx, data, opts) })
}

// withPixels decodes a picture, and lends it to use while its memory is set aside.
func withPixels(ctx context.Context, data []byte, opts Options, use func(*bitmap.Picture) error) error {
	err := decodeWithinBudget(ctx, data, use)
	if !errors.Is(err, bitmap.ErrUnsupported) {
		return err
	}
	if opts.Convert == nil {
		return fmt.Errorf("%w; save it as PNG or JPEG", err)
	}
	const converterBytes = 80 << 20 // a share that lets two run at once
	giveBack, err := pixelBudget.take(ctx, converterBytes)
	if err != nil {
		return err
	}
	data, err = opts.Convert(ctx, data)
	giveBack()
	if err != nil {
		return err
	}
	return decodeWithinBudget(ctx, data, use)
}

func decodeWithinBudget(ctx context.Context, data []byte, use func(*bitmap.Picture) error) error {
	opened, err := bitmap.Open(data)
	if err != nil {
		return err
	}
	giveBack, err := pixelBudget.take(ctx, opened.Memory())
	if err != nil {
		return err
	}
	defer giveBack()
	decoded, err := opened.Decode()
	if err != nil {
		return err
	}
	return use(decoded)
}
