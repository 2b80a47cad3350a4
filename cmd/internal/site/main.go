// Site writes the studio as a folder that any static web host can serve, from any path.
// Run it anywhere in the repository:
//
//	go run ./cmd/internal/site DIR
package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	fmt.Println(filepath.Join(os.Args[1], "index.html"))
}

// write replaces an earlier site, but never somebody's own page.
func write(folder string) error {
	// A folder that is not there yet has no matches. A host's settings, such as .git, may be there already.
	earlier, _ := fs.Glob(os.DirFS(folder), "studio-*/deckpress.wasm.gz")
	if others, _ := fs.Glob(os.DirFS(folder), "[^.]*"); earlier == nil && others != nil {
		return fmt.Errorf("%s holds other files; name a new or empty folder", folder)
	}
	files, err := ship.Site()
	if err != nil {
		return err
	}
	for _, program := range earlier {
		if err := os.RemoveAll(filepath.Join(folder, filepath.Dir(program))); err != nil {
			return err
		}
	}
	return files.Write(folder)
}
