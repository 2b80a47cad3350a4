package job

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
)

// SavedName is the deck file in a zip that the studio saves.
const SavedName = "deck.toml"

// Values reads the argument of "make": a design, a table, a deck file or a zip with one.
func (d *Disk) Values(arg string) (Values, error) {
	switch output.FormatOf(arg) {
	case output.TOML:
		values, err := ReadDeckFile(d, arg)
		if err != nil {
			return nil, err
		}
		return values.From(filepath.Dir(arg)), nil
	case output.Zip:
		return d.mount(arg)
	}
	return Values{DesignOption: {arg}}, nil
}

func (d *Disk) mount(name string) (Values, error) {
	archive, err := zip.OpenReader(d.note(name))
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w; check its name, or save it again", name, phrase.Cause(err))
	}
	d.archive, d.archivePath = archive, path.Clean(filepath.ToSlash(name))
	values, err := ReadSaved(archive)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return values.MapPaths(func(option Option, inner string) (string, error) {
		if option.writes() {
			return filepath.Join(filepath.Dir(name), path.Base(inner)), nil
		}
		return d.archivePath + "/" + inner, nil
	})
}

// ForDeckFile gives the values as a deck file in folder states them.
func (d *Disk) ForDeckFile(values Values, folder string) (Values, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	return values.MapPaths(func(_ Option, name string) (string, error) {
		if _, zipped := d.inArchive(name); zipped {
			return "", fmt.Errorf("a deck file cannot point into %s; unzip it, and save from its deck file", d.archivePath)
		}
		name, err := filepath.Abs(name)
		if relative, err := filepath.Rel(folder, name); err == nil {
			name = relative // else it is on another drive
		}
		return filepath.ToSlash(name), err
	})
}

func (o Option) writes() bool { return o.Name == "output" || o.Name == "cut-file" }

// ReadSaved reads the deck file in a zip. Every path that it reads lies in the
// zip, and is given from the zip's top.
func ReadSaved(archive fs.FS) (Values, error) {
	name, err := findDeckFile(archive)
	if err != nil {
		return nil, err
	}
	values, err := ReadDeckFile(archive, name)
	if err != nil {
		return nil, err
	}
	return values.From(path.Dir(name)).MapPaths(func(option Option, inner string) (string, error) {
		if inner = path.Clean(inner); !fs.ValidPath(inner) && !option.writes() {
			return "", fmt.Errorf("%s: %s %q lies outside the zip; put the file into it", name, option.Name, inner)
		}
		return inner, nil
	})
}

// findDeckFile also looks one folder down, where zipping a folder puts it.
func findDeckFile(archive fs.FS) (string, error) {
	for _, pattern := range []string{SavedName, "*.[tT][oO][mM][lL]", "*/*.[tT][oO][mM][lL]"} {
		names, _ := fs.Glob(archive, pattern)
		names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(path.Base(name), "._") })
		if len(names) == 1 {
			return names[0], nil
		}
		if len(names) > 1 {
			return "", fmt.Errorf("it holds several deck files, %s; name the one that is meant %s", phrase.And(names), SavedName)
		}
	}
	return "", fmt.Errorf("it holds no deck file, such as %s; to use a zip of pictures, give it to --symbols", SavedName)
}
