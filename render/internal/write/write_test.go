package write_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

var usual = write.Options{DPI: 300}

func TestViewersAgreeWithOurPNG(t *testing.T) {
	const dpi, side, tolerance = 150, 10, 16
	for _, reused := range []bool{false, true} {
		page := scene(reused)
		ours := viewtest.Own.View(t, page, dpi)
		for _, viewer := range []viewtest.Viewer{viewtest.Poppler, viewtest.MuPDF, viewtest.RSVG} {
			t.Run(fmt.Sprint(viewer.Name, " reused ", reused), func(t *testing.T) {
				theirs := viewer.View(t, page, dpi)
				if off := theirs.Rect.Size().Sub(ours.Rect.Size()); off.X < 0 || off.X > 1 || off.Y < 0 || off.Y > 1 {
					t.Fatalf("the page is %v pixels, not %v", theirs.Rect.Size(), ours.Rect.Size())
				}
				if worst, at := viewtest.Difference(ours, theirs, side); worst > tolerance {
					t.Errorf("%q differs by %.0f of 255", features()[at.Y/dpi*sceneColumns+at.X/dpi].name, worst)
				}
			})
		}
	}
}

type writer func(context.Context, io.Writer, draw.Page, write.Options) error

var pageWriters = map[string]writer{
	"svg": write.SVG,
	"png": write.PNG,
	"pdf": func(ctx context.Context, w io.Writer, page draw.Page, opts write.Options) error {
		return write.PDF(ctx, w, []draw.Page{page, page}, opts)
	},
}

func allWriters() map[string]writer {
	cutter := func(cut func(io.Writer, draw.Page) error) writer {
		return func(_ context.Context, w io.Writer, page draw.Page, _ write.Options) error {
			page.Cuts = []draw.Path{draw.Circle(draw.Pt(50, 50), 40)}
			return cut(w, page)
		}
	}
	all := map[string]writer{"cut svg": cutter(write.CutSVG), "cut dxf": cutter(write.CutDXF)}
	maps.Copy(all, pageWriters)
	return all
}

func TestSameBytesWithTheMarkInFront(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	opts := write.Options{DPI: 50, Title: strings.Repeat("long ", 200)}
	for name, writeTo := range allWriters() {
		var files [2]bytes.Buffer
		for i, cores := range []int{1, 8} {
			runtime.GOMAXPROCS(cores)
			if err := writeTo(t.Context(), &files[i], scene(true), opts); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) {
			t.Errorf("%s: two runs differ", name)
		}
		if at := bytes.Index(files[0].Bytes(), []byte(mark.Text)); at < 0 || at+len(mark.Text) > 512 {
			t.Errorf("%s: the mark is at %d", name, at)
		}
	}
}

var errFull = errors.New("disk full")

type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, errFull
	}
	return len(data), nil
}

func TestWriteErrorsAreReturned(t *testing.T) {
	page, opts := scene(false), write.Options{DPI: 30}
	for name, writeTo := range allWriters() {
		var whole bytes.Buffer
		if err := writeTo(t.Context(), &whole, page, opts); err != nil {
			t.Fatal(err)
		}
		for _, room := range []int{0, whole.Len() / 2, whole.Len() - 1} {
			if err := writeTo(t.Context(), &fullDisk{room}, page, opts); !errors.Is(err, errFull) {
				t.Errorf("%s with room for %d of %d bytes: %v", name, room, whole.Len(), err)
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, writeTo := range pageWriters {
		for _, page := range []draw.Page{scene(false), {Width: 10, Height: 10}} {
			if err := writeTo(ctx, io.Discard, page, usual); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestImpossiblePagesAreRefused(t *testing.T) {
	for name, writeTo := range pageWriters {
		for _, bad := range []float64{0, -1, math.NaN(), math.Inf(1)} {
			if writeTo(t.Context(), io.Discard, draw.Page{Width: draw.Length(bad), Height: 10}, usual) == nil {
				t.Errorf("%s took a width of %v", name, bad)
			}
			if writeTo(t.Context(), io.Discard, draw.Page{Width: 10, Height: 10}, write.Options{DPI: bad}) == nil {
				t.Errorf("%s took %v dpi", name, bad)
			}
		}
	}
	if write.PDF(t.Context(), io.Discard, nil, usual) == nil {
		t.Error("a PDF of no pages was written")
	}
}
