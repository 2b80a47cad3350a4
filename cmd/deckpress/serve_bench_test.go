package main_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/draw"
)

// phonePhoto is photo(seed) at 12 megapixels, smooth and grainy like a real one, and as large a file.
func phonePhoto(seed int) []byte {
	small, large := must(jpeg.Decode(bytes.NewReader(photo(seed)))), image.NewRGBA(image.Rect(0, 0, 4032, 3024))
	draw.ApproxBiLinear.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	grain := rand.NewPCG(uint64(seed), 0)
	for i := range large.Pix {
		large.Pix[i] ^= uint8(grain.Uint64() & 15)
	}
	var file bytes.Buffer
	jpeg.Encode(&file, large, &jpeg.Options{Quality: 96}) // writing to memory cannot fail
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
		calm = $("#stage").ariaBusy === "false" && !$("#table img[aria-busy]") ? calm + 1 : 0;
	}
	return [first, performance.now() - start];
})()`

func (b *tab) timeClick(panel, control string) (first, whole float64) {
	b.waitFor(fmt.Sprintf(`$("#%s img").src && !$("#table img[aria-busy]")`, panel))
	times := eval[[2]float64](b, fmt.Sprintf(timeClick, panel, control))
	return times[0], times[1]
}

// atEachVenue gives each a browser of its own, so that neither pays for the other's memory.
func atEachVenue(b *testing.B, run func(*testing.B, venue)) {
	for _, place := range places {
		b.Run(place, func(b *testing.B) { run(b, venue{startBrowser(b), place == "site"}) })
	}
}

// samples are the results of each round of a benchmark, by unit.
type samples map[string][]float64

func (s samples) add(unit string, value float64) { s[unit] = append(s[unit], value) }

func (s samples) reportMedians(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, values := range s {
		b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
	}
}

func milliseconds(work func()) float64 {
	start := time.Now()
	work()
	return float64(time.Since(start).Milliseconds())
}

func phoneAlbum(b *testing.B, photos int) string {
	album := files{}
	for i := range photos {
		album[fmt.Sprint(i, ".jpg")] = phonePhoto(i)
	}
	return album.inFolder(b)
}

// BenchmarkStudioPreview times two changes. Run it with -benchtime 9x.
func BenchmarkStudioPreview(b *testing.B) {
	for _, deck := range []struct {
		name, design string
		photos       int
	}{{"dobble", "dobble", 0}, {"mobee", "mobee", 0}, {"31 photos", "dobble", 31}} {
		b.Run(deck.name, func(b *testing.B) {
			album := phoneAlbum(b, deck.photos)
			atEachVenue(b, func(b *testing.B, at venue) {
				page := at.open(b, &project{Values: values{"design": {deck.design}}})
				if deck.photos > 0 {
					page.drop(album)
					page.waitForText("#counter", "are yours")
				}
				for _, change := range []struct{ name, panel, control string }{
					{"shuffle", "cards", "#shuffle"},
					{"backs", "sheets", "[name=back]:not(:checked)"},
				} {
					b.Run(change.name, func(b *testing.B) {
						page.click("#tab-" + change.panel)
						times := samples{}
						for b.Loop() {
							first, whole := page.timeClick(change.panel, change.control)
							times.add("ms-to-first", first)
							times.add("ms-to-whole", whole)
						}
						times.reportMedians(b)
					})
				}
			})
		})
	}
}

// BenchmarkStudioDefaultDeck times a first visit until a card is painted, and then
// Shuffle until the first card and until the PDF is saved. Run it with -benchtime 9x.
func BenchmarkStudioDefaultDeck(b *testing.B) {
	atEachVenue(b, func(b *testing.B, at venue) {
		page, times := at.start(b), samples{}
		times.add("ms-to-load", milliseconds(func() {
			page.do(chromedp.Navigate(page.url))
			page.waitFor(`$("#cards img")?.naturalWidth`)
		}))
		for b.Loop() {
			page.settle()
			before := familyUse().cpu
			first, whole := page.timeClick("cards", "#shuffle")
			times.add("ms-to-first", first)
			times.add("ms-to-pdf", whole+milliseconds(func() { page.fetch("[data-download=pdf]") }))
			times.add("cpu-s", (familyUse().cpu - before).Seconds())
		}
		times.reportMedians(b)
	})
}

// BenchmarkStudioManyPhotos adds 57 photos of 12 megapixels, shuffles, and saves the PDF and the deck.
// Its memory is that of the whole browser, and of serve. Run it on Linux, with -benchtime 1x.
func BenchmarkStudioManyPhotos(b *testing.B) {
	album := phoneAlbum(b, 57)
	atEachVenue(b, func(b *testing.B, at venue) {
		results := samples{}
		for b.Loop() {
			page := at.open(b, nil)
			results.add("MB-before", familyUse().megabytes)
			peak := watchMemory()
			results.add("ms-to-add", milliseconds(func() {
				page.drop(album)
				page.waitForText("#counter", "All 57")
			}))
			first, _ := page.timeClick("cards", "#shuffle")
			results.add("ms-to-first", first)
			results.add("ms-for-pdf", milliseconds(func() { page.fetch("[data-download=pdf]") }))
			results.add("ms-for-save", milliseconds(func() { page.fetch("#save") }))
			results.add("MB-at-peak", peak())
		}
		results.reportMedians(b)
	})
}

// watchMemory samples the family's memory until the peak is asked for.
func watchMemory() (peak func() float64) {
	result := make(chan float64)
	go func() {
		for most := 0.0; ; {
			most = max(most, familyUse().megabytes)
			select {
			case result <- most:
				return
			case <-time.After(200 * time.Millisecond):
			}
		}
	}()
	return func() float64 { return <-result }
}

type use struct {
	cpu       time.Duration
	megabytes float64 // what processes share is counted once
}

// familyUse adds up the living descendants of this process. It gives nothing where there is no /proc.
func familyUse() (total use) {
	fields := func(pid, name string) []string {
		text, _ := os.ReadFile(filepath.Join("/proc", pid, name)) // the process may have ended
		return strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	}
	const parent, userTime, systemTime, tick = 1, 11, 12, 10 * time.Millisecond // in stat, after the name
	stats, children := make(map[string][]string), make(map[string][]string)
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range processes {
		pid := filepath.Base(folder)
		if stats[pid] = fields(pid, "stat"); len(stats[pid]) > systemTime {
			children[stats[pid][parent]] = append(children[stats[pid][parent]], pid)
		}
	}
	for family := children[strconv.Itoa(os.Getpid())]; len(family) > 0; family = append(family[1:], children[family[0]]...) {
		stat, memory := stats[family[0]], fields(family[0], "smaps_rollup")
		total.cpu += tick * time.Duration(must(strconv.Atoi(stat[userTime]))+must(strconv.Atoi(stat[systemTime])))
		if i := slices.Index(memory, "Pss:"); i >= 0 {
			total.megabytes += float64(must(strconv.Atoi(memory[i+1]))) * 1024 / 1e6
		}
	}
	return total
}
