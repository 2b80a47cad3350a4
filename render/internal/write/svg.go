package write

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"io"
	"strconv"

	svgo "github.com/ajstarks/svgo/float"

	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// SVG writes a page at its true size, with a millimetre as the unit.
func SVG(ctx context.Context, w io.Writer, page draw.Page, opts Options) error {
	all, err := newScene(ctx, opts, encodeForSVG, page)
	if err != nil {
		return err
	}
	doc := &svgDocument{scene: all, ids: map[any]string{}}
	var body bytes.Buffer
	doc.canvas(&body, 1).items(page.Items)
	if err := ctx.Err(); err != nil {
		return err
	}

	out := bufio.NewWriter(w) // keeps the errors that svgo drops
	file := startSVG(out, page.Width, page.Height)
	if opts.Title != "" {
		file.Title(opts.Title)
	}
	file.Def()
	doc.definitions.WriteTo(out)
	file.DefEnd()
	if !opts.Transparent {
		file.Rect(0, 0, page.Width.MM(), page.Height.MM(), attribute("fill", draw.White.Hex()))
	}
	body.WriteTo(out)
	file.End()
	return out.Flush()
}

func startSVG(w io.Writer, width, height draw.Length) *svgo.SVG {
	file := svgo.New(w)
	file.Decimals = int(pagePlaces)
	size := func(l draw.Length) string { return pagePlaces.text(l.MM()) + "mm" }
	file.Startraw(attribute("width", size(width)), attribute("height", size(height)),
		attribute("viewBox", pagePlaces.text(0, 0, width.MM(), height.MM())))
	fmt.Fprintf(w, "<!-- %s -->\n", mark.Text)
	return file
}

// pagePlaces measures a page to the micrometre.
const pagePlaces places = 3

// attribute does not escape, so its value must be our own.
func attribute(name, value string) string { return name + `="` + value + `"` }

// An svgDocument remembers the ids of what is already defined.
type svgDocument struct {
	scene
	definitions bytes.Buffer
	ids         map[any]string
}

// An svgCanvas writes elements whose unit covers at most scale millimetres.
type svgCanvas struct {
	*svgo.SVG
	doc    *svgDocument
	scale  float64
	places places
}

func (d *svgDocument) canvas(w io.Writer, scale float64) svgCanvas {
	return svgCanvas{&svgo.SVG{Writer: w}, d, scale, placesFor(scale)}
}

// define gives the id of what a pointer points to. The first time, it adds
// the element to the definitions, after any that the element refers to.
func (d *svgDocument) define(what any, scale float64, write func(c svgCanvas, id string)) string {
	if d.ids[what] == "" {
		d.ids[what] = "d" + strconv.Itoa(len(d.ids)+1)
		var element bytes.Buffer
		write(d.canvas(&element, scale), d.ids[what])
		element.WriteTo(&d.definitions)
	}
	return d.ids[what]
}

func (c svgCanvas) items(items []draw.Item) { c.doc.paint(c, c.scale, items) }

func (c svgCanvas) transform(name string, m draw.Matrix) []string {
	if m == draw.Identity {
		return nil
	}
	return []string{attribute(name, "matrix("+c.places.matrix(m)+")")}
}

func (c svgCanvas) use(u draw.Use) {
	id := c.doc.define(u.Drawing, c.doc.scales[u.Drawing], func(c svgCanvas, id string) {
		c.Gid(id)
		c.items(u.Drawing.Items)
		c.Gend()
	})
	c.Use(0, 0, "#"+id, c.transform("transform", u.Transform)...)
}

func (c svgCanvas) group(g draw.Group) {
	inner := c.doc.canvas(c.Writer, c.scale*g.Matrix().Stretch())
	attributes := c.transform("transform", g.Matrix())
	if g.Mask != nil {
		bounds := draw.Bounds(g.Mask.Items, draw.Identity)
		if bounds.Empty() || !finite(bounds.W(), bounds.H()) {
			return
		}
		attributes = append(attributes, inner.mask(bounds.Grow(1/inner.scale), func(c svgCanvas) { c.items(g.Mask.Items) }))
	}
	if g.Clip != nil {
		attributes = append(attributes, inner.clip(*g.Clip))
	}
	if g.Transparency > 0 {
		attributes = append(attributes, attribute("opacity", fractionPlaces.text(1-g.Transparency)))
	}
	c.Group(attributes...)
	inner.items(g.Items)
	c.Gend()
}

// clip and mask return the attribute that applies them. Each is defined anew, at the scale in force.
func (c svgCanvas) clip(clip draw.Clip) string {
	return attribute("clip-path", link(c.doc.define(&clip, c.scale, func(c svgCanvas, id string) {
		c.ClipPath(attribute("id", id))
		c.Path(pathData(clip.Path, c.places), evenOdd("clip-rule", clip.EvenOdd)...)
		c.ClipEnd()
	})))
}

func (c svgCanvas) mask(bounds draw.Rect, light func(svgCanvas)) string {
	return attribute("mask", link(c.doc.define(&bounds, c.scale, func(c svgCanvas, id string) {
		c.Decimals = int(c.places)
		c.Mask(id, bounds.Min.X, bounds.Min.Y, bounds.W(), bounds.H(), attribute("maskUnits", "userSpaceOnUse"))
		c.Decimals = 0
		light(c)
		c.MaskEnd()
	})))
}

func link(id string) string { return "url(#" + id + ")" }

func (c svgCanvas) picture(stored *encoded, place draw.Matrix) {
	pixels := draw.RectOf(image.Rectangle{Max: stored.size})
	embed := func(c svgCanvas, format string, file []byte) {
		c.Image(0, 0, stored.size.X, stored.size.Y, "data:image/"+format+";base64,"+base64.StdEncoding.EncodeToString(file))
	}
	id := c.doc.define(stored, grain, func(c svgCanvas, id string) {
		attributes, format := []string{attribute("id", id)}, "png"
		if stored.photo {
			format = "jpeg"
		}
		if stored.alpha != nil {
			attributes = append(attributes, c.mask(pixels, func(c svgCanvas) { embed(c, "png", stored.alpha) }))
		}
		c.Group(attributes...)
		embed(c, format, stored.colour)
		c.Gend()
	})
	c.Use(0, 0, "#"+id, c.transform("transform", draw.Scale(1/pixels.W(), 1/pixels.H()).Then(place))...)
}
