package host

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"
)

// boxes yields the name and content of each whole box of a HEIC or AVIF file.
func boxes(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for len(data) >= 8 {
			start, end := uint64(8), uint64(binary.BigEndian.Uint32(data))
			if end == 1 && len(data) >= 16 {
				start, end = 16, binary.BigEndian.Uint64(data[8:])
			}
			if end < start || end > uint64(len(data)) || !yield(string(data[4:8]), data[start:end]) {
				return
			}
			data = data[end:]
		}
	}
}

func box(data []byte, name string) []byte {
	for found, content := range boxes(data) {
		if found == name {
			return content
		}
	}
	return nil
}

// fields reads the numbers of a box in turn. Past its end they are 0.
type fields []byte

func (f *fields) next(bytes int) (n int) {
	bytes = min(bytes, len(*f))
	for _, b := range (*f)[:bytes] {
		n = n<<8 | int(b)
	}
	*f = (*f)[bytes:]
	return n
}

// versioned reads the header of a box. Item numbers are longer from some version on.
func versioned(content []byte, longFrom int) (rest fields, idBytes, flags int) {
	rest, idBytes = content, 2
	if rest.next(1) >= longFrom {
		idBytes = 4
	}
	flags = rest.next(3)
	return rest, idBytes, flags
}

// onlyPrimary returns a copy of a HEIC or AVIF file that leaves converters no
// choice, and the colour profile of its primary image, if that has one. The other
// images are marked as hidden. If the file says how to turn the image, its EXIF
// block is disguised, since some converters would do so and leave EXIF to do it again.
func onlyPrimary(data []byte) (plain, profile []byte) {
	const hidden, displayP3 = 1, 12
	plain = slices.Clone(data)
	meta, _, _ := versioned(box(plain, "meta"), 0)
	pitm, idBytes, _ := versioned(box(meta, "pitm"), 1)
	primary, turned := pitm.next(idBytes), false
	for name, content := range propertiesOf(primary, box(meta, "iprp")) {
		colour := fields(content[min(4, len(content)):])
		switch {
		case name == "irot", name == "imir":
			turned = true
		case name != "colr":
		case bytes.HasPrefix(content, []byte("prof")), bytes.HasPrefix(content, []byte("rICC")):
			profile = colour
		case profile == nil && colour.next(2) == displayP3:
			profile = displayP3Profile()
		}
	}
	items, countBytes, _ := versioned(box(meta, "iinf"), 1)
	items.next(countBytes)
	for _, entry := range boxes(items) {
		item, idBytes, _ := versioned(entry, 3)
		id, _ := item.next(idBytes), item.next(2)
		switch {
		case id == primary || len(item) < 4:
		case turned && string(item[:4]) == "Exif":
			copy(item, "skip")
			fallthrough
		default:
			entry[3] |= hidden
		}
	}
	dropSharedLinks(box(meta, "iref"))
	return plain, profile
}

// dropSharedLinks disguises the links that give a gain map or metadata to several
// images at once. New iPhones write them, and Debian 12's libheif refuses the whole file.
func dropSharedLinks(iref []byte) {
	links, idBytes, _ := versioned(iref, 1)
	for len(links) >= 8 {
		link := links
		size, kind := link.next(4), links[4:8]
		link.next(len(kind) + idBytes)
		if (string(kind) == "auxl" || string(kind) == "cdsc") && link.next(2) > 1 {
			copy(kind, "skip")
		}
		links = links[min(max(size, 8), len(links)):]
	}
}

// propertiesOf yields the name and content of each property of an item.
func propertiesOf(id int, iprp []byte) iter.Seq2[string, []byte] {
	list, idBytes, flags := versioned(box(iprp, "ipma"), 1)
	indexBytes := 1 + flags&1
	var indices []int
	for count := list.next(4); count > 0 && len(list) > 0; count-- {
		item := list.next(idBytes)
		for range list.next(1) {
			if index := list.next(indexBytes) &^ (1 << (8*indexBytes - 1)); item == id { // the top bit marks it as essential
				indices = append(indices, index)
			}
		}
	}
	return func(yield func(string, []byte) bool) {
		index := 0
		for name, content := range boxes(box(iprp, "ipco")) {
			if index++; slices.Contains(indices, index) && !yield(name, content) {
				return
			}
		}
	}
}
