// Package bitmap decodes picture files and shrinks any part of them to upright
// sRGB pixels.
package bitmap

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A Format is a kind of picture file, named as users know it.
type Format string

const (
	Unknown Format = ""
	PNG     Format = "PNG"
	JPEG    Format = "JPEG"
	GIF     Format = "GIF"
	WebP    Format = "WebP"
	BMP     Format = "BMP"
	TIFF    Format = "TIFF"
	HEIC    Format = "HEIC" // recognised, but not decoded here
	AVIF    Format = "AVIF" // likewise
)

// Sniff tells the format from the first few dozen bytes of a file.
func Sniff(head []byte) Format {
	at := func(offset int, magic string) bool {
		return len(head) >= offset && bytes.HasPrefix(head[offset:], []byte(magic))
	}
	switch {
	case at(0, "\x89PNG\r\n\x1a\n"):
		return PNG
	case at(0, "\xff\xd8\xff"):
		return JPEG
	case at(0, "GIF87a"), at(0, "GIF89a"):
		return GIF
	case at(0, "RIFF") && at(8, "WEBP"):
		return WebP
	case at(0, "II*\x00"), at(0, "MM\x00*"):
		return TIFF
	case at(0, "BM") && at(15, "\x00\x00\x00"): // a word list may begin with "BMW"
		return BMP
	case at(4, "ftyp"):
		return heifFormat(head)
	}
	return Unknown
}

// heifFormat tells still pictures from the videos that share their container.
func heifFormat(head []byte) Format {
	end := min(int64(binary.BigEndian.Uint32(head)), int64(len(head)))
	format := Unknown
	for brand := range slices.Chunk(head[8:max(8, end)], 4) {
		switch string(brand) {
		case "avif", "avis":
			return AVIF
		case "heic", "heix", "heim", "heis", "hevc", "mif1", "msf1":
			format = HEIC
		}
	}
	return format
}
