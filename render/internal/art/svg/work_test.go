package svg

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// laborious makes files that are quick to read and, with a large n, slow to paint.
var laborious = map[string]func(n int) string{
	"colours": func(n int) string { return strings.Repeat(with(`opacity=".1"`), 5*n) },
	"gradients": func(n int) string {
		return `<radialGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></radialGradient>` + strings.Repeat(with(`fill="url(#g)"`), n)
	},
	"layers": func(n int) string {
		return strings.Repeat(`<g opacity=".5"><path d="M0 0h1v1zM48 48h-1v-1z" stroke="red"/></g>`, 2*n)
	},
	"masks": func(n int) string {
		return `<mask id="m">` + red + `</mask>` + strings.Repeat(with(`mask="url(#m)"`), n)
	},
	"zigzag": func(n int) string { return `<path d="M0 0` + repeat(100*n, "L48 48L0.%[1]d 0") + `"/>` },
	"scribble": func(n int) string {
		return `<path stroke="red" fill="none" d="M0 0` + repeat(3*n, "L4%[1]d.e-3 48L.%[1]d7e2 0") + `"/>`
	},
	"round corners": func(n int) string {
		return `<path stroke="red" stroke-width="40" stroke-linejoin="round" d="M24 24` + strings.Repeat("h.1h-.1", n*n/40) + `"/>`
	},
	"dashes": func(n int) string {
		return strings.Repeat(`<circle cx="24" cy="24" r="12" fill="none" stroke="red" stroke-width="20" stroke-dasharray=".2" stroke-linecap="round"/>`, n/10)
	},
	"pictures": func(n int) string {
		return `<image id="p" width="48" height="48" href="` + pngAddress(image.NewGray(image.Rect(0, 0, 700, 700))) + `"/>` + strings.Repeat(`<use href="#p"/>`, n/4)
	},
}

func TestWhatTakesTooLongToPaintIsRefused(t *testing.T) {
	for name, body := range laborious {
		drawn(t, file(body(40)))
		if _, err := Read([]byte(file(body(600))), Options{Picture: decodePNG}); !errors.Is(err, errCoats) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// BenchmarkCoats should find that a coat takes about as long, whatever it is of.
func BenchmarkCoats(b *testing.B) {
	for name, body := range laborious {
		b.Run(name, func(b *testing.B) {
			items := drawn(b, file(body(40))).Drawing.Items
			m := draw.Fit(draw.Bounds(items, draw.Identity), draw.XYWH(0, 0, 512, 512))
			for b.Loop() {
				raster.Render(items, m, 512, 512)
			}
			coats := raster.Coats(items, maxCoats)
			b.ReportMetric(coats, "coats")
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N)/coats, "ms/coat")
		})
	}
}
