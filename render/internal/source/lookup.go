package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// pictureNamed finds the picture that a cell names. Any other cell is a word,
// unless it looks like a picture's name: nobody wants "dog.png" on a card.
func (l *loader) pictureNamed(cell, folder string) (f art.File, found bool, err error) {
	if !art.NamedAsPicture(cell) {
		if f, err = l.stat(relativeTo(folder, cell)); err != nil {
			return art.File{}, false, nil
		}
		head, _ := f.Head()
		return f, art.IsPicture(head), nil
	}
	if f, err = l.stat(relativeTo(folder, cell)); err == nil {
		return f, true, nil
	}
	name := relativeTo(folder, strings.ReplaceAll(cell, `\`, "/"))
	switch f, err = l.search(name); {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
		if _, err := l.search(path.Join(path.Dir(name), "."+path.Base(name)+placeholderSuffix)); err == nil {
			return art.File{}, false, fmt.Errorf("%s: %w", message.Printable(name), errInCloud)
		}
		return art.File{}, false, fmt.Errorf("cannot find the picture %s; correct its name, or write word:%s to print that", message.Printable(name), cell)
	case err != nil:
		return art.File{}, false, fmt.Errorf("%s: %w", message.Printable(name), err)
	}
	return f, true, nil
}

func relativeTo(folder, name string) string {
	if drive := len(name) > 2 && name[1:3] == ":/"; drive || path.IsAbs(name) {
		return name
	}
	return path.Join(folder, name)
}

// search finds a file whose name was typed on another system, where case and
// the form of accents do not count.
func (l *loader) search(name string) (art.File, error) {
	name, err := l.respell(name)
	if err != nil {
		return art.File{}, err
	}
	return l.stat(name)
}

func sameName(a, b string) bool { return strings.EqualFold(art.TidyName(a), art.TidyName(b)) }

// respell corrects as much of a path as exists.
func (l *loader) respell(name string) (string, error) {
	if _, err := fs.Stat(l.fsys, name); err == nil || name == path.Dir(name) {
		return name, err
	}
	folder, err := l.respell(path.Dir(name))
	if err == nil {
		entries, _ := fs.ReadDir(l.fsys, folder) // what cannot be listed has no such name
		for _, entry := range entries {
			if sameName(entry.Name(), path.Base(name)) {
				return path.Join(folder, entry.Name()), nil
			}
		}
	}
	return path.Join(folder, path.Base(name)), fs.ErrNotExist
}

// pictureLike returns the path of the picture that a cell names without its extension, or "".
func (t *list) pictureLike(cell string) string {
	picture, _ := spec.Picture(cell) // a faulty frame is for the cell's reader to report
	name := relativeTo(path.Dir(t.path), strings.ReplaceAll(picture.File, `\`, "/"))
	key := func(name string) string { return strings.ToLower(art.TidyName(name)) }
	folder := path.Dir(name)
	if t.stems[folder] == nil {
		t.stems[folder] = make(map[string]string)
		entries, _ := fs.ReadDir(t.fsys, folder) // what cannot be listed has no pictures
		for _, entry := range slices.Backward(entries) {
			if !entry.IsDir() && art.NamedAsPicture(entry.Name()) {
				t.stems[folder][key(stem(entry.Name()))] = path.Join(folder, entry.Name())
			}
		}
	}
	return t.stems[folder][key(path.Base(name))]
}
