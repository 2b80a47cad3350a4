package press

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
)

// ErrNoDeck is in the error of [Open] for a name that stands for no deck at all: a
// bare word that is neither a design nor a file, or a zip in which no deck file is found.
var ErrNoDeck = errors.New("no deck")

// noDeck is ErrNoDeck in the words of why.
func noDeck(why error) error { return message.Errorf("%.0w%w", ErrNoDeck, why) }

// Open gives the settings that a name stands for: a design, a table of cards, a
// deck file, or a zip that holds one. Their paths lead from the top of env.Files.
func Open(env Env, name string) (Settings, error) {
	files := env.mount()
	defer files.Close()
	switch formatOf(name) {
	case tomlFormat:
		settings, err := readDeckFile(files, name)
		return settings.from(filepath.Dir(name)), err
	case zipFormat:
		return openZip(files, filepath.ToSlash(name))
	}
	if err := checkDesign(files, ".", name); err != nil {
		return Settings{}, noDeck(err)
	}
	return Settings{Values: Values{designOption: {name}}}, nil
}

// from gives the settings of a deck file in folder as seen from the working folder.
func (s Settings) from(folder string) Settings {
	moved, _ := s.MapPaths(func(_, name string) (string, error) {
		if filepath.IsAbs(name) {
			return name, nil
		}
		return path.Join(filepath.ToSlash(folder), strings.ReplaceAll(name, `\`, "/")), nil
	})
	return moved
}

func isWritten(option string) bool { return option == "output" || option == "cut-file" }

// openZip reads a deck file whose input all lies in the zip, and whose output goes beside it.
func openZip(files fs.FS, zip string) (Settings, error) {
	if _, err := fs.ReadDir(files, zip); err != nil {
		return Settings{}, noDeck(fmt.Errorf("cannot open %s: %w; check its name, or save it again", zip, message.Cause(err)))
	}
	name, err := findDeckFile(files, zip)
	if err != nil {
		return Settings{}, fmt.Errorf("%s: %w", zip, err)
	}
	settings, err := readDeckFile(files, zip+"/"+name)
	if err != nil {
		return Settings{}, err
	}
	return settings.from(path.Dir(name)).MapPaths(func(option, inner string) (string, error) {
		switch inner = path.Clean(inner); {
		case isWritten(option):
			return path.Join(path.Dir(zip), path.Base(inner)), nil
		case !fs.ValidPath(inner):
			return "", fmt.Errorf("%s: %s: %s %q lies outside the zip; put the file into it", zip, name, option, inner)
		}
		return path.Join(zip, inner), nil
	})
}

// findDeckFile also looks one folder down, where zipping a folder puts it.
func findDeckFile(files fs.FS, zip string) (string, error) {
	var top, below []string
	entries, _ := fs.ReadDir(files, zip) // the caller has tried it
	for _, entry := range entries {
		if !entry.IsDir() {
			top = append(top, entry.Name())
			continue
		}
		inner, _ := fs.ReadDir(files, zip+"/"+entry.Name())
		for _, file := range inner {
			below = append(below, entry.Name()+"/"+file.Name())
		}
	}
	if slices.Contains(top, savedName) {
		return savedName, nil
	}
	for _, names := range [][]string{top, below} {
		names = slices.DeleteFunc(names, func(name string) bool {
			return formatOf(name) != tomlFormat || strings.HasPrefix(path.Base(name), "._")
		})
		if len(names) == 1 {
			return names[0], nil
		}
		if len(names) > 1 {
			return "", fmt.Errorf("it holds several deck files, %s; name the one that is meant %s", message.And(names), savedName)
		}
	}
	return "", noDeck(message.Errorf("it holds no deck file, such as %s; to use a zip of pictures, give it to {symbols}", savedName))
}
