package bitmap

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Face is a person or a pet that is tagged in a file.
type Face struct {
	Box  image.Rectangle // from brow to chin
	Name string          // may be empty
}

// TagLike gives a converted picture the faces of the HEIC or AVIF file from
// which it came. Converters drop them, or turn the pixels from under them.
func (p *Picture) TagLike(original []byte) {
	var meta metadata
	for _, order := range []string{"MM", "II"} {
		if at := bytes.Index(original, []byte(exifPrefix+order)); at >= 0 {
			meta.readEXIF(original[at:])
		}
	}
	p.Faces, p.Lossy = taggedFaces(original, meta.orientation, p.size), true
}

// taggedFaces reads the regions that phones and photo managers store in XMP,
// which is made to be found in a file of any format by looking for it.
func taggedFaces(data []byte, o orientation, upright image.Point) (faces []Face) {
	const opening, closing, longest = "<rdf:RDF", "</rdf:RDF>", 1 << 20
	for range 8 { // a depth map or a gain map has a packet of its own
		start := bytes.Index(data, []byte(opening))
		if start < 0 {
			break
		}
		packet, _, _ := bytes.Cut(data[start:min(start+longest, len(data))], []byte(closing))
		data = data[start+len(packet):]
		var root property
		if faces == nil && bytes.Contains(packet, []byte("Region")) && xml.Unmarshal(slices.Concat(packet, []byte(closing)), &root) == nil {
			faces = root.faces(o, upright)
		}
	}
	return faces
}

// A property is an XMP value with its fields. XMP may write a field as an
// attribute or as an element, and within an rdf:Description or not.
type property struct {
	XMLName    xml.Name
	Text       string      `xml:",chardata"`
	Attributes []xml.Attr  `xml:",any,attr"`
	Elements   []*property `xml:",any"`
}

// all lists the properties of a name, however deep they lie.
func (p *property) all(name string) (found []*property) {
	for _, a := range p.Attributes {
		if a.Name.Local == name {
			found = append(found, &property{Text: a.Value})
		}
	}
	for _, element := range p.Elements {
		if element.XMLName.Local == name {
			found = append(found, element)
		} else {
			found = append(found, element.all(name)...)
		}
	}
	return found
}

// first returns an empty property if there is none of the name.
func (p *property) first(name string) *property { return cmp.Or(append(p.all(name), &property{})...) }

func number(text string) float64 {
	v, _ := strconv.ParseFloat(strings.TrimSpace(text), 64) // 0 makes a region empty
	return v
}

// faces reads the regions of the Metadata Working Group or, failing those,
// Microsoft's. Both count in shares of the stored pixels, before EXIF turns them.
func (p *property) faces(o orientation, upright image.Point) (faces []Face) {
	stored := o.swapped(image.Rectangle{Max: upright})
	// Editors that crop or turn a photo often leave its regions behind.
	applied := p.first("AppliedToDimensions")
	if shape := number(applied.first("w").Text) / number(applied.first("h").Text); shape > 0 {
		differs := func(size image.Point) bool { return math.Abs(shape*float64(size.Y)/float64(size.X)-1) > 0.02 }
		if differs(stored.Size()) && differs(upright) {
			return nil
		}
	}
	add := func(name string, x, y, w, h float64) {
		if !(w > 0 && w <= 1 && h > 0 && h <= 1 && math.Abs(x) < 1 && math.Abs(y) < 1) {
			return
		}
		at := func(share float64, side int) int { return int(math.Round(share * float64(side))) }
		face := image.Rect(at(x, stored.Dx()), at(y, stored.Dy()), at(x+w, stored.Dx()), at(y+h, stored.Dy())).Intersect(stored)
		if !face.Empty() {
			faces = append(faces, Face{o.swapped(o.flipped(face, stored.Size())), name})
		}
	}
	for _, region := range p.first("RegionList").all("li") {
		if kind := strings.TrimSpace(region.first("Type").Text); kind == "Face" || kind == "Pet" || kind == "" {
			side := func(name string) float64 { return number(region.first("Area").first(name).Text) }
			add(region.first("Name").Text, side("x")-side("w")/2, side("y")-side("h")/2, side("w"), side("h"))
		}
	}
	if faces != nil {
		return faces
	}
	for _, region := range p.first("RegionInfo").all("li") {
		if v := strings.Split(region.first("Rectangle").Text, ","); len(v) == 4 {
			add(region.first("PersonDisplayName").Text, number(v[0]), number(v[1]), number(v[2]), number(v[3]))
		}
	}
	return faces
}
