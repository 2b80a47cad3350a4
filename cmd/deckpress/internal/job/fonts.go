package job

import (
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"slices"
	"sync"

	"github.com/go-text/typesetting/fontscan"

	"github.com/deckpress/deckpress/render"
)

const maxFontBytes = 256 << 20

var fontFolders = sync.OnceValue(func() []fs.FS {
	// A machine without font folders still has the built-in font.
	names, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	slices.Sort(names)
	var folders []fs.FS
	for _, name := range names {
		folders = append(folders, os.DirFS(name))
	}
	return folders
})

// usualFonts is shared, so that the studio searches the system's fonts only once.
var usualFonts = sync.OnceValues(func() (*render.Fonts, error) { return render.NewFonts(nil, fontFolders()...) })

// loadFonts prefers the font file name, unless that is empty.
func loadFonts(fsys fs.FS, name string) (*render.Fonts, error) {
	if name == "" {
		return usualFonts()
	}
	data, err := readFile(fsys, name, maxFontBytes)
	if err != nil {
		return nil, err
	}
	fonts, err := render.NewFonts(data, fontFolders()...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return fonts, nil
}
