package svg

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"image"
	"image/png"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func file(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 48 48">` + body + `</svg>`
}

const (
	square  = `<rect x="8" y="8" width="32" height="32"/>`
	ramp    = `<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#fff"/></linearGradient>`
	stripes = `<pattern id="p" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="4" height="8"/></pattern>`
	red     = `<rect x="8" y="8" width="32" height="32" fill="#ff0000"/>`
)

// with gives the square more attributes.
func with(attributes string) string { return strings.Replace(square, "/>", " "+attributes+"/>", 1) }

// chequer is the address of a picture of 2×2 pixels, white at the top left.
func chequer() string {
	return pngAddress(&image.Gray{Pix: []byte{255, 0, 0, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)})
}

func pngAddress(picture image.Image) string {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		panic(err)
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())
}

// equivalents pairs a feature with plain markup that looks the same. It holds
// the cases in which rsvg-convert departs from the standard or lacks the feature.
var equivalents = map[string][2]string{
	"upper-case style": {with(`style="FILL: RED"`), red},
	"upper-case none":  {red + with(`fill="None"`), red},
	"unset":            {`<g fill="red">` + with(`fill="blue" style="fill:unset"`) + `</g>`, red},
	"mask image":       {`<mask id="m">` + with(`fill="#fff"`) + `</mask><rect width="48" height="48" fill="red" style="mask-image:url(#m)"/>`, red},
	"pixel art": {
		`<image style="x:8px;y:8px;width:32px;height:32px;image-rendering:pixelated" href="` + chequer() + `"/>`,
		with(`fill="#fff"`) + `<path d="M24 8h16v16H8v16h16z"/>`},
	"short hex":           {with(`fill="#F00f"`), red},
	"hsl with units":      {with(`fill="hsl(1turn 100% 50% / 50%)"`), with(`fill="red" opacity=".5"`)},
	"colour profile":      {with(`fill="#f00 icc-color(SWOP, 0, 1, 1, 0)"`), red},
	"light-dark":          {with(`style="fill:light-dark(rgb(255, 0, 0), #fff)"`), red},
	"new colour, old too": {with(`style="fill:red;fill:color(display-p3 .9175 .2003 .1386)"`), red},
	"variable":            {`<style>:root{--a:red;--b:var(--a)}</style>` + with(`style="fill:var(--b, blue)"`), red},
	"variable fallback":   {with(`style="fill:var(--gone, rgb(255,0,0))"`), red},
	"inherit":             {`<g fill="red">` + with(`fill="blue" style="fill:inherit"`) + `</g>`, red},
	"late currentColor":   {`<g fill="currentColor" color="blue">` + with(`color="red"`) + `</g>`, red},
	"dark mode":           {`<style>rect{fill:red}@media (prefers-color-scheme: dark){rect{fill:#fff}}</style>` + square, red},
	"font face":           {`<style>@charset "x";@font-face{src:url(data:a;b)}rect{fill:red}</style>` + square, red},
	"geometry in a style": {`<style>circle{r:9px;cx:24px;cy:24px}</style><circle r="2"/>`, `<circle r="9" cx="24" cy="24"/>`},
	"escaped address":     {`<linearGradient id="é (1)"><stop stop-color="red"/></linearGradient>` + with(`fill="url('#%C3%A9 (1)')"`), red},
	"language":            {`<switch>` + with(`systemLanguage="de"`) + red + square + `</switch>`, red},
	"transform origin": {
		`<rect x="8" y="20" width="32" height="4" style="transform:rotate(90deg);transform-box:fill-box;transform-origin:center"/>`,
		`<rect x="22" y="6" width="4" height="32"/>`},
	"opposed clips": {
		`<clipPath id="c"><path d="M8 8h20v32H8z"/><path d="M20 8v32h20V8z"/></clipPath><rect width="48" height="48" clip-path="url(#c)"/>`, square},
	"clip on a clip": {
		`<clipPath id="a"><path d="M8 0h32v48H8z"/></clipPath><clipPath id="b" clip-path="url(#a)"><path d="M0 8h48v32H0z"/></clipPath>
		<rect width="48" height="48" clip-path="url(#b)"/>`, square},
	"clip within a clip": {
		`<clipPath id="a"><circle cx="24" cy="24" r="12"/></clipPath><clipPath id="b"><path d="M0 0h24v48H0z" clip-path="url(#a)"/></clipPath>
		<rect width="48" height="48" clip-path="url(#b)"/>`, `<path d="M24 12a12 12 0 0 0 0 24z"/>`},
	"alpha mask": {
		`<mask id="m" style="mask-type:alpha">` + with(`fill="#001" opacity=".5"`) + `</mask><rect width="48" height="48" fill="red" mask="url(#m)"/>`,
		with(`fill="red" opacity=".5"`)},
	"path length": {
		`<path d="M4 24h40" stroke="#000" stroke-width="8" pathLength="4" stroke-dasharray="1"/>`, `<path d="M4 20h10v8H4zM24 20h10v8H24z"/>`},
	"non-scaling stroke": {
		`<path d="M2 4h8v16H2z" transform="scale(4 2)" fill="none" stroke="#000" vector-effect="non-scaling-stroke" stroke-width="4"/>`,
		with(`fill="none" stroke="#000" stroke-width="4"`)},
	"context paint": {
		`<marker id="m" overflow="visible" orient="auto-start-reverse"><path d="M0-2l4 2-4 2z" fill="context-stroke"/></marker>
		<path d="M24 24h16" stroke="red" stroke-width="4" marker-start="url(#m)"/>`, `<path d="M24 16L8 24l16 8v-6h16v-4H24z" fill="red"/>`},
	"context gradient": {
		`<defs>` + ramp + `<g id="a" fill="context-fill"><path d="M8 8h16v32H8z"/><path d="M8-40h32v16H8z" transform="rotate(90)"/></g></defs>
		<use href="#a" fill="url(#g)"/>`, ramp + with(`fill="url(#g)"`)},
	"context gradient on a marker": {
		ramp + `<marker id="m" overflow="visible" orient="90"><path d="M0-32h16V0H0z" fill="context-fill"/></marker>
		<path d="M8 8v32h32z" fill="url(#g)" marker-start="url(#m)" fill-opacity="0"/>`, ramp + `<path d="M8 8h32v16H8z" fill="url(#g)"/>`},
	"context pattern": {
		`<defs>` + stripes + with(`id="a" fill="context-fill" transform="rotate(90 24 24)"`) + `</defs><use href="#a" fill="url(#p)"/>`,
		stripes + with(`fill="url(#p)"`)},
	"context of a context": {
		`<defs>` + with(`id="a" fill="context-stroke" stroke="none"`) + `<use id="b" href="#a" stroke="context-fill"/></defs><use href="#b" fill="red"/>`, red},
	"other kind of gradient": {
		ramp + `<radialGradient id="r" href="#g" x2="0" y2="1"/><linearGradient id="l" href="#r"/>` + with(`fill="url(#l)"`), ramp + with(`fill="url(#g)"`)},
	"last child": {
		`<style>tspan:last-child{fill:red}</style><text y="30"><tspan>a</tspan><tspan>b</tspan> </text>`, `<text y="30"><tspan>a</tspan><tspan fill="red">b</tspan></text>`},
	"last child before letters": {
		`<style>tspan:last-child{fill:red}</style><text y="30"><tspan>a</tspan>b</text>`, `<text y="30"><tspan fill="red">a</tspan>b</text>`},
	"marker on an arc": {
		`<marker id="m" overflow="visible"><circle r="4"/></marker><path d="M8 24a16 16 0 0 1 32 0v9" fill="none" marker-mid="url(#m)"/>`, `<circle cx="40" cy="24" r="4"/>`},
	"clear part takes room": {
		`<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath>
		<g clip-path="url(#c)"><rect x="8" width="64" height="48" opacity="0" filter="blur(1px)"/>` + red + `</g>`, red},
	"origin of a clip": {
		`<clipPath id="c" transform="scale(2)" transform-origin="center"><path d="M16 16h16v16H16z"/></clipPath><rect width="48" height="48" clip-path="url(#c)"/>`, square},
	"spaces in text": {"<text x='2' y='30'>\n  a \t<tspan> b</tspan>\n</text>", `<text x="2" y="30">a b</text>`},
	"text positions": {`<text x="2 20" y="20" dy="0 9">ab</text>`, `<text x="2" y="20">a</text><text x="20" y="29">b</text>`},
	"font shorthand": {`<text y="30" style="font:bold 2em/1 sans-serif">a</text>`, `<text y="30" font-weight="700" font-size="32">a</text>`},
	"text as a clip": {
		`<clipPath id="c"><text y="40" font-size="40">a</text></clipPath><rect width="48" height="48" fill="red" clip-path="url(#c)"/>`,
		`<text y="40" font-size="40" fill="red">a</text>`},
}

