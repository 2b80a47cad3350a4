package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"

	"github.com/deckpress/deckpress/cmd/internal/ship"
)

// Every file has the same date, so that a release can be built again to the byte.
var fileDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func mode(f ship.File) fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// packTar puts the files into the folder top of a gzipped tar file of that name.
func packTar(top string, files []ship.File) (ship.File, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(top, f.Name), Size: int64(len(f.Data)), Mode: int64(mode(f)), ModTime: fileDate}
		if err := archive.WriteHeader(header); err != nil {
			return ship.File{}, err
		}
		if _, err := archive.Write(f.Data); err != nil {
			return ship.File{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return ship.File{Name: top + ".tar.gz", Data: packed.Bytes()}, err
}

// packZip is packTar for Windows.
func packZip(top string, files []ship.File) (ship.File, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(top, f.Name), Method: zip.Deflate, Modified: fileDate}
		header.SetMode(mode(f))
		w, err := archive.CreateHeader(header)
		if err != nil {
			return ship.File{}, err
		}
		if _, err := w.Write(f.Data); err != nil {
			return ship.File{}, err
		}
	}
	err := archive.Close()
	return ship.File{Name: top + ".zip", Data: packed.Bytes()}, err
}
