// Package profile reads ICC colour profiles: sRGB, in which
// everything is drawn, and a print shop's, which turns that into inks.
package profile

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

const (
	headerSize = 128
	entrySize  = 12 // of the tag table: signature, offset and size
)

// Decode parses a profile. The library reads a tag only when a transform needs
// it, and may then panic on a damaged one.
func Decode(data []byte) (*icc.Profile, error) {
	if !tagsFit(data) {
		return nil, errors.New("the profile is cut short")
	}
	return icc.DecodeProfile(bytes.NewReader(data))
}

// tagsFit checks the sizes that the library would allocate on trust.
func tagsFit(data []byte) bool {
	const table = headerSize + 4
	if len(data) < table {
		return false
	}
	count := int64(binary.BigEndian.Uint32(data[headerSize:]))
	if table+entrySize*count > int64(len(data)) {
		return false
	}
	for i := range count {
		tag := data[table+entrySize*i:]
		if int64(binary.BigEndian.Uint32(tag[4:]))+int64(binary.BigEndian.Uint32(tag[8:])) > int64(len(data)) {
			return false
		}
	}
	return true
}
