package bitmap

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"
)

// OpenConverted is Open for a file that another program must first turn into PNG or JPEG.
// The colour profile of a HEIC or AVIF file stays in force if that program drops it.
func OpenConverted(data []byte, convert func([]byte) ([]byte, error)) (file *File, err error) {
	var own metadata
	if format := Sniff(data); format == HEIC || format == AVIF {
		data = slices.Clone(data)
		own.keepOnlyPrimary(data)
	}
	if data, err = convert(data); err == nil {
		file, err = Open(data)
	}
	if err == nil && file.meta.profile == nil {
		file.meta.profile, file.meta.displayP3 = own.profile, own.displayP3
	}
	return file, err
}

// boxes yields the name and content of each whole box of a HEIC or AVIF file.
func boxes(data []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(name, content []byte) bool) {
		for len(data) >= 8 {
			start, end := uint64(8), uint64(binary.BigEndian.Uint32(data))
			if end == 1 && len(data) >= 16 {
				start, end = 16, binary.BigEndian.Uint64(data[8:])
			}
			if end < start || end > uint64(len(data)) || !yield(data[4:8], data[start:end]) {
				return
			}
			data = data[end:]
		}
	}
}

func box(data []byte, name string) []byte {
	for found, content := range boxes(data) {
		if string(found) == name {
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

// keepOnlyPrimary reads the colours of the primary image of a HEIC or AVIF file, and changes the file so that
// converters have no choice. The other images are marked as hidden. If the file says how to turn the image,
// its EXIF block is disguised, since some converters would do so and leave EXIF to do it again.
func (m *metadata) keepOnlyPrimary(data []byte) {
	const hidden, displayP3 = 1, 12
	meta, _, _ := versioned(box(data, "meta"), 0)
	pitm, idBytes, _ := versioned(box(meta, "pitm"), 1)
	primary, turned, index := pitm.next(idBytes), false, 0
	own := propertiesOf(primary, box(box(meta, "iprp"), "ipma"))
	for name, content := range boxes(box(box(meta, "iprp"), "ipco")) {
		index++
		switch colour := fields(content[min(4, len(content)):]); {
		case !slices.Contains(own, index):
		case string(name) == "irot", string(name) == "imir":
			turned = true
		case string(name) != "colr":
		case bytes.HasPrefix(content, []byte("prof")), bytes.HasPrefix(content, []byte("rICC")):
			m.profile = colour
		case colour.next(2) == displayP3:
			m.displayP3 = true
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
}

// dropSharedLinks disguises the links that give a gain map or metadata to several
// images at once. New iPhones write them, and Debian 12's libheif refuses the whole file.
func dropSharedLinks(iref []byte) {
	links, idBytes, _ := versioned(iref, 1)
	for kind, link := range boxes(links) {
		if targets := fields(link[min(idBytes, len(link)):]); (string(kind) == "auxl" || string(kind) == "cdsc") && targets.next(2) > 1 {
			copy(kind, "skip")
		}
	}
}

// propertiesOf lists the properties of an item by their numbers, from 1.
func propertiesOf(id int, ipma []byte) (indices []int) {
	list, idBytes, flags := versioned(ipma, 1)
	indexBytes := 1 + flags&1
	for count := list.next(4); count > 0 && len(list) > 0; count-- {
		item := list.next(idBytes)
		for range list.next(1) {
			if index := list.next(indexBytes) &^ (1 << (8*indexBytes - 1)); item == id { // the top bit marks it as essential
				indices = append(indices, index)
			}
		}
	}
	return indices
}
