package bitmap

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"golang.org/x/image/tiff"
)

const (
	tagPhotometric  = 262
	tagOrientation  = 274
	tagSamples      = 277
	tagPlanar       = 284
	tagExtraSamples = 338
	tagProfile      = 34675

	entrySize = 12
)

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// A directory is the first list of tags of a TIFF file or an EXIF block.
type directory struct {
	data    []byte
	order   byteOrder
	entries [][]byte
}

// readDirectory returns as many entries as are there.
func readDirectory(data []byte) directory {
	d := directory{data: data, order: binary.BigEndian}
	if len(data) < 8 {
		return d
	}
	if data[0] == 'I' {
		d.order = binary.LittleEndian
	}
	start := int64(d.order.Uint32(data[4:])) + 2
	if start > int64(len(data)) {
		return d
	}
	count := min(int(d.order.Uint16(data[start-2:])), len(data[start:])/entrySize)
	d.entries = slices.Collect(slices.Chunk(data[start:][:count*entrySize], entrySize))
	return d
}

func (d directory) entry(tag uint16) []byte {
	for _, entry := range d.entries {
		if d.order.Uint16(entry) == tag {
			return entry
		}
	}
	return nil
}

// number is the value of a tag that holds one, or 0.
func (d directory) number(tag uint16) int {
	const long = 4
	switch entry := d.entry(tag); {
	case entry == nil:
		return 0
	case d.order.Uint16(entry[2:]) == long:
		return int(d.order.Uint32(entry[8:]))
	default:
		return int(d.order.Uint16(entry[8:]))
	}
}

// bytes is the value of a tag that holds a block of bytes, or nil.
func (d directory) bytes(tag uint16) []byte {
	entry := d.entry(tag)
	if entry == nil {
		return nil
	}
	size, start := int64(d.order.Uint32(entry[4:])), int64(d.order.Uint32(entry[8:]))
	if start+size > int64(len(d.data)) {
		return nil
	}
	return d.data[start : start+size]
}

// set gives a tag one short value.
func (d *directory) set(tag, value uint16) {
	const short = 3
	entry := make([]byte, entrySize)
	d.order.PutUint16(entry, tag)
	d.order.PutUint16(entry[2:], short)
	d.order.PutUint32(entry[4:], 1)
	d.order.PutUint16(entry[8:], value)
	d.entries = append(slices.DeleteFunc(d.entries, func(e []byte) bool { return d.order.Uint16(e) == tag }), entry)
	slices.SortFunc(d.entries, func(a, b []byte) int { return int(d.order.Uint16(a)) - int(d.order.Uint16(b)) })
}

// file is a copy of the file that begins with d's entries in place of its own.
func (d directory) file() []byte {
	data := d.order.AppendUint16(slices.Clone(d.data), uint16(len(d.entries)))
	d.order.PutUint32(data[4:], uint32(len(d.data)))
	return d.order.AppendUint32(append(data, bytes.Join(d.entries, nil)...), 0)
}

// readableTIFF relabels CMYK, which the decoder lacks, as RGBA, which is stored alike.
func readableTIFF(data []byte) (readable []byte, cmyk bool, err error) {
	const rgb, separated, straightAlpha = 2, 5, 2
	d := readDirectory(data)
	if d.number(tagPlanar) > 1 && d.number(tagSamples) > 1 {
		return nil, false, tiff.UnsupportedError("separate colour planes")
	}
	if d.number(tagPhotometric) != separated || d.number(tagSamples) != 4 {
		return data, false, nil
	}
	d.set(tagPhotometric, rgb)
	d.set(tagExtraSamples, straightAlpha)
	return d.file(), true, nil
}

func tiffConfig(data []byte) (image.Config, error) {
	data, _, err := readableTIFF(data)
	if err != nil {
		return image.Config{}, err
	}
	return tiff.DecodeConfig(bytes.NewReader(data))
}

func decodeTIFF(data []byte) (image.Image, error) {
	data, cmyk, err := readableTIFF(data)
	if err != nil {
		return nil, err
	}
	pixels, err := tiff.Decode(bytes.NewReader(data))
	if err != nil || !cmyk {
		return pixels, err
	}
	inks, ok := pixels.(*image.NRGBA)
	if !ok {
		return nil, tiff.UnsupportedError("16-bit CMYK")
	}
	return &image.CMYK{Pix: inks.Pix, Stride: inks.Stride, Rect: inks.Rect}, nil
}
