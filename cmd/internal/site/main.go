// Site writes the studio as a folder that any static web host can serve, from any path.
// Run it anywhere in the repository:
//
//	go run ./cmd/internal/site DIR
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/internal/ship"
)

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/internal/site DIR")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	earlier, err := earlierVersions(folder)
	if err != nil {
		return err
	}
	files, err := ship.Site()
	if err != nil {
		return err
	}
	for _, version := range earlier {
		if err := os.RemoveAll(filepath.Join(folder, version)); err != nil {
			return err
		}
	}
	if err := ship.Write(folder, files); err != nil {
		return err
	}
	fmt.Println(filepath.Join(folder, "index.html"))
	return nil
}

// earlierVersions lists the folders of a site that was written here before.
// Any other folder must be empty, or we might overwrite somebody's own page.
func earlierVersions(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	versions, _ := fs.Glob(os.DirFS(folder), "studio-*/deckpress.wasm.gz") // the pattern is sound
	for i, program := range versions {
		versions[i] = filepath.Dir(program)
	}
	// A host's settings, such as .git, may be there already.
	if versions == nil && slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name()[0] != '.' }) {
		return nil, fmt.Errorf("%s holds other files; name a new or empty folder", folder)
	}
	return versions, nil
}
