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
)

type file struct {
	name       string
	data       []byte
	executable bool
}

// Every file has the same date, so that a release can be built again to the byte.
var fileDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// packTar puts the files into the folder top of a gzipped tar file of that name.
func packTar(top string, files []file) (file, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(top, f.name), Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: fileDate}
		if err := archive.WriteHeader(header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return file{name: top + ".tar.gz", data: packed.Bytes()}, err
}

// packZip is packTar for Windows.
func packZip(top string, files []file) (file, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(top, f.name), Method: zip.Deflate, Modified: fileDate}
		header.SetMode(f.mode())
		w, err := archive.CreateHeader(header)
		if err != nil {
			return file{}, err
		}
		if _, err := w.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: top + ".zip", data: packed.Bytes()}, err
}
