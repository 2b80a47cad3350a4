package write

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// CutDXF writes a page's cuts and folds in millimetres from its bottom left
// corner, in straight segments, which every reader knows. It is DXF 2000, the
// first version that can state its units.
func CutDXF(w io.Writer, page draw.Page) error {
	f, layers := &dxfFile{out: bufio.NewWriter(w)}, cutLayers(page)
	f.group(999, message.MadeBy)
	f.section("HEADER", func() {
		f.groups(tag{9, "$ACADVER"}, tag{1, "AC1015"}, tag{9, "$HANDSEED"}, tag{5, "FFFFFF"})
		f.groups(tag{9, "$INSUNITS"}, tag{70, "4"}, tag{9, "$MEASUREMENT"}, tag{70, "1"}) // millimetres, metric
		f.group(9, "$EXTMIN")
		f.point(0, 0)
		f.group(9, "$EXTMAX")
		f.point(page.Width.MM(), page.Height.MM())
	})
	f.section("CLASSES", func() {})
	spaces := []string{"*Model_Space", "*Paper_Space"}
	var owners []string // the handles of the spaces
	f.section("TABLES", func() {
		f.tables(layers)
		owners = f.table("BLOCK_RECORD", "AcDbBlockTableRecord", spaces, nil)
	})
	f.section("BLOCKS", func() {
		for i, space := range spaces {
			f.entity("BLOCK", owners[i], "0", tag{100, "AcDbBlockBegin"}, tag{2, space}, tag{70, "0"})
			f.point(0, 0)
			f.groups(tag{3, space}, tag{1, ""})
			f.entity("ENDBLK", owners[i], "0", tag{100, "AcDbBlockEnd"})
		}
	})
	f.section("ENTITIES", func() {
		for _, layer := range layers {
			for _, path := range layer.paths {
				for _, line := range polylines(path) {
					f.polyline(line, layer, owners[0], page.Height)
				}
			}
		}
	})
	f.section("OBJECTS", func() {
		root := f.object("DICTIONARY", "0", tag{100, "AcDbDictionary"}, tag{3, "ACAD_GROUP"})
		f.group(350, handleText(f.handles+1))
		f.object("DICTIONARY", root, tag{100, "AcDbDictionary"})
	})
	f.group(0, "EOF")
	return f.out.Flush()
}

type dxfFile struct {
	out     *bufio.Writer
	handles int // how many objects have one
}

// A tag is a value with the code that says what it is.
type tag struct {
	code  int
	value string
}

func handleText(n int) string { return fmt.Sprintf("%X", n) }

func (f *dxfFile) group(code int, value string) { fmt.Fprintf(f.out, "%3d\r\n%s\r\n", code, value) }

func (f *dxfFile) groups(tags ...tag) {
	for _, t := range tags {
		f.group(t.code, t.value)
	}
}

func (f *dxfFile) point(x, y float64) {
	f.groups(tag{10, fmt.Sprintf("%.3f", x)}, tag{20, fmt.Sprintf("%.3f", y)})
}

func (f *dxfFile) section(name string, body func()) {
	f.groups(tag{0, "SECTION"}, tag{2, name})
	body()
	f.group(0, "ENDSEC")
}

// identify gives the object in hand a handle of its own, and names its owner.
func (f *dxfFile) identify(code int, owner string) (handle string) {
	f.handles++
	f.groups(tag{code, handleText(f.handles)}, tag{330, owner})
	return handleText(f.handles)
}

func (f *dxfFile) object(kind, owner string, tags ...tag) (handle string) {
	f.group(0, kind)
	handle = f.identify(5, owner)
	f.groups(tags...)
	return handle
}

func (f *dxfFile) entity(kind, owner, layer string, tags ...tag) {
	f.object(kind, owner, tag{100, "AcDbEntity"}, tag{8, layer})
	f.groups(tags...)
}

// tables holds the layers, and what AutoCAD opens no file without.
func (f *dxfFile) tables(layers []cutLayer) {
	names, colours := []string{"0"}, []int{7}
	for _, layer := range layers {
		names, colours = append(names, layer.name), append(colours, layer.index)
	}
	f.table("VPORT", "", nil, nil)
	f.table("LTYPE", "AcDbLinetypeTableRecord", []string{"ByBlock", "ByLayer", "Continuous"}, func(int) {
		f.groups(tag{3, ""}, tag{72, "65"}, tag{73, "0"}, tag{40, "0"})
	})
	f.table("LAYER", "AcDbLayerTableRecord", names, func(i int) {
		f.groups(tag{62, strconv.Itoa(colours[i])}, tag{6, "Continuous"}, tag{390, "0"})
	})
	f.table("STYLE", "AcDbTextStyleTableRecord", []string{"Standard"}, nil)
	f.table("VIEW", "", nil, nil)
	f.table("UCS", "", nil, nil)
	f.table("APPID", "AcDbRegAppTableRecord", []string{"ACAD"}, nil)
	f.table("DIMSTYLE", "AcDbDimStyleTableRecord", []string{"Standard"}, nil)
}

// table writes a record for each name, and gives their handles. rest, if not nil, finishes a record.
func (f *dxfFile) table(kind, class string, names []string, rest func(i int)) (handles []string) {
	f.groups(tag{0, "TABLE"}, tag{2, kind})
	table, handleCode := f.identify(5, "0"), 5
	f.groups(tag{100, "AcDbSymbolTable"}, tag{70, strconv.Itoa(len(names))})
	if kind == "DIMSTYLE" {
		f.group(100, "AcDbDimStyleTable")
		handleCode = 105
	}
	for i, name := range names {
		f.group(0, kind)
		handles = append(handles, f.identify(handleCode, table))
		f.groups(tag{100, "AcDbSymbolTableRecord"}, tag{100, class}, tag{2, name}, tag{70, "0"})
		if rest != nil {
			rest(i)
		}
	}
	f.group(0, "ENDTAB")
	return handles
}

func (f *dxfFile) polyline(line polyline, layer cutLayer, owner string, pageHeight draw.Length) {
	closed := "0"
	if line.closed {
		closed = "1"
	}
	f.entity("LWPOLYLINE", owner, layer.name, tag{62, strconv.Itoa(layer.index)},
		tag{100, "AcDbPolyline"}, tag{90, strconv.Itoa(len(line.points))}, tag{70, closed})
	for _, p := range line.points {
		f.point(p.X, pageHeight.MM()-p.Y)
	}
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
