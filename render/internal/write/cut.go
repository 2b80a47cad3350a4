package write

import (
	"bufio"
	"io"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A cutLayer is the paths that a machine treats alike. Its software sorts them by colour.
type cutLayer struct {
	name   string
	colour draw.Colour
	index  int // of that colour in DXF
	paths  []draw.Path
}

// cutLayers has the page's edge too, unless the cuts lie in its middle. Most
// programs drop the page on import, so that centring is the one way to line a file up.
func cutLayers(page draw.Page) []cutLayer {
	layers := []cutLayer{{"cut", draw.RGB(0xff0000), 1, page.Cuts}}
	if len(page.Folds) > 0 {
		layers = append(layers, cutLayer{"fold", draw.RGB(0x0000ff), 5, []draw.Path{page.Folds}})
	}
	if edge := pageRect(page); page.CutBounds().Centre().Sub(edge.Centre()).Len() > grain {
		// LightBurn takes this orange for a guide, and never cuts it.
		layers = append(layers, cutLayer{"page", draw.RGB(0xf36926), 30, []draw.Path{edge.Path()}})
	}
	return layers
}

// CutSVG writes a page's cuts and folds as hairlines, with a millimetre as the unit.
func CutSVG(w io.Writer, page draw.Page) error {
	out := bufio.NewWriter(w)
	file := startSVG(out, page.Width, page.Height)
	for _, layer := range cutLayers(page) {
		for _, path := range layer.paths {
			file.Path(pathData(path, pagePlaces), attribute("class", layer.name),
				attribute("fill", "none"), attribute("stroke", layer.colour.Hex()), attribute("stroke-width", "0.075"))
		}
	}
	file.End()
	return out.Flush()
}
