package art

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A loader first plans the symbols of one Load, and then decodes their pictures together.
type loader struct {
	ctx  context.Context
	fsys fs.FS
	opts Options

	symbols  []Symbol
	pending  []*pending
	warnings []string
	problems problems

	folders  []fs.FileInfo     // visited so far
	zips     map[string][]file // those that a list refers to
	open     []io.Closer
	entries  int
	unzipped int64
	buffered int64 // bytes of zip files held in memory
}

// A pending is a picture to decode, with the face that waits for it.
type pending struct {
	file    file
	crop    Crop
	face    *Face
	picture *picture
	err     error
}

// Load reads the symbols in a folder, a zip file, a picture, a word list or a
// table. The warnings name whatever was skipped or cannot be drawn in full, and
// the error names every damaged file; the sound symbols come with it. Names
// reach fsys as they are given, so it may allow more than [fs.ValidPath] does.
func Load(ctx context.Context, fsys fs.FS, name string, opts Options) (symbols []Symbol, warnings []string, err error) {
	l := &loader{ctx: ctx, fsys: fsys, opts: opts, zips: make(map[string][]file)}
	defer func() {
		for _, f := range l.open {
			f.Close()
		}
	}()
	if err = l.plan(name); err == nil {
		err = l.decodeAll()
	}
	switch {
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case err != nil:
		l.problems.add(name, err)
	case len(l.symbols) == 0 && l.problems.err() == nil:
		l.problems.add(name, errors.New("there are no pictures in it; PNG, JPEG, SVG, WebP, GIF, BMP, TIFF, HEIC and AVIF will do"))
	}
	unread := func(face *Face) bool { return face == nil || face.Drawing == nil }
	whole := slices.DeleteFunc(l.symbols, func(symbol Symbol) bool { return slices.ContainsFunc(symbol.Faces, unread) })
	return whole, l.warnings, l.problems.err()
}

func (l *loader) plan(name string) error {
	info, err := fs.Stat(l.fsys, name)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return l.addFolder(name, info, 0)
	}
	f, err := fileIn(l.fsys, name, info)
	if err != nil {
		return err
	}
	head, err := f.head()
	switch {
	case err != nil:
		return err
	case isPicture(head), namedAsPicture(name):
		return l.addPicture(f)
	case isZip(head), extension(name) == ".zip":
		return l.addZip(f, 0)
	}
	return l.addList(f)
}

func (l *loader) warn(place, message string) {
	l.warnings = append(l.warnings, printable(place)+": "+message)
}

func (l *loader) add(symbol Symbol) error {
	if len(l.symbols) == maxSymbols {
		return errTooManySymbols
	}
	l.symbols = append(l.symbols, symbol)
	return nil
}

var errTooManySymbols = overLimit("it holds more symbols than the limit of %d; choose fewer", maxSymbols)

func (l *loader) addPicture(f file) error {
	return l.add(Symbol{symbolName(f.path), []*Face{l.pictureFace(f, l.opts.Crop)}})
}

// pictureFace returns a face that decodeAll completes.
func (l *loader) pictureFace(f file, crop Crop) *Face {
	face := &Face{Source: printable(f.path), File: f.path, Crop: crop}
	l.pending = append(l.pending, &pending{file: f, crop: crop, face: face})
	return face
}

func (l *loader) decode(batch []*pending) error {
	var (
		mu   sync.Mutex
		done int
		kept int64
	)
	group, ctx := errgroup.WithContext(l.ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, p := range batch {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			opts := l.opts
			opts.Crop = p.crop
			p.picture, p.err = loadPicture(ctx, p.file, opts)
			mu.Lock()
			defer mu.Unlock()
			if done++; opts.Progress != nil {
				opts.Progress(done, len(batch))
			}
			if p.err == nil {
				kept += p.picture.bytes
			}
			if kept > maxKeptBytes {
				return overLimit("its pictures take more memory than the limit of %d GB; choose fewer, or a lower --dpi", maxKeptBytes>>30)
			}
			return nil
		})
	}
	return group.Wait()
}

// needGrounds lists the pictures that only a coloured background tells from
// another, as with the flags of Bangladesh and Japan.
func needGrounds(all []*pending) (needy []*pending) {
	const sameColour = 12
	lifted := slices.DeleteFunc(slices.Clone(all), func(p *pending) bool { return p.err != nil || p.picture.ground == nil })
	for _, p := range lifted {
		twin := func(q *pending) bool {
			return bitmap.Difference(p.picture.ground, q.picture.ground) > sameColour && p.picture.likeness.resembles(q.picture.likeness)
		}
		if slices.Min(p.picture.ground) < 255-sameColour && slices.ContainsFunc(lifted, twin) {
			needy = append(needy, p)
		}
	}
	return needy
}

func (l *loader) decodeAll() error {
	if err := l.decode(l.pending); err != nil {
		return err
	}
	again := needGrounds(l.pending)
	for _, p := range again {
		p.crop = Rounded
	}
	l.opts.Progress = nil // it has reached its end
	if err := l.decode(again); err != nil {
		return err
	}
	for _, p := range l.pending {
		if p.err != nil {
			l.problems.add(p.file.path, p.err)
			continue
		}
		p.face.Drawing, p.face.identity, p.face.likeness = p.picture.drawing, p.picture.identity, p.picture.likeness
		for _, note := range p.picture.notes {
			l.warn(p.file.path, note)
		}
	}
	return nil
}

// LoadPicture reads one picture as it is, neither trimmed nor cropped, with the rectangle that it fills.
func LoadPicture(ctx context.Context, fsys fs.FS, name string, opts Options) (drawing *draw.Drawing, box draw.Rect, warnings []string, err error) {
	l := &loader{fsys: fsys}
	opts.Crop = untouched
	var p *picture
	f, err := l.stat(name)
	if err == nil {
		p, err = loadPicture(ctx, f, opts)
	}
	if err != nil {
		l.problems.add(name, err)
		return nil, draw.Rect{}, nil, l.problems.err()
	}
	for _, note := range p.notes {
		l.warn(name, note)
	}
	return p.drawing, p.box, l.warnings, nil
}

// stat finds a file that must not be a folder.
func (l *loader) stat(name string) (file, error) {
	info, err := fs.Stat(l.fsys, name)
	if err != nil {
		return file{}, err
	}
	if info.IsDir() {
		return file{}, errors.New("it is a folder; name one picture in it")
	}
	return fileIn(l.fsys, name, info)
}
