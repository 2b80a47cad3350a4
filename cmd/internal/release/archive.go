package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/deckpress/deckpress/cmd/internal/ship"
)

// A target is "GOOS/GOARCH", or this.
const siteTarget = "site"

const programName = "deckpress"

// Every file has the same date, so that a release can be built again to the byte.
var fileDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// archiveFor builds the program and packs it with all that goes with it.
func archiveFor(target, version string) (name string, archive []byte, err error) {
	top := fmt.Sprintf("deckpress-%s-%s", version, strings.NewReplacer("darwin", "macos", "/", "-").Replace(target))
	if target == siteTarget {
		files, err := ship.Site()
		if err != nil {
			return "", nil, err
		}
		return packZip(top, files)
	}
	program, err := ship.Build(ship.Command, target, "-X main.releaseVersion="+version)
	if err != nil {
		return "", nil, err
	}
	files := program.Licences
	for _, manual := range []string{"README.md", "docs", "examples"} {
		if err := files.Copy(manual, filepath.Join(program.Repository, manual), ".go", ".sh"); err != nil {
			return "", nil, err
		}
	}
	if strings.HasPrefix(target, "windows/") {
		files[programName+".exe"] = program.Binary
		return packZip(top, files)
	}
	files[programName] = program.Binary
	return packTar(top, files)
}

// packTar puts the files into the folder top of a gzipped tar file of that name.
func packTar(top string, files ship.Files) (name string, data []byte, err error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, name := range files.Names() {
		header := &tar.Header{Name: path.Join(top, name), Size: int64(len(files[name])), Mode: 0o644, ModTime: fileDate}
		if name == programName {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return "", nil, err
		}
		archive.Write(files[name]) // Close tells of a failure
	}
	err = errors.Join(archive.Close(), compressor.Close())
	return top + ".tar.gz", packed.Bytes(), err
}

// packZip is packTar for Windows and for the site.
func packZip(top string, files ship.Files) (name string, data []byte, err error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range files.Names() {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: path.Join(top, name), Method: zip.Deflate, Modified: fileDate})
		if err != nil {
			return "", nil, err
		}
		w.Write(files[name]) // writing to memory cannot fail
	}
	err = archive.Close()
	return top + ".zip", packed.Bytes(), err
}