func TestFeaturesLookLikeTheirPlainForm(t *testing.T) {
	blank := paint(drawn(t, file("")))
	for name, pair := range equivalents {
		got, want := paint(drawn(t, file(pair[0]))), paint(drawn(t, file(pair[1])))
		if difference(want, blank) < 0.5 {
			t.Errorf("%s: the plain form is blank", name)
		}
		if wrong := difference(got, want); wrong > mostWrong {
			t.Errorf("%s: %.1f%% differs", name, 100*wrong)
			keepPair(t, name, got, want)
		}
	}
}

func near(a, b draw.Rect) bool { return a.Min.Sub(b.Min).Len()+a.Max.Sub(b.Max).Len() < 0.02 }

func inked(img *Image) draw.Rect { return draw.Bounds(img.Drawing.Items, draw.Identity) }

func TestPageSize(t *testing.T) {
	for attributes, want := range map[string][2]draw.Rect{
		`viewBox="8 8 64 32"`:                                {draw.XYWH(0, 0, 64, 32), draw.XYWH(0, 0, 32, 32)},
		`viewBox="0,0,48,48" width="100%" height="100%"`:     {draw.XYWH(0, 0, 48, 48), draw.XYWH(8, 8, 32, 32)},
		`viewBox="0 0 48 96" width="1in"`:                    {draw.XYWH(0, 0, 96, 192), draw.XYWH(16, 16, 64, 64)},
		`viewBox="0 0 48 48" width="25.4mm" height="36pt"`:   {draw.XYWH(0, 0, 96, 48), draw.XYWH(32, 8, 32, 32)},
		`width="20" height="30"`:                             {draw.XYWH(0, 0, 20, 30), draw.XYWH(8, 8, 12, 22)},
		`viewBox="0 0 48 48" style="background-color:#fff"`:  {draw.XYWH(0, 0, 48, 48), draw.XYWH(8, 8, 32, 32)},
		`viewBox="0 0 48 48" style="background-color:black"`: {draw.XYWH(0, 0, 48, 48), draw.XYWH(0, 0, 48, 48)},
		``: {draw.XYWH(8, 8, 32, 32), draw.XYWH(8, 8, 32, 32)},
	} {
		if img := drawn(t, "<svg "+attributes+">"+square+"</svg>"); !near(img.Box, want[0]) || !near(inked(img), want[1]) {
			t.Errorf("%s: page %v and ink %v, want %v", attributes, img.Box, inked(img), want)
		}
	}
}

