package subject

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// unseenBeside lists the places in a sketch where a face may be that the detector has
// missed, as it does profiles. Such a place stands out, and is a patch with detail in the
// colour of the faces that were found, which so serves for any skin under any light.
func unseenBeside(faces []disc, sketch *image.NRGBA) (places []disc) {
	radius, lowest, own := 0.0, 0.0, slices.Clone(faces)
	for _, face := range faces {
		own = append(own, disc{face.centre.Add(draw.Pt(0, 1.5*face.radius)), 0.7 * face.radius}) // its neck
		radius, lowest = radius+face.radius/float64(len(faces)), max(lowest, face.centre.Y)
	}
	skin, detail := skinOf(faces, sketch, radius)
	skinAt, detailAt, usualSkin, usualDetail := skin.means(), detail.means(), 1e-3, 1e-3
	for _, face := range faces {
		usualSkin += skinAt(face.centre, 1.3*radius) / float64(len(faces))
		usualDetail += detailAt(face.centre, 0.9*radius) / float64(len(faces))
	}
	for i := range skin.cells {
		if nearest(own, skin.centreOf(i)) < 1.2 {
			skin.cells[i] = 0
		}
	}
	skinAt, salienceAt, inner := skin.means(), salience(sketch).means(), sketch.Rect.Inset(int(radius/2))
	for i := range skin.cells {
		at, aside, onBody := skin.centreOf(i), 20.0, 0.0
		if nearest(own, at) < 1.4 || !image.Pt(int(at.X), int(at.Y)).In(inner) {
			continue
		}
		for _, face := range faces {
			across := math.Abs(at.X - face.centre.X)
			if aside = min(aside, across/radius); at.Y > face.centre.Y+face.radius && across < 3.3*face.radius {
				onBody = 1 // where arms and hands are
			}
		}
		skinBelow := func(radii float64) float64 {
			y := min(max(at.Y+radii*radius, 0), float64(skin.size.Y-1))
			return min(1.2, skinAt(draw.Pt(at.X, y), 1.3*radius)/usualSkin)
		}
		// The weights are a logistic regression on 200 photos with marked faces.
		odds := -2.85 + 7.5*skinBelow(0) - 1.4*skinBelow(-1.6) - skinBelow(1.6) +
			1.05*math.Log(detailAt(at, 0.9*radius)/usualDetail+0.05) + 1.1*math.Log(salienceAt(at.Mul(1.0/cellSide), 1.3*radius/cellSide)+0.02) +
			0.19*aside - 0.16*max(0, at.Y-lowest)/radius - 2.3*onBody
		if len(faces) > 1 {
			odds += 1.5 // a group loses less by a wider frame than a portrait does
		}
		if odds > 0 && nearest(places, at) > 0.3 {
			places = append(places, disc{at, 0.85 * radius})
		}
	}
	return places
}

// nearest is how many of its radii the nearest disc lies from a point.
func nearest(discs []disc, at draw.Point) float64 {
	least := math.Inf(1)
	for _, d := range discs {
		away := d.centre.Sub(at)
		least = min(least, away.Dot(away)/(d.radius*d.radius))
	}
	return math.Sqrt(least)
}

// skinOf gives how near each pixel is to the colour of a face, and how much it differs from those round it.
func skinOf(faces []disc, sketch *image.NRGBA, radius float64) (skin, detail grid) {
	skin, detail = newGrid(sketch.Rect.Size()), newGrid(sketch.Rect.Size())
	tones := make([]tone, len(skin.cells))
	for i := range tones {
		log := func(c int) float64 { return math.Log(float64(sketch.Pix[4*i+c]) + 16) } // as ratios, colours are the same in sun and shade
		r, g, b := log(0), log(1), log(2)
		tones[i], detail.cells[i] = tone{r - g, 0.7 * (g - b), 0.12 * r}, r
	}
	around := detail.means()
	for i, v := range detail.cells {
		detail.cells[i] = min(0.25, math.Abs(v-around(detail.centreOf(i), max(2, radius/2))))
	}
	for _, face := range faces {
		var usual tone
		for c := range usual {
			values := []float64{0}
			for i, t := range tones {
				if d := skin.centreOf(i).Sub(face.centre); d.Dot(d) < 0.4*face.radius*face.radius {
					values = append(values, t[c])
				}
			}
			slices.Sort(values)
			usual[c] = values[len(values)/2]
		}
		for i, t := range tones {
			far := t.distance(usual) / (0.075 + 0.3*math.Abs(usual[0]))
			skin.cells[i] = max(skin.cells[i], math.Exp(-far*far))
		}
	}
	return skin, detail
}

func (g grid) centreOf(i int) draw.Point {
	return draw.Pt(float64(i%g.size.X)+0.5, float64(i/g.size.X)+0.5)
}

// means returns a function that gives the mean of the cells, as they are now, in a square of some side.
func (g grid) means() func(centre draw.Point, side float64) float64 {
	w := g.size.X + 1
	sums := make([]float64, w*(g.size.Y+1)) // of all cells above and to the left
	for i, v := range g.cells {
		at := i + i/g.size.X + w + 1
		sums[at] = v + sums[at-1] + sums[at-w] - sums[at-w-1]
	}
	return func(centre draw.Point, side float64) float64 {
		r := disc{centre, side / 2}.square().Intersect(image.Rectangle{Max: g.size})
		return max(0, sums[r.Max.Y*w+r.Max.X]-sums[r.Max.Y*w+r.Min.X]-sums[r.Min.Y*w+r.Max.X]+sums[r.Min.Y*w+r.Min.X]) / float64(max(1, r.Dx()*r.Dy()))
	}
}
