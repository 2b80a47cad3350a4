package main

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var album = flag.String("photos", "", "a `folder` of photos for BenchmarkAddingPhotos")

// BenchmarkAddingPhotos times a first visit, the browser decoding some photos alone, and the site making a deck of them.
// CPU time and memory are those of the whole browser. Run it on Linux, with -benchtime 1x.
func BenchmarkAddingPhotos(b *testing.B) {
	paths := must(filepath.Glob(filepath.Join(*album, "*.*")))
	if *album == "" {
		b.Skip("name a folder with -photos")
	}
	builtSite(b)
	for _, engine := range engines {
		b.Run(engine.name, func(b *testing.B) {
			in := engine.start(b)
			timed := func(name string, work func()) {
				start, before := time.Now(), familyUse().cpu
				work()
				b.ReportMetric(time.Since(start).Seconds(), name+"-s")
				b.ReportMetric((familyUse().cpu - before).Seconds(), name+"-cpu-s")
			}
			for b.Loop() {
				page := newTab(b, in)
				page.visit(blankPage)
				check(b, in.pick("#files", paths))
				timed("decoding", func() {
					eval[any](page, `(async () => { for (const file of $("#files").files) (await createImageBitmap(file)).close(); })()`)
				})
				timed("loading", func() {
					page.visit("")
					page.waitFor(`$("#home")?.hidden === false`)
				})
				page.waitFor(`$$("#ways img").every(picture => picture.naturalWidth)`)
				b.ReportMetric(familyUse().megabytes, "MB-before")
				peak := watchMemory()
				timed("adding", func() {
					timed("first-card", func() {
						check(b, in.pick("#files", paths))
						page.waitFor(`$("#symbols li") && $("#cards img")?.naturalWidth`)
					})
					page.settle()
				})
				b.ReportMetric(peak(), "MB-at-peak")
				b.ReportMetric(eval[float64](page, `$$("#symbols li").length`), "symbols")
			}
		})
	}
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

type usage struct {
	cpu       time.Duration
	megabytes float64 // what processes share is counted once
}

// familyUse adds up the living descendants of this process. It gives nothing where there is no /proc.
func familyUse() (total usage) {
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
