package bitmap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// waves is smooth, so that averaging before or after converting colours gives the same.
func waves(x, y float64) color.NRGBA {
	level := func(phase float64) uint8 { return uint8(128 + 70*math.Sin(phase)) }
	return color.NRGBA{level(x / 9), level(y / 7), level((x + y) / 13), 255}
}

// everyKind paints a picture in each way that a decoder may store it.
func everyKind(size image.Point, at func(x, y float64) color.NRGBA) (kinds []image.Image) {
	r := image.Rectangle{Max: size}
	for _, m := range []draw.Image{image.NewNRGBA(r), image.NewRGBA(r), image.NewNRGBA64(r), image.NewGray(r), image.NewCMYK(r)} {
		for i := range size.X * size.Y {
			m.Set(i%size.X, i/size.X, at(float64(i%size.X), float64(i/size.X)))
		}
		kinds = append(kinds, m)
	}
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		m := image.NewYCbCr(r, ratio)
		for i := range size.X * size.Y {
			x, y := i%size.X, i/size.X
			c := color.YCbCrModel.Convert(at(float64(x), float64(y))).(color.YCbCr)
			m.Y[m.YOffset(x, y)], m.Cb[m.COffset(x, y)], m.Cr[m.COffset(x, y)] = c.Y, c.Cb, c.Cr
		}
		kinds = append(kinds, m)
	}
	return kinds
}

// slowResize asks for every pixel under each new one.
func slowResize(at func(x, y int) color.Color, part image.Rectangle, size image.Point) *image.NRGBA {
	out := image.NewNRGBA(image.Rectangle{Max: size})
	w, h := float64(part.Dx())/float64(size.X), float64(part.Dy())/float64(size.Y)
	for i := range size.X * size.Y {
		left, top := float64(i%size.X)*w, float64(i/size.X)*h
		var sum [4]float64
		for y := math.Floor(top); y < top+h-1e-9; y++ {
			for x := math.Floor(left); x < left+w-1e-9; x++ {
				share := (min(x+1, left+w) - max(x, left)) * (min(y+1, top+h) - max(y, top)) / w / h
				r, g, b, a := at(part.Min.X+int(x), part.Min.Y+int(y)).RGBA()
				for c, v := range [4]uint32{r, g, b, a} {
					sum[c] += share * float64(v>>8)
				}
			}
		}
		for c, v := range sum {
			out.Pix[4*i+c] = uint8(v + 0.5)
		}
	}
	return out
}

func greatestDifference(a, b *image.NRGBA) (most uint8) {
	if a.Rect != b.Rect {
		return 255
	}
	for i := 0; i < len(a.Pix); i += 4 {
		most = max(most, bitmap.Difference(a.Pix[i:], b.Pix[i:]))
	}
	return most
}

func anyPart(random *rand.Rand, of image.Rectangle) image.Rectangle {
	x, y := random.IntN(of.Dx()), random.IntN(of.Dy())
	return image.Rect(x, y, x+1+random.IntN(of.Dx()-x), y+1+random.IntN(of.Dy()-y)).Add(of.Min)
}

func TestResizeAgreesWithSlowArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for kind, m := range everyKind(image.Pt(61, 47), waves) {
		for quarters := range 12 {
			p := bitmap.FromImage(m)
			frame := anyPart(random, m.Bounds())
			if quarters >= 4 {
				p.AddDraft(frame)
				p, _ = p.Draft()
			}
			frame = p.Turn(quarters, frame)
			at := func(x, y int) color.Color {
				for size, left := p.Bounds().Size(), quarters; left > 0; size, left = image.Pt(size.Y, size.X), left-1 {
					x, y = y, size.X-1-x
				}
				return m.At(x, y)
			}
			part := anyPart(random, frame)
			size := image.Pt(1+random.IntN(part.Dx()), 1+random.IntN(part.Dy()))
			if d := greatestDifference(p.Resize(part, size), slowResize(at, part, size)); d > 4 || !p.Lacked().Empty() {
				t.Errorf("kind %d, %d quarter turns, %v to %v: off by %d; lacked: %v", kind, quarters, part, size, d, p.Lacked())
			}
		}
	}
}

