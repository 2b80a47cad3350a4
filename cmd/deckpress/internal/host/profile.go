package host

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
)

// withProfile gives a JPEG or PNG file the colour profile that its converter dropped, if it did.
func withProfile(file, profile []byte) []byte {
	const jpegMark, pngHeader, mostInSegment = "ICC_PROFILE\x00", 33, 65000
	switch {
	case profile == nil:
	case bytes.HasPrefix(file, []byte("\xff\xd8")) && !bytes.Contains(file, []byte(jpegMark)):
		parts, head := slices.Collect(slices.Chunk(profile, mostInSegment)), []byte("\xff\xd8")
		for i, part := range parts {
			head = binary.BigEndian.AppendUint16(append(head, 0xff, 0xe2), uint16(4+len(jpegMark)+len(part)))
			head = slices.Concat(head, []byte(jpegMark), []byte{byte(i + 1), byte(len(parts))}, part)
		}
		return append(head, file[2:]...)
	case bytes.HasPrefix(file, []byte("\x89PNG")) && len(file) > pngHeader:
		if head, _, _ := bytes.Cut(file, []byte("IDAT")); bytes.Contains(head, []byte("iCCP")) {
			break
		}
		chunk := bytes.NewBufferString("iCCPicc\x00\x00")
		packer := zlib.NewWriter(chunk)
		packer.Write(profile) // a Buffer takes all
		packer.Close()
		number := func(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }
		return slices.Concat(file[:pngHeader], number(uint32(chunk.Len()-4)), chunk.Bytes(), number(crc32.ChecksumIEEE(chunk.Bytes())), file[pngHeader:])
	}
	return file
}

// displayP3Profile is an ICC profile for a file that only names Display P3, by its number.
func displayP3Profile() []byte {
	const headerBytes = 128
	numbers := func(prefix string, values ...float64) []byte {
		data := []byte(prefix)
		for _, v := range values {
			data = binary.BigEndian.AppendUint32(data, uint32(int32(math.Round(v*65536))))
		}
		return data
	}
	const xyz = "XYZ \x00\x00\x00\x00"
	curve := numbers("para\x00\x00\x00\x00\x00\x03\x00\x00", 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045) // that of sRGB
	tags := []struct {
		name string
		data []byte
	}{
		{"wtpt", numbers(xyz, 0.9642, 1, 0.8249)},
		{"rXYZ", numbers(xyz, 0.5151, 0.2412, -0.0011)},
		{"gXYZ", numbers(xyz, 0.2920, 0.6922, 0.0419)},
		{"bXYZ", numbers(xyz, 0.1571, 0.0666, 0.7841)},
		{"rTRC", curve}, {"gTRC", curve}, {"bTRC", curve},
	}
	profile := binary.BigEndian.AppendUint32(make([]byte, headerBytes), uint32(len(tags)))
	copy(profile[8:], "\x04\x00\x00\x00mntrRGB XYZ \x07\xe0\x00\x01\x00\x01")
	copy(profile[36:], "acsp")
	copy(profile[68:], tags[0].data[len(xyz):])
	var data []byte
	for _, tag := range tags {
		profile = binary.BigEndian.AppendUint32(append(profile, tag.name...), uint32(headerBytes+4+12*len(tags)+len(data)))
		profile, data = binary.BigEndian.AppendUint32(profile, uint32(len(tag.data))), append(data, tag.data...)
	}
	binary.BigEndian.PutUint32(profile, uint32(len(profile)+len(data)))
	return append(profile, data...)
}
