package subject

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// unseenBeside lists the places in a sketch where a face may be that the detector
// has missed, as it does profiles. Such a place stands out, and has detail in the
// colour of the faces that were found, which so serves for any skin under any light.
func unseenBeside(faces []disc, sketch *image.NRGBA) (places []disc) {
	size := sketch.Rect.Size()
	if min(size.X, size.Y) < 2*cellSide {
		return nil
	}
	radius, lowest := 0.0, 0.0
	for _, face := range faces {
		radius, lowest = radius+face.radius/float64(len(faces)), max(lowest, face.centre.Y)
	}
	skin, features := skinOf(faces, sketch, radius)
	// What the found faces have is the measure, and is then rubbed out.
	usual := func(g grid) (mean float64) {
		for _, face := range faces {
			mean += g.means()(face.centre, 1.3*radius) / float64(len(faces))
		}
		return mean + 1e-3
	}
	usualSkin, usualFeatures := usual(skin), usual(features)
	for i := range skin.cells {
		if nearest(faces, skin.centreOf(i)) < 1.2 {
			skin.cells[i], features.cells[i] = 0, 0
		}
	}
	skinAt, featuresAt, salienceAt := skin.means(), features.means(), salience(sketch).means()
	for i := range skin.cells {
		at, aside, onBody := skin.centreOf(i), 20.0, 0.0
		if nearest(faces, at) < 1.4 || draw.RectOf(sketch.Rect).Grow(-radius/2).Intersect(draw.Around(at, 1, 1)).Empty() {
			continue
		}
		for _, face := range faces {
			across := math.Abs(at.X - face.centre.X)
			if aside = min(aside, across/radius); at.Y > face.centre.Y && across < 1.8*face.radius {
				onBody = 1 // where hands and necks are
			}
		}
		// The weights are a logistic regression on 200 photos with marked faces.
		odds := 0.35 + 2.9*min(skinAt(at, 1.3*radius)/usualSkin, 1.2) - 3.1*skinAt(at, 4*radius) +
			1.2*math.Log(featuresAt(at, 1.3*radius)/usualFeatures+0.05) + 1.05*math.Log(salienceAt(at.Mul(1.0/cellSide), 1.3*radius/cellSide)+0.02) +
			0.25*aside - 0.34*max(0, at.Y-lowest)/radius - 2.1*onBody
		if d := (disc{at, 0.85 * radius}); odds > 0 && nearest(places, at) > 0.3 {
			places = append(places, d)
		}
	}
	return places
}

// nearest is how many of its radii the nearest disc lies from a point.
func nearest(discs []disc, at draw.Point) float64 {
	least := math.Inf(1)
	for _, d := range discs {
		least = min(least, d.centre.Sub(at).Len()/d.radius)
	}
	return least
}

// skinOf gives how near each pixel is to the colour of a face, and that times its detail.
func skinOf(faces []disc, sketch *image.NRGBA, radius float64) (skin, features grid) {
	size := sketch.Rect.Size()
	skin, features = newGrid(size), newGrid(size)
	tones, light := make([]tone, len(skin.cells)), newGrid(size)
	for i := range tones {
		// As ratios, colours are the same in sun and shade.
		log := func(c int) float64 { return math.Log(float64(sketch.Pix[4*i+c]) + 16) }
		r, g, b := log(0), log(1), log(2)
		tones[i], light.cells[i] = tone{r - g, 0.7 * (g - b), 0.12 * r}, g
	}
	for _, face := range faces {
		var middle tone
		for c := range middle {
			values := []float64{}
			for i, t := range tones {
				if skin.centreOf(i).Sub(face.centre).Len() < 0.6*face.radius+1 {
					values = append(values, t[c])
				}
			}
			if slices.Sort(values); len(values) > 0 {
				middle[c] = values[len(values)/2]
			}
		}
		for i, t := range tones {
			far := t.distance(middle) / (0.075 + 0.3*math.Abs(middle[0]))
			skin.cells[i] = max(skin.cells[i], math.Exp(-far*far))
		}
	}
	lightAt := light.means()
	for i, v := range light.cells {
		features.cells[i] = skin.cells[i] * min(0.25, math.Abs(v-lightAt(light.centreOf(i), max(3, radius/2))))
	}
	return skin, features
}

func (g grid) centreOf(i int) draw.Point {
	return draw.Pt(float64(i%g.size.X)+0.5, float64(i/g.size.X)+0.5)
}

// means returns a function that gives the mean of the cells in a square of some side.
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
