package write

import (
	"bufio"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// dxfSkeleton is a file in millimetres as a format, with the tables and blocks without which AutoCAD opens none.
// Its tags read "code value; code value". Code 0 starts an object, 5 is its handle and 330 that of its owner.
//
//go:embed dxf_skeleton.txt
var dxfSkeleton string

// The handles of the skeleton's table of layers and its model space, and the first that it leaves free.
const layerTable, modelSpace, freeHandle = 0x6, 0x11, 0x100

// CutDXF writes a page's cuts and folds in millimetres from its bottom left
// corner, in straight segments, which every reader knows. It is DXF 2000, the
// first version that can state its units.
func CutDXF(w io.Writer, page draw.Page) error {
	var records, entities strings.Builder
	layers, handle := cutLayers(page), freeHandle
	for _, layer := range layers {
		fmt.Fprintf(&records, "0 LAYER; 5 %X; 330 %X; 100 AcDbSymbolTableRecord; 100 AcDbLayerTableRecord\n", handle, layerTable)
		fmt.Fprintf(&records, "2 %s; 70 0; 62 %d; 6 Continuous; 390 0\n", layer.name, layer.index)
		handle++
		raster.Flatten(slices.Concat(layer.paths...), grain, func(points []draw.Point, closed bool) {
			fmt.Fprintf(&entities, "0 LWPOLYLINE; 5 %X; 330 %X; 100 AcDbEntity; 8 %s; 62 %d\n", handle, modelSpace, layer.name, layer.index)
			fmt.Fprintf(&entities, "100 AcDbPolyline; 90 %d; 70 %d\n", len(points), map[bool]int{true: 1}[closed])
			handle++
			for _, p := range points {
				fmt.Fprintf(&entities, "10 %.3f; 20 %.3f\n", p.X, page.Height.MM()-p.Y)
			}
		})
	}
	out := bufio.NewWriter(w)
	for line := range strings.Lines(fmt.Sprintf(dxfSkeleton, mark.Text, page.Width.MM(), page.Height.MM(), 1+len(layers), &records, &entities)) {
		for tag := range strings.SplitSeq(strings.TrimSpace(line), "; ") {
			code, value, _ := strings.Cut(tag, " ")
			fmt.Fprintf(out, "%3s\r\n%s\r\n", code, value)
		}
	}
	return out.Flush()
}
