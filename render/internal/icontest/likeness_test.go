package icontest

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

const (
	rings, spokes = 16, 72
	// nearDuplicate is the likeness from which two icons count as the same.
	nearDuplicate = 0.9
)

// A look is an icon's darkness on white paper, sampled on rings round the
// centre of its silhouette, so that turning the icon only shifts each ring.
// It has mean 0 and length 1, which makes a dot product a correlation.
type look [rings][spokes]float64

func lookOf(items []draw.Item, m draw.Matrix) *look {
	// The unit square stays in the picture at any angle.
	const side, boxSide = 96, 64
	toPixels := draw.Translate(draw.Pt(-0.5, -0.5)).Then(m).
		Then(draw.Scale(boxSide, boxSide)).Then(draw.Translate(draw.Pt(side/2, side/2)))
	picture := raster.Render(items, toPixels, side, side)
	centre, spread := centreAndSpread(picture)

	var l look
	var mean, squares float64
	for r := range rings {
		// Each ring stands for the same area.
		radius := 1.8 * spread * math.Sqrt((float64(r)+0.5)/rings)
		for s := range spokes {
			l[r][s] = darknessNear(picture, centre.Add(draw.Polar(radius, 2*math.Pi*float64(s)/spokes)))
			mean += l[r][s] / (rings * spokes)
			squares += l[r][s] * l[r][s]
		}
	}
	length := math.Sqrt(squares - mean*mean*rings*spokes)
	for r := range rings {
		for s := range spokes {
			l[r][s] = (l[r][s] - mean) / length
		}
	}
	return &l
}

// centreAndSpread gives the silhouette's centroid and its root mean square
// distance from there.
func centreAndSpread(picture *image.RGBA) (draw.Point, float64) {
	var sum draw.Point
	var area, squares float64
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			p, cover := draw.Pt(float64(x), float64(y)), float64(picture.RGBAAt(x, y).A)
			sum = sum.Add(p.Mul(cover))
			squares += cover * (p.X*p.X + p.Y*p.Y)
			area += cover
		}
	}
	centre := sum.Mul(1 / area)
	return centre, math.Sqrt(squares/area - centre.X*centre.X - centre.Y*centre.Y)
}

// darknessNear blurs a little, as a glance does.
func darknessNear(picture *image.RGBA, p draw.Point) float64 {
	const reach = 2
	var sum float64
	for y := int(p.Y) - reach + 1; y <= int(p.Y)+reach; y++ {
		for x := int(p.X) - reach + 1; x <= int(p.X)+reach; x++ {
			c := picture.RGBAAt(x, y) // premultiplied
			darkness := float64(c.A)/255 - draw.Colour{R: c.R, G: c.G, B: c.B, A: 255}.Luma()
			sum += darkness * (reach - math.Abs(float64(x)-p.X)) * (reach - math.Abs(float64(y)-p.Y))
		}
	}
	return sum
}

// likeness is the highest correlation of two looks at any angle: 1 for twins.
func likeness(a, b *look) float64 {
	var byTurn [spokes]float64
	for r := range rings {
		twice := slices.Concat(b[r][:], b[r][:])
		for s, darkness := range &a[r] {
			for turn, other := range twice[s : s+spokes] {
				byTurn[turn] += darkness * other
			}
		}
	}
	return slices.Max(byTurn[:])
}

func TestNoTwoIconsLookAlikeInGreyAtAnyAngle(t *testing.T) {
	icons := assets.Icons()
	looks := make([]*look, len(icons))
	var highest float64
	var closest [2]string
	for i, icon := range icons {
		looks[i] = lookOf(read(t, icon), draw.Identity)
		for j, other := range icons[:i] {
			score := likeness(looks[i], looks[j])
			if score >= nearDuplicate {
				t.Errorf("%s looks like %s: likeness %.2f", icon.Name, other.Name, score)
			}
			if score > highest {
				highest, closest = score, [2]string{other.Name, icon.Name}
			}
		}
	}
	t.Logf("closest pair: %v, likeness %.2f", closest, highest)
}

// The measure is worth something only if it would catch a real duplicate.
func TestATurnedAndShrunkCopyIsANearDuplicate(t *testing.T) {
	lowest := 1.0
	for i, icon := range assets.Icons() {
		items := read(t, icon)
		disguise := draw.Rotate(float64(i + 1)).Then(draw.Scale(0.9, 0.9)).Then(draw.Translate(draw.Pt(0.03, -0.02)))
		score := likeness(lookOf(items, draw.Identity), lookOf(items, disguise))
		if !(score >= nearDuplicate) { // also true of NaN
			t.Errorf("a copy of %s passes as another icon: likeness %.2f", icon.Name, score)
		}
		lowest = min(lowest, score)
	}
	t.Logf("least like its own copy: likeness %.2f", lowest)
}
