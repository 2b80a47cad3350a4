package ship

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files are contents by their relative paths, with slashes.
type Files map[string][]byte

// Names lists the paths in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Copy takes a file, or a folder with all in it, under a new name. It leaves out hidden files and those with the given endings.
func (f Files) Copy(to, from string, without ...string) error {
	return filepath.WalkDir(from, func(name string, entry fs.DirEntry, err error) error {
		unwanted := func(ending string) bool { return strings.HasSuffix(name, ending) }
		if err == nil && !entry.IsDir() && entry.Name()[0] != '.' && !slices.ContainsFunc(without, unwanted) {
			within, _ := filepath.Rel(from, name) // it lies there
			f[path.Join(to, filepath.ToSlash(within))], err = os.ReadFile(name)
		}
		return err
	})
}

// Write puts the files into a folder, which it makes if need be.
func (f Files) Write(folder string) error {
	for name, data := range f {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
