package write

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A content is the operators of one page or form. Opacity, masks and dashes
// are set only between q and Q, so no form inherits any.
type content struct {
	doc         *pdfDocument
	ops         []byte
	used        map[resourceKind][]ref
	bounds      draw.Rect // of what is painted, in the first coordinates
	inMask      bool
	translucent bool
	frame
}

// A frame is the coordinates in force.
type frame struct {
	matrix draw.Matrix // to the content's first coordinates
	scale  float64     // millimetres on paper to a unit, at most
	places places
}

type resourceKind string

const (
	xObject   resourceKind = "XObject"
	extGState resourceKind = "ExtGState"
	shading   resourceKind = "Shading"
	pattern   resourceKind = "Pattern"
)

// A form is a stored content. The zero form paints nothing.
type form struct {
	object      ref
	bounds      draw.Rect
	translucent bool
}

type formKey struct {
	drawing *draw.Drawing
	inMask  bool
}

func (d *pdfDocument) newContent(scale float64, inMask bool) *content {
	return &content{
		doc: d, used: map[resourceKind][]ref{}, bounds: draw.Nowhere, inMask: inMask,
		frame: frame{draw.Identity, scale, placesFor(scale)},
	}
}

// The entries that make a form a transparency group: one to be faded, and one to serve as a mask.
const (
	fadedGroup = "/Group<</S/Transparency/I true>>"
	maskGroup  = "/Group<</S/Transparency/I true/CS/DeviceGray>>"
)

// store writes the content as a form.
func (c *content) store(group string) form {
	if c.bounds.Empty() {
		return form{}
	}
	// The box clips, so it leaves room for rounding and anti-aliasing.
	box := c.bounds.Grow(1 / c.scale)
	entries := "/Type/XObject/Subtype/Form/BBox[" + c.places.text(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y) + "]"
	return form{c.doc.file.addCompressed(entries+group+c.resources(), c.ops), c.bounds, c.translucent}
}

// name is what the operators call an object.
func (c *content) name(kind resourceKind, object ref) string {
	c.used[kind] = append(c.used[kind], object)
	return fmt.Sprintf("/R%d", int(object))
}

func (c *content) resources() string {
	var b strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(c.used)) {
		fmt.Fprintf(&b, "/%s<<", kind)
		slices.Sort(c.used[kind])
		for _, object := range slices.Compact(slices.Clone(c.used[kind])) {
			fmt.Fprintf(&b, "/R%d %v", int(object), object)
		}
		b.WriteString(">>")
	}
	return "/Resources<<" + c.doc.defaults + b.String() + ">>"
}

// op writes one operator after its operands.
func (c *content) op(words ...string) {
	for _, word := range words {
		c.ops = append(append(c.ops, word...), ' ')
	}
	c.ops[len(c.ops)-1] = '\n'
}

// apart undoes every change that paint makes to the graphics state.
func (c *content) apart(paint func()) {
	outer := c.frame
	c.op("q")
	paint()
	c.op("Q")
	c.frame = outer
}

func (c *content) transform(m draw.Matrix) {
	if m != draw.Identity {
		c.op(c.places.matrix(m), "cm")
		scale := c.scale * m.Stretch()
		c.frame = frame{m.Then(c.matrix), scale, placesFor(scale)}
	}
}

func (c *content) painted(r draw.Rect) { c.bounds = c.bounds.Union(c.matrix.ApplyRect(r)) }

func (c *content) items(items []draw.Item) { c.doc.paint(c, c.scale, items) }

func (c *content) use(u draw.Use) {
	key := formKey{u.Drawing, c.inMask}
	stored, ok := c.doc.forms[key]
	if !ok {
		inner := c.doc.newContent(c.doc.scales[u.Drawing], c.inMask)
		inner.items(u.Drawing.Items)
		stored = inner.store("")
		c.doc.forms[key] = stored
	}
	c.placeUnder(u.Transform, stored)
}

func (c *content) placeUnder(m draw.Matrix, f form) {
	c.apart(func() {
		c.transform(m)
		c.place(f)
	})
}

func (c *content) place(f form) {
	if f.object != 0 {
		c.op(c.name(xObject, f.object), "Do")
		c.painted(f.bounds)
		c.translucent = c.translucent || f.translucent
	}
}

func (c *content) group(g draw.Group) {
	c.apart(func() {
		c.transform(g.Matrix())
		if g.Clip != nil {
			c.clip(g.Clip.Path, g.Clip.EvenOdd)
		}
		if g.Mask == nil && g.Transparency <= 0 {
			c.items(g.Items)
			return
		}
		inner := c.doc.newContent(c.scale, c.inMask)
		if g.Mask == nil {
			inner.items(g.Items)
			c.fade(1 - g.Transparency)
		} else {
			// A mask and an opacity get a group each: viewers disagree on both at once.
			mask := c.doc.newContent(c.scale, true)
			mask.items(g.Mask.Items)
			if !c.mask(mask) {
				return
			}
			inner.group(draw.Group{Items: g.Items, Transparency: g.Transparency})
		}
		c.place(inner.store(fadedGroup))
	})
}

// fade sets the opacity of what follows.
func (c *content) fade(opacity float64) {
	if opacity < 1 {
		c.setState(c.doc.share("<</ca %s/CA %[1]s>>", fractionPlaces.text(opacity)))
	}
}

// mask shows what follows only where the given content is light. It reports false if that is nowhere.
func (c *content) mask(light *content) bool {
	stored := light.store(maskGroup)
	if stored.object != 0 {
		c.setState(c.doc.share("<</SMask<</S/Luminosity/G %v>>>>", stored.object))
	}
	return stored.object != 0
}

func (c *content) setState(state ref) {
	c.op(c.name(extGState, state), "gs")
	c.translucent = true
}

func (c *content) path(path draw.Path) {
	operators := [...]string{draw.Move: " m\n", draw.Line: " l\n", draw.Cubic: " c\n", draw.Close: "h\n"}
	for _, s := range path {
		c.ops = append(c.places.points(c.ops, s), operators[s.Op]...)
	}
}

func (c *content) clip(path draw.Path, evenOdd bool) {
	c.path(path)
	c.op(withRule("W", evenOdd), "n")
}

func withRule(operator string, evenOdd bool) string {
	if evenOdd {
		return operator + "*"
	}
	return operator
}

func (c *content) picture(stored *encoded, place draw.Matrix) {
	if c.doc.images[stored] == 0 {
		c.doc.images[stored] = c.doc.image(stored)
	}
	// A PDF image fills the unit square from the top down, with y upwards.
	c.placeUnder(draw.Matrix{A: 1, D: -1, F: 1}.Then(place), form{c.doc.images[stored], unitSquare, stored.alpha != nil})
}

func (d *pdfDocument) image(picture *encoded) ref {
	width, height := picture.size.X, picture.size.Y
	common := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8", width, height)
	lossless := func(channels int) string {
		return fmt.Sprintf("/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors %d/Columns %d>>", channels, width)
	}
	entries := common + "/ColorSpace" + d.space.name
	if picture.alpha != nil {
		entries += "/SMask " + d.file.addStream(common+"/ColorSpace/DeviceGray"+lossless(1), picture.alpha).String()
	}
	if picture.photo {
		return d.file.addStream(entries+"/Filter/DCTDecode", picture.colour)
	}
	if d.space.printer != nil {
		return d.file.addStream(entries+lossless(4), picture.colour)
	}
	return d.file.addStream(entries+lossless(3), picture.colour)
}