func TestRemIsTheOutermostFontSize(t *testing.T) {
	img := drawn(t, `<svg font-size="2rem"><rect font-size="5" width="1rem" height="2em"/></svg>`)
	if want := draw.XYWH(0, 0, 32, 10); !near(inked(img), want) {
		t.Errorf("the ink spans %v, want %v", inked(img), want)
	}
}

// Icon sites flip and turn a picture in this way. The places are where Chromium draws it.
func TestOutermostStylesActOnThePage(t *testing.T) {
	const body = `<clipPath id="c"><rect width="20" height="96"/></clipPath><rect x="4" y="4" width="30" height="10"/>`
	for attributes, want := range map[string]draw.Rect{
		`transform="matrix(-1, 0, 0, 1, 0, 0)"`:            draw.XYWH(28, 8, 60, 20),
		`style="transform:rotate(90deg)"`:                  draw.XYWH(68, 8, 20, 60),
		`transform="translate(20)"`:                        draw.XYWH(28, 8, 60, 20),
		`style="transform:scale(.5);transform-origin:0 0"`: draw.XYWH(4, 4, 30, 10),
		`clip-path="url(#c)"`:                              draw.XYWH(8, 8, 12, 20),
	} {
		if got := inked(drawn(t, `<svg viewBox="0 0 48 48" width="96" height="96" `+attributes+">"+body+"</svg>")); !near(got, want) {
			t.Errorf("%s: the ink spans %v, want %v", attributes, got, want)
		}
	}
}

func TestArcsSpanWhatGeometryGives(t *testing.T) {
	for data, want := range map[string]draw.Rect{
		"M10 20a10 10 0 0 1 20 0":             draw.XYWH(10, 10, 20, 10),
		"M10 20a1 1 0 0 0 20 0":               draw.XYWH(10, 20, 20, 10),
		"M10 20a5 10 90 0120 0":               draw.XYWH(10, 15, 20, 5),
		"M10 20a10 10 0 1 0 10-10":            draw.XYWH(10, 10, 20, 20),
		"M10 20a1e12 1e12 0 0 1 20 0v5z":      draw.XYWH(10, 20, 20, 5),
		"M10 20a0 0 0 1 1 20 5 5 5 0 1 1 0 0": draw.XYWH(10, 20, 20, 5),
	} {
		if got := inked(drawn(t, file(`<path d="`+data+`"/>`))); !near(got, want) {
			t.Errorf("%s spans %v, want %v", data, got, want)
		}
	}
}