func TestDraftOfALargePicture(t *testing.T) {
	gentle := func(x, y float64) color.NRGBA { return waves(x/20, y/8) }
	for kind, m := range everyKind(image.Pt(5003, 21), gentle) {
		p, size := bitmap.FromImage(m), image.Pt(300, 3)
		p.AddDraft(p.Bounds())
		draft, _ := p.Draft()
		got := draft.Resize(p.Bounds(), size)
		if d := greatestDifference(got, slowResize(m.At, m.Bounds(), size)); d > 6 || !draft.Lacked().Empty() {
			t.Errorf("kind %d is off by %d; lacked: %v", kind, d, draft.Lacked())
		}
		if !bytes.Equal(got.Pix, p.Resize(p.Bounds(), size).Pix) {
			t.Errorf("kind %d: a kept draft gives other pixels than a fresh picture", kind)
		}
		if draft.Shrink(image.Rect(0, 0, 20, 20), 20); draft.Lacked().Empty() {
			t.Errorf("kind %d: the draft passes for the full pixels", kind)
		}
	}
}

func TestVisibleIn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for quarters := range 40 {
		m := image.NewNRGBA(image.Rect(0, 0, 30, 20))
		blob := anyPart(random, m.Rect.Inset(1))
		draw.Draw(m, blob, image.Black, image.Point{}, draw.Src)
		p := bitmap.FromImage(m)
		blob = p.Turn(quarters, blob)
		if part := anyPart(random, p.Bounds()); !p.VisibleIn(part).Eq(blob.Intersect(part)) {
			t.Errorf("of %v, %v shows in %v", blob, p.VisibleIn(part), part)
		}
	}
}

// tagged is a JPEG file of 200×100 stored pixels.
func tagged(t *testing.T, orientation byte, description string) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 100)), nil); err != nil {
		t.Fatal(err)
	}
	segment := func(s string) []byte {
		return append([]byte{0xff, 0xe1, byte((len(s) + 2) >> 8), byte(len(s) + 2)}, s...)
	}
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00"
	xmp := "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta><rdf:RDF><rdf:Description>" + description + "</rdf:Description></rdf:RDF></x:xmpmeta>"
	return slices.Concat(file.Bytes()[:2], segment(exif), segment(xmp), file.Bytes()[2:])
}

func TestTaggedFaces(t *testing.T) {
	mwg := func(width int, kind, area string) string {
		return fmt.Sprintf(`<mwg-rs:Regions><mwg-rs:AppliedToDimensions stDim:w="%d" stDim:h="1000"/><mwg-rs:RegionList><rdf:Bag>
			<rdf:li><rdf:Description mwg-rs:Name="Oma" mwg-rs:Type="%s">%s</rdf:Description></rdf:li></rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>`, width, kind, area)
	}
	const (
		attributes = `<mwg-rs:Area stArea:x="0.2" stArea:y="0.3" stArea:w="0.1" stArea:h="0.2"/>`
		elements   = `<mwg-rs:Area> <stArea:x>0.2</stArea:x> <stArea:y>0.3</stArea:y> <stArea:w>0.1</stArea:w> <stArea:h>0.2</stArea:h> </mwg-rs:Area>`
		microsoft  = `<MP:RegionInfo><MPRI:Regions><rdf:Bag><rdf:li MPReg:PersonDisplayName="Oma" MPReg:Rectangle="0.15, 0.2, 0.1, 0.2"/></rdf:Bag></MPRI:Regions></MP:RegionInfo>`
		face       = "[{(30,20)-(50,40) Oma}]"
	)
	for _, c := range []struct {
		about       string
		orientation byte
		xmp, want   string
	}{
		{"attributes", 1, mwg(2000, "Face", attributes), face},
		{"elements", 1, mwg(2000, "Pet", elements), face},
		{"Microsoft", 1, microsoft, face},
		{"both", 1, microsoft + mwg(2000, "Face", attributes), face},
		{"a portrait", 6, mwg(2000, "Face", attributes), "[{(60,30)-(80,50) Oma}]"},
		{"upside down", 3, microsoft, "[{(150,60)-(170,80) Oma}]"},
		{"the point of focus", 1, mwg(2000, "Focus", attributes), "[]"},
		{"cropped since", 1, mwg(1500, "Face", attributes), "[]"},
		{"turned since", 1, mwg(500, "Face", attributes), "[]"},
		{"no numbers", 1, mwg(2000, "Face", `<mwg-rs:Area stArea:x="NaN" stArea:y="Inf" stArea:w="0.1" stArea:h="0.1"/>`), "[]"},
		{"broken", 1, "<mwg-rs:Regions></a></b></c>", "[]"},
	} {
		file, err := bitmap.Open(tagged(t, c.orientation, c.xmp))
		if err != nil {
			t.Fatal(err)
		}
		if p, err := file.Decode(); err != nil || fmt.Sprint(p.Faces) != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.about, p.Faces, err, c.want)
		}
	}
}
