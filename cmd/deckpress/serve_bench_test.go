package main_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"
)

// phonePhoto is photo(seed) at 12 megapixels, smooth and grainy like a real one.
func phonePhoto(seed int) []byte {
	small, large := must(jpeg.Decode(bytes.NewReader(photo(seed)))), image.NewRGBA(image.Rect(0, 0, 4032, 3024))
	draw.ApproxBiLinear.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	grain := rand.NewPCG(uint64(seed), 0)
	for i := range large.Pix {
		large.Pix[i] ^= uint8(grain.Uint64() & 15)
	}
	var file bytes.Buffer
	jpeg.Encode(&file, large, &jpeg.Options{Quality: 90}) // writing to memory cannot fail
	return file.Bytes()
}

// timeClick gives the milliseconds from a click until the first picture of a panel is painted anew,
// and until the whole deck is laid out and every picture in sight is painted.
const timeClick = `(async () => {
	const start = performance.now(), frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
	const loaded = new Promise(done => $("#%s img").addEventListener("load", done, { once: true }));
	$(%q).click();
	await loaded;
	await frame();
	const first = performance.now() - start;
	for (let calm = 0; calm < 3; await frame()) {
		calm = $("#stage").ariaBusy === "false" && $$("#table img").every(picture => picture.complete) ? calm + 1 : 0;
	}
	return [first, performance.now() - start];
})()`

// BenchmarkStudioPreview reports medians. Run it with -benchtime 9x.
func BenchmarkStudioPreview(b *testing.B) {
	ctx := startBrowser(b)
	for _, deck := range []struct {
		name, design string
		photos       int
	}{{"dobble", "dobble", 0}, {"mobee", "mobee", 0}, {"31 photos", "dobble", 31}} {
		b.Run(deck.name, func(b *testing.B) {
			page := openTab(b, ctx, &project{Values: values{"design": {deck.design}}})
			if deck.photos > 0 {
				album := files{}
				for i := range deck.photos {
					album[fmt.Sprint(i, ".jpg")] = phonePhoto(i)
				}
				page.drop(album.inFolder(b))
				page.waitForText("#counter", "are yours")
			}
			for _, change := range []struct{ name, panel, control string }{
				{"shuffle", "cards", "#shuffle"},
				{"backs", "sheets", "[name=back]:not(:checked)"},
			} {
				b.Run(change.name, func(b *testing.B) {
					page.click("#tab-" + change.panel)
					var first, whole []float64
					for b.Loop() {
						page.waitFor(fmt.Sprintf(`$("#%s img").src && $$("#table img").every(picture => picture.complete)`, change.panel))
						times := eval[[2]float64](page, fmt.Sprintf(timeClick, change.panel, change.control))
						first, whole = append(first, times[0]), append(whole, times[1])
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(median(first), "ms-to-first")
					b.ReportMetric(median(whole), "ms-to-whole")
				})
			}
		})
	}
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }
