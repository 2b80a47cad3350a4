package bitmap

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"slices"
)

// maxProfileBytes is several times the size of the largest print profiles.
const maxProfileBytes = 16 << 20

// metadata is what a file says about how to show its pixels. It is read here
// because EXIF libraries give up on a whole block over one bad maker's note,
// and take whatever memory a length field asks for.
type metadata struct {
	orientation orientation
	profile     []byte // ICC
	displayP3   bool   // named by its number, in place of a profile
	progressive bool
}

func readMetadata(format Format, data []byte) metadata {
	var meta metadata
	switch format {
	case JPEG:
		meta.readJPEG(data)
	case PNG:
		meta.readPNG(data)
	case WebP:
		for name, chunk := range riffChunks(data[riffHeader:]) {
			switch name {
			case "EXIF":
				meta.readEXIF(chunk)
			case "ICCP":
				meta.profile = chunk
			}
		}
	case TIFF:
		meta.readEXIF(data)
		meta.profile = readDirectory(data).bytes(tagProfile)
	}
	return meta
}

const exifPrefix = "Exif\x00\x00"

func (m *metadata) readEXIF(block []byte) {
	if m.orientation == (orientation{}) {
		m.orientation = exifOrientations[readDirectory(bytes.TrimPrefix(block, []byte(exifPrefix))).number(tagOrientation)]
	}
}

func (m *metadata) readJPEG(data []byte) {
	const progressiveFrame, startOfScan, app1, app2 = 0xc2, 0xda, 0xe1, 0xe2
	var profileParts [256][]byte
	for rest := data[2:]; len(rest) >= 4; {
		marker, size := rest[1], int(binary.BigEndian.Uint16(rest[2:]))
		if rest[0] != 0xff || marker == 0xff || marker == 0 { // padding
			rest = rest[1:]
			continue
		}
		if marker == startOfScan || size < 2 || 2+size > len(rest) {
			break
		}
		segment := rest[4 : 2+size]
		rest = rest[2+size:]
		switch marker {
		case progressiveFrame:
			m.progressive = true
		case app1:
			if bytes.HasPrefix(segment, []byte(exifPrefix)) {
				m.readEXIF(segment)
			}
		case app2:
			if part, ok := bytes.CutPrefix(segment, []byte("ICC_PROFILE\x00")); ok && len(part) > 2 {
				profileParts[part[0]] = part[2:]
			}
		}
	}
	m.profile = slices.Concat(profileParts[:]...)
}

func (m *metadata) readPNG(data []byte) {
	for rest := data[8:]; len(rest) >= 12; {
		size := int64(binary.BigEndian.Uint32(rest))
		if 12+size > int64(len(rest)) {
			return
		}
		name, chunk := string(rest[4:8]), rest[8:8+size]
		rest = rest[12+size:]
		switch name {
		case "eXIf":
			m.readEXIF(chunk)
		case "iCCP":
			if _, packed, ok := bytes.Cut(chunk, []byte{0, 0}); ok && m.profile == nil {
				m.profile = inflate(packed)
			}
		}
	}
}

// inflate returns what it can unpack, never nil; the profile reader reports what is amiss.
func inflate(packed []byte) []byte {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	data, _ := io.ReadAll(io.LimitReader(r, maxProfileBytes))
	return data
}
