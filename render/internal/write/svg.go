package write

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"strconv"

	svgo "github.com/ajstarks/svgo/float"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// SVG writes a page at its true size, with a millimetre as the unit.
func SVG(ctx context.Context, w io.Writer, page draw.Page, opts Options) error {
	if err := opts.check(page); err != nil {
		return err
	}
	pictures, err := encodePictures(ctx, opts.DPI, encodeForSVG, page)
	if err != nil {
		return err
	}
	doc := &svgDocument{
		ctx: ctx, scales: magnify(page), pictures: pictures,
		drawings: map[*draw.Drawing]string{}, images: map[*draw.Bitmap]string{}, gradients: map[*draw.Gradient]string{},
	}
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
	fmt.Fprintf(w, "<!-- %s -->\n", message.MadeBy)
	return file
}

// pagePlaces measures a page to the micrometre.
const pagePlaces places = 3

// attribute does not escape, so its value must be our own.
func attribute(name, value string) string { return name + `="` + value + `"` }

// An svgDocument remembers the ids of what is already defined.
type svgDocument struct {
	ctx         context.Context
	scales      magnification
	pictures    map[*draw.Bitmap]*encoded
	definitions bytes.Buffer
	count       int
	drawings    map[*draw.Drawing]string
	images      map[*draw.Bitmap]string
	gradients   map[*draw.Gradient]string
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

// define adds an element to the definitions, after any that it refers to, and returns its id.
func (d *svgDocument) define(scale float64, write func(c svgCanvas, id string)) string {
	d.count++
	id := "d" + strconv.Itoa(d.count)
	var element bytes.Buffer
	write(d.canvas(&element, scale), id)
	element.WriteTo(&d.definitions)
	return id
}

func (c svgCanvas) items(items []draw.Item) { paintAll(c.doc.ctx, c, c.scale, items) }

func (c svgCanvas) transform(name string, m draw.Matrix) []string {
	if m == draw.Identity {
		return nil
	}
	return []string{attribute(name, "matrix("+c.places.matrix(m)+")")}
}

func (c svgCanvas) use(u draw.Use) {
	if c.doc.drawings[u.Drawing] == "" {
		id := c.doc.define(c.doc.scales[u.Drawing], func(c svgCanvas, id string) {
			c.Gid(id)
			c.items(u.Drawing.Items)
			c.Gend()
		})
		c.doc.drawings[u.Drawing] = id
	}
	c.Use(0, 0, "#"+c.doc.drawings[u.Drawing], c.transform("transform", u.Transform)...)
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
		attributes = append(attributes, inner.clip(g.Clip))
	}
	if g.Transparency > 0 {
		attributes = append(attributes, attribute("opacity", fractionPlaces.text(1-g.Transparency)))
	}
	c.Group(attributes...)
	inner.items(g.Items)
	c.Gend()
}

// clip and mask return the attribute that applies them.
func (c svgCanvas) clip(clip *draw.Clip) string {
	return attribute("clip-path", link(c.doc.define(c.scale, func(c svgCanvas, id string) {
		c.ClipPath(attribute("id", id))
		c.Path(pathData(clip.Path, c.places), evenOdd("clip-rule", clip.EvenOdd)...)
		c.ClipEnd()
	})))
}

func (c svgCanvas) mask(bounds draw.Rect, light func(svgCanvas)) string {
	return attribute("mask", link(c.doc.define(c.scale, func(c svgCanvas, id string) {
		c.Decimals = int(c.places)
		c.Mask(id, bounds.Min.X, bounds.Min.Y, bounds.W(), bounds.H(), attribute("maskUnits", "userSpaceOnUse"))
		c.Decimals = 0
		light(c)
		c.MaskEnd()
	})))
}

func link(id string) string { return "url(#" + id + ")" }

func (c svgCanvas) picture(p draw.Picture) {
	picture, ok := c.doc.pictures[p.Bitmap]
	if !ok {
		return
	}
	p, width, height := picture.on(p), picture.size.X, picture.size.Y
	if !usable(placement(p, width, height)) {
		return
	}
	if c.doc.images[p.Bitmap] == "" {
		c.doc.images[p.Bitmap] = c.doc.define(grain, func(c svgCanvas, id string) {
			attributes, format := []string{attribute("id", id)}, "png"
			if picture.photo {
				format = "jpeg"
			}
			if picture.alpha != nil {
				attributes = append(attributes, c.mask(draw.XYWH(0, 0, float64(width), float64(height)), func(c svgCanvas) {
					c.Image(0, 0, width, height, dataURL("png", picture.alpha))
				}))
			}
			c.Group(attributes...)
			c.Image(0, 0, width, height, dataURL(format, picture.colour))
			c.Gend()
		})
	}
	c.Use(0, 0, "#"+c.doc.images[p.Bitmap], c.transform("transform", placement(p, width, height))...)
}

func dataURL(format string, file []byte) string {
	return "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(file)
}