func TestOnlyWhatSticksOutIsClipped(t *testing.T) {
	for body, want := range map[string]bool{
		`<rect width="48" height="48"/>`:                                                           false,
		`<rect x="2" y="2" width="44" height="44" stroke="red" stroke-width="4"/>`:                 false,
		`<clipPath id="c"><rect width="48" height="48"/></clipPath>` + with(`clip-path="url(#c)"`): false,
		`<rect width="49" height="48"/>`:                                                           true,
		`<path d="M14 40L24 3l10 37" stroke="red" stroke-width="4"/>`:                              true,
	} {
		group, _ := drawn(t, file(body)).Drawing.Items[0].(draw.Group)
		if got := group.Clip != nil; got != want {
			t.Errorf("%s: clipped is %v", body, got)
		}
	}
}

func TestTextIsAnchoredAsAWhole(t *testing.T) {
	at := func(anchor, words string) draw.Rect {
		return inked(drawn(t, file(`<text x="24" y="30" font-size="8" text-anchor="`+anchor+`">`+words+`</text>`)))
	}
	for _, words := range []string{"HI H", `HI <tspan fill="red">H</tspan>`} {
		start, middle, end := at("start", words), at("middle", words), at("end", words)
		if math.Abs(start.Min.X-24.5) > 0.5 || math.Abs(middle.Centre().X-24) > 0.1 || math.Abs(end.Max.X-23.5) > 0.5 ||
			math.Abs(start.Max.Y-30) > 0.1 || !near(start, at("start", "HI H")) {
			t.Errorf("%s: start %v, middle %v, end %v", words, start, middle, end)
		}
	}
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	z, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	z.Write(data)
	z.Close()
	return out.Bytes()
}

func TestEveryWayOfSavingGivesTheSameDrawing(t *testing.T) {
	plain := file(`<text y="20">5°</text>`)
	encoded := func(e encoding.Encoding, name string) []byte {
		data, err := e.NewEncoder().Bytes([]byte(`<?xml version="1.0" encoding="` + name + `"?>` + plain))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	want := drawn(t, plain)
	for name, data := range map[string][]byte{
		"byte order mark": []byte("\ufeff" + plain),
		"XML 1.1, CRLF":   []byte("\r\n<?xml version='1.1'?>\r\n<!-- <html> -->\r\n" + plain + "\r\n\x00"),
		"UTF-16LE":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"),
		"UTF-16BE":        encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16"),
		"Latin-1":         encoded(charmap.ISO8859_1, "ISO-8859-1"),
		"Shift JIS":       encoded(japanese.ShiftJIS, "Shift_JIS"),
		"converted":       encoded(unicode.UTF8, "Shift_JIS"),
		"damaged notes":   []byte("<!-- \ufffd -->" + plain),
		"wrongly UTF-16":  encoded(unicode.UTF8, "UTF-16"),
		"zipped":          gzipped([]byte(plain)),
		"prefixed":        []byte(`<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><s:text y="20">5&deg;</s:text></s:svg>`),
		"markup entity":   []byte(`<!DOCTYPE svg [<!ENTITY d "&#176;"><!ENTITY t '<text y="20">5&d;</text>'>]>` + file("&t;")),
	} {
		if !Sniff(data) {
			t.Errorf("%s is not taken for SVG", name)
		}
		if got, err := Read(data, Options{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives another drawing; error %v", name, err)
		}
	}
}

func TestSniffRefusesOtherFiles(t *testing.T) {
	for _, data := range []string{"", "<", "svg", "see <svg>", "\x89PNG\r\n", "\xff\xd8\xff<svg>", "<svgx/>", "<!-- <svg> -->",
		"<!DOCTYPE html><svg/>", "<html><svg/></html>", "\x1f\x8b", string(gzipped([]byte("words")))} {
		if Sniff([]byte(data)) {
			t.Errorf("%q is taken for SVG", data)
		}
	}
}

func TestEmbeddedPictureIsDecodedOnceAndKeepsItsSize(t *testing.T) {
	calls := 0
	shrink := func(data []byte) (draw.Picture, error) {
		calls++
		p, err := decodePNG(data)
		p.Bitmap = &draw.Bitmap{Pixels: image.NewNRGBA(image.Rect(0, 0, 3, 1))}
		return p, err
	}
	body := `<image id="p" href="` + pngAddress(image.NewGray(image.Rect(0, 0, 20, 10))) + `"/><use href="#p" y="20"/>`
	img, err := Read([]byte(file(body)), Options{Picture: shrink})
	if err != nil {
		t.Fatal(err)
	}
	if calls != 1 || !near(inked(img), draw.XYWH(0, 0, 20, 30)) {
		t.Errorf("decoded %d times, and spans %v", calls, inked(img))
	}
}

func BenchmarkIcon(b *testing.B) {
	data, err := os.ReadFile("testdata/paths.svg")
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Read(data, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
