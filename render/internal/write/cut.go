package write

import (
	"bufio"
	"fmt"
	"io"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// CutSVG writes the paths on a page of the given size, in the red hairline that laser software cuts.
func CutSVG(w io.Writer, width, height draw.Length, cuts []draw.Path) error {
	out := bufio.NewWriter(w)
	file := startSVG(out, width, height)
	for _, cut := range cuts {
		file.Path(pathData(cut, pagePlaces), attribute("fill", "none"), attribute("stroke", "#ff0000"), attribute("stroke-width", "0.075"))
	}
	file.End()
	return out.Flush()
}

// CutDXF writes the paths as closed polylines in millimetres from the page's
// bottom left corner. It keeps to release 12 and to straight segments, which every reader knows.
func CutDXF(w io.Writer, width, height draw.Length, cuts []draw.Path) error {
	out := bufio.NewWriter(w)
	group := func(code int, value string) { fmt.Fprintf(out, "%3d\r\n%s\r\n", code, value) }
	point := func(x, y float64) {
		group(10, fmt.Sprintf("%.3f", x))
		group(20, fmt.Sprintf("%.3f", y))
		group(30, "0.0")
	}
	entity := func(kind string) {
		group(0, kind)
		group(8, "0") // the one layer that needs no table
	}
	group(999, Mark)
	group(0, "SECTION")
	group(2, "HEADER")
	group(9, "$ACADVER")
	group(1, "AC1009")
	group(9, "$INSUNITS")
	group(70, "4") // millimetres
	group(9, "$EXTMIN")
	point(0, 0)
	group(9, "$EXTMAX")
	point(width.MM(), height.MM())
	group(0, "ENDSEC")
	group(0, "SECTION")
	group(2, "ENTITIES")
	for _, cut := range cuts {
		for _, polygon := range polygons(cut) {
			entity("POLYLINE")
			group(62, "1") // red
			group(66, "1") // vertices follow
			point(0, 0)
			group(70, "1") // closed
			for _, p := range polygon {
				entity("VERTEX")
				point(p.X, height.MM()-p.Y)
			}
			entity("SEQEND")
		}
	}
	group(0, "ENDSEC")
	group(0, "EOF")
	return out.Flush()
}

// polygons follows each subpath within grain, and does not repeat its first point.
func polygons(path draw.Path) [][]draw.Point {
	var all [][]draw.Point
	for _, s := range path {
		if s.Op == draw.Move {
			all = append(all, nil)
		}
		points := &all[len(all)-1]
		from := draw.Point{}
		if n := len(*points); n > 0 {
			from = (*points)[n-1]
		}
		switch s.Op {
		case draw.Close:
			if len(*points) > 1 && from.Sub((*points)[0]).Len() < grain {
				*points = (*points)[:len(*points)-1]
			}
			continue
		case draw.Cubic:
			// A chord over 1/n of the curve strays by at most 0.75 bend/n².
			bend := max(from.Add(s.C2).Sub(s.C1.Mul(2)).Len(), s.C1.Add(s.To).Sub(s.C2.Mul(2)).Len())
			steps := math.Ceil(math.Sqrt(0.75 * bend / grain))
			for i := 1.0; i < steps; i++ {
				*points = append(*points, s.At(from, i/steps))
			}
		}
		*points = append(*points, s.To)
	}
	return all
}
