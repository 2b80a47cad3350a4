package bitmap

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
)

// decodePNG reads the usual kind of cut-out itself, since it can skip over flat
// colour. Every other kind, and every fault, is left to image/png.
func decodePNG(data []byte) (image.Image, error) {
	if size, zipped := plainPNG(data); zipped != nil {
		if pixels := unzipRows(size, zipped); pixels != nil {
			return pixels, nil
		}
	}
	return png.Decode(bytes.NewReader(data))
}

// plainPNG finds the zlib stream of a sound file of 8-bit RGBA without interlacing. Open has checked its size.
func plainPNG(data []byte) (size image.Point, zipped []byte) {
	const signature, frame, rgba = 8, 12, "\x08\x06\x00\x00\x00"
	var parts [][]byte
	for data = data[min(signature, len(data)):]; len(data) >= frame; {
		length := binary.BigEndian.Uint32(data)
		if int64(length) > int64(len(data)-frame) || crc32.ChecksumIEEE(data[4:8+length]) != binary.BigEndian.Uint32(data[8+length:]) {
			break
		}
		switch kind, body := string(data[4:8]), data[8:8+length]; {
		case kind == "IHDR" && size.X == 0 && length == 13 && string(body[8:]) == rgba:
			size = image.Pt(int(binary.BigEndian.Uint32(body)), int(binary.BigEndian.Uint32(body[4:])))
		case kind == "IHDR" || size.X == 0:
			return size, nil
		case kind == "IDAT":
			parts = append(parts, body)
		case kind == "IEND" && parts != nil:
			return size, bytes.Join(parts, nil)
		}
		data = data[frame+length:]
	}
	return size, nil
}

// unzipRows is nil if anything is amiss. It passes over zlib's checksum, since those of the chunks were right.
func unzipRows(size image.Point, zipped []byte) *image.NRGBA {
	const zlibHeader = 2
	rows := flate.NewReader(bytes.NewReader(zipped[min(zlibHeader, len(zipped)):]))
	pixels := image.NewNRGBA(image.Rectangle{Max: size})
	filtered, above := make([]byte, 1+pixels.Stride), make([]byte, pixels.Stride)
	for y := range size.Y {
		if _, err := io.ReadFull(rows, filtered); err != nil || filtered[0] > paethFilter {
			return nil
		}
		row := pixels.Pix[y*pixels.Stride:][:pixels.Stride]
		unfilter(row, filtered[1:], above, filtered[0])
		above = row
	}
	if n, err := rows.Read(filtered); n > 0 || err != io.EOF {
		return nil
	}
	return pixels
}

// The filters say from which neighbours a pixel is predicted.
const (
	noFilter = iota
	leftFilter
	upFilter
	meanFilter
	paethFilter
)

// unfilter adds to each pixel's prediction its difference, all four channels at once.
func unfilter(row, differences, above []byte, filter byte) {
	if filter == noFilter {
		copy(row, differences)
		return
	}
	const twice, block, low = 1<<32 | 1, 16, 0x7f7f7f7f
	le := binary.LittleEndian
	var left, corner uint32
	for at := 0; at < len(row); {
		end := min(at+block, len(row))
		if to, d, up := row[at:end], differences[at:end], above[at:end]; len(to) == block && le.Uint64(d)|le.Uint64(d[8:]) == 0 {
			first, second := le.Uint64(up), le.Uint64(up[8:])
			if filter == leftFilter {
				first, second = uint64(left)*twice, uint64(left)*twice
			}
			// Paeth's filter, too, goes on repeating the row above once it has begun to.
			if filter <= upFilter || filter == paethFilter && left == corner {
				le.PutUint64(to, first)
				le.PutUint64(to[8:], second)
				left, corner, at = uint32(second>>32), uint32(second>>32), end
				continue
			}
		}
		for ; at < end; at += 4 {
			up, d := le.Uint32(above[at:at+4]), le.Uint32(differences[at:at+4])
			guess := left
			switch {
			case filter == leftFilter:
			case filter == meanFilter:
				guess = left&up + (left^up)>>1&low
			case filter == upFilter, left == corner:
				guess = up
			case up != corner:
				guess = paeth(left, up, corner)
			}
			left, corner = (guess&low+d&low)^(guess^d)&^low, up
			le.PutUint32(row[at:at+4], left)
		}
	}
}

// paeth picks, in each channel, the neighbour that is nearest to left + up - corner.
func paeth(left, up, corner uint32) (guess uint32) {
	for shift := 0; shift < 32; shift += 8 {
		a, b, c := int(left>>shift&0xff), int(up>>shift&0xff), int(corner>>shift&0xff)
		nearest, off := a, max(b-c, c-b)
		if o := max(a-c, c-a); o < off {
			nearest, off = b, o
		}
		if max(a+b-2*c, 2*c-a-b) < off {
			nearest = c
		}
		guess |= uint32(nearest) << shift
	}
	return guess
}
