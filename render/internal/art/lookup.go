package art

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// pictureNamed finds the picture that a cell names. Any other cell is a word,
// unless it looks like a picture's name: nobody wants "dog.png" on a card.
func (l *loader) pictureNamed(cell, folder string) (f file, found bool, err error) {
	if !namedAsPicture(cell) {
		if f, err = l.stat(relativeTo(folder, cell)); err != nil {
			return file{}, false, nil
		}
		head, _ := f.head()
		return f, isPicture(head), nil
	}
	if f, err = l.stat(relativeTo(folder, cell)); err == nil {
		return f, true, nil
	}
	name := relativeTo(folder, strings.ReplaceAll(cell, `\`, "/"))
	switch f, err = l.search(name); {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
		if _, err := l.search(path.Join(path.Dir(name), "."+path.Base(name)+placeholderSuffix)); err == nil {
			return file{}, false, fmt.Errorf("%s: %w", printable(name), errInCloud)
		}
		return file{}, false, fmt.Errorf("cannot find the picture %s; correct its name, or write word:%s to print that", printable(name), cell)
	case err != nil:
		return file{}, false, fmt.Errorf("%s: %w", printable(name), err)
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
// the form of accents do not count, or one within a zip file.
func (l *loader) search(name string) (file, error) {
	name, err := l.respell(name)
	if err == nil {
		return l.stat(name)
	}
	for outer := path.Dir(name); outer != path.Dir(outer); outer = path.Dir(outer) {
		if archive, err := l.stat(outer); err == nil {
			return l.searchZip(archive, name, 0)
		}
	}
	return file{}, fs.ErrNotExist
}

func sameName(a, b string) bool { return strings.EqualFold(tidyName(a), tidyName(b)) }

// respell corrects as much of a path as exists.
func (l *loader) respell(name string) (string, error) {
	if _, err := fs.Stat(l.fsys, name); err == nil || name == path.Dir(name) {
		return name, err
	}
	folder, err := l.respell(path.Dir(name))
	if err == nil {
		entries, _ := fs.ReadDir(l.fsys, folder) // a zip file has none
		for _, entry := range entries {
			if sameName(entry.Name(), path.Base(name)) {
				return path.Join(folder, entry.Name()), nil
			}
		}
	}
	return path.Join(folder, path.Base(name)), fs.ErrNotExist
}

func (l *loader) searchZip(archive file, name string, depth int) (file, error) {
	members, listed := l.zips[archive.path]
	if !listed {
		var err error
		if members, err = l.unzip(archive, depth); err != nil {
			return file{}, err
		}
		l.zips[archive.path] = members
	}
	for _, member := range members {
		if member.path == name {
			return member, nil
		}
	}
	for _, member := range members {
		if sameName(member.path, name) {
			return member, nil
		}
		if strings.HasPrefix(name, member.path+"/") {
			return l.searchZip(member, name, depth+1)
		}
	}
	return file{}, fs.ErrNotExist
}
