package main

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/internal/ship"
)

// A target is "GOOS/GOARCH", or this.
const siteTarget = "site"

// archiveFor builds the program and packs it with all that goes with it.
func archiveFor(target, version string) (ship.File, error) {
	top := fmt.Sprintf("deckpress-%s-%s", version, strings.NewReplacer("darwin", "macos", "/", "-").Replace(target))
	if target == siteTarget {
		files, err := ship.Site()
		if err != nil {
			return ship.File{}, err
		}
		return packZip(top, files)
	}

	system, arch, _ := strings.Cut(target, "/")
	program := ship.Program{Package: ship.Command, System: system, Arch: arch}
	binary, err := program.Build("-X main.releaseVersion=" + version)
	if err != nil {
		return ship.File{}, err
	}
	docs, err := manual(program)
	if err != nil {
		return ship.File{}, err
	}
	licences, err := program.Licences()
	if err != nil {
		return ship.File{}, err
	}
	name, pack := "deckpress", packTar
	if system == "windows" {
		name, pack = "deckpress.exe", packZip
	}
	return pack(top, slices.Concat([]ship.File{{Name: name, Data: binary, Executable: true}}, docs, licences))
}

// manual gives the docs and what they link to, apart from source code and licences.
func manual(program ship.Program) ([]ship.File, error) {
	repository, err := program.Repository()
	if err != nil {
		return nil, err
	}
	var files []ship.File
	for _, top := range []string{"README.md", "docs", "examples"} {
		err := fs.WalkDir(repository, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || entry.Name()[0] == '.' || path.Ext(name) == ".go" || path.Ext(name) == ".sh" {
				return err
			}
			data, err := fs.ReadFile(repository, name)
			files = append(files, ship.File{Name: name, Data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
