package write

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// CutDXF writes a page's cuts and folds in millimetres from its bottom left
// corner, in straight segments, which every reader knows. It is DXF 2000, the
// first version that can state its units.
func CutDXF(w io.Writer, page draw.Page) error {
	f, layers := &dxfFile{out: bufio.NewWriter(w)}, cutLayers(page)
	f.tags("999 %s; 0 SECTION; 2 HEADER; 9 $ACADVER; 1 AC1015; 9 $HANDSEED; 5 FFFFFF", message.MadeBy)
	f.tags("9 $INSUNITS; 70 4; 9 $MEASUREMENT; 70 1") // millimetres, metric
	f.tags("9 $EXTMIN; 10 0; 20 0; 9 $EXTMAX; 10 %.3f; 20 %.3f; 0 ENDSEC", page.Width.MM(), page.Height.MM())

	// AutoCAD opens no file that lacks one of these tables and blocks.
	f.tags("0 SECTION; 2 CLASSES; 0 ENDSEC; 0 SECTION; 2 TABLES")
	const solid, drawnSolid = "; 3 ; 72 65; 73 0; 40 0", "; 6 Continuous; 390 0"
	records := []string{"0; 70 0; 62 7" + drawnSolid}
	for _, layer := range layers {
		records = append(records, fmt.Sprintf("%s; 70 0; 62 %d", layer.name, layer.index)+drawnSolid)
	}
	f.table("VPORT", "")
	f.table("LTYPE", "Linetype", "ByBlock; 70 0"+solid, "ByLayer; 70 0"+solid, "Continuous; 70 0"+solid)
	f.table("LAYER", "Layer", records...)
	f.table("STYLE", "TextStyle", "Standard; 70 0")
	f.table("VIEW", "")
	f.table("UCS", "")
	f.table("APPID", "RegApp", "ACAD; 70 0")
	f.table("DIMSTYLE", "DimStyle", "Standard; 70 0")
	f.table("BLOCK_RECORD", "Block", "*Model_Space; 70 0", "*Paper_Space; 70 0")
	modelSpace := f.handles - 1
	f.tags("0 ENDSEC; 0 SECTION; 2 BLOCKS")
	for i, space := range []string{"*Model_Space", "*Paper_Space"} {
		f.tags("0 BLOCK; 5 %X; 330 %X; 100 AcDbEntity; 8 0; 100 AcDbBlockBegin; 2 %s; 70 0; 10 0; 20 0; 3 %[3]s; 1 ", f.handle(), modelSpace+i, space)
		f.tags("0 ENDBLK; 5 %X; 330 %X; 100 AcDbEntity; 8 0; 100 AcDbBlockEnd", f.handle(), modelSpace+i)
	}

	f.tags("0 ENDSEC; 0 SECTION; 2 ENTITIES")
	for _, layer := range layers {
		for _, line := range polylines(slices.Concat(layer.paths...)) {
			f.tags("0 LWPOLYLINE; 5 %X; 330 %X; 100 AcDbEntity; 8 %s; 62 %d", f.handle(), modelSpace, layer.name, layer.index)
			f.tags("100 AcDbPolyline; 90 %d; 70 %d", len(line.points), map[bool]int{true: 1}[line.closed])
			for _, p := range line.points {
				f.tags("10 %.3f; 20 %.3f", p.X, page.Height.MM()-p.Y)
			}
		}
	}
	root, group := f.handle(), f.handle()
	f.tags("0 ENDSEC; 0 SECTION; 2 OBJECTS; 0 DICTIONARY; 5 %X; 330 0; 100 AcDbDictionary; 3 ACAD_GROUP; 350 %X", root, group)
	f.tags("0 DICTIONARY; 5 %X; 330 %X; 100 AcDbDictionary; 0 ENDSEC; 0 EOF", group, root)
	return f.out.Flush()
}

type dxfFile struct {
	out     *bufio.Writer
	handles int // how many objects have one
}

// tags writes values with the codes that say what they are, given as "code value; code value".
// Code 0 starts an object, 5 is its handle and 330 that of its owner.
func (f *dxfFile) tags(format string, args ...any) {
	for tag := range strings.SplitSeq(fmt.Sprintf(format, args...), "; ") {
		code, value, _ := strings.Cut(tag, " ")
		fmt.Fprintf(f.out, "%3s\r\n%s\r\n", code, value)
	}
}

func (f *dxfFile) handle() int {
	f.handles++
	return f.handles
}

// table writes records, each given as its name and the tags after that.
func (f *dxfFile) table(kind, class string, records ...string) {
	table, handleCode := f.handle(), 5
	f.tags("0 TABLE; 2 %s; 5 %X; 330 0; 100 AcDbSymbolTable; 70 %d", kind, table, len(records))
	if kind == "DIMSTYLE" {
		f.tags("100 AcDbDimStyleTable")
		handleCode = 105
	}
	for _, record := range records {
		f.tags("0 %s; %d %X; 330 %X; 100 AcDbSymbolTableRecord; 100 AcDb%sTableRecord; 2 %s", kind, handleCode, f.handle(), table, class, record)
	}
	f.tags("0 ENDTAB")
}

// A closed polyline does not repeat its first point.
type polyline struct {
	points []draw.Point
	closed bool
}

// polylines follows each subpath within grain.
func polylines(path draw.Path) []polyline {
	var all []polyline
	for _, s := range path {
		if s.Op == draw.Move {
			all = append(all, polyline{points: []draw.Point{s.To}})
			continue
		}
		line := &all[len(all)-1]
		last := len(line.points) - 1
		from := line.points[last]
		switch s.Op {
		case draw.Close:
			if line.closed = true; last > 0 && from.Sub(line.points[0]).Len() < grain {
				line.points = line.points[:last]
			}
			continue
		case draw.Cubic:
			// A chord over 1/n of the curve strays by at most 0.75 bend/n².
			bend := max(from.Add(s.C2).Sub(s.C1.Mul(2)).Len(), s.C1.Add(s.To).Sub(s.C2.Mul(2)).Len())
			steps := math.Ceil(math.Sqrt(0.75 * bend / grain))
			for i := 1.0; i < steps; i++ {
				line.points = append(line.points, s.At(from, i/steps))
			}
		}
		line.points = append(line.points, s.To)
	}
	return all
}
