package settings

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
)

// Stem is a file's name without folder and extension.
func Stem(name string) string {
	base := path.Base(filepath.ToSlash(name))
	return strings.TrimSuffix(base, path.Ext(base))
}

// ReadFile reads a file of at most limit bytes.
func ReadFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w; check its name and folder", name, message.Cause(err))
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, message.Cause(err))
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is larger than %d MB; check that it is the right file", name, limit>>20)
	}
	return data, nil
}

// CheckDesign refuses a bare word that is neither a design nor a file in folder.
func CheckDesign(fsys fs.FS, folder, name string) error {
	if _, err := fs.Stat(fsys, path.Join(folder, name)); err == nil || strings.ContainsAny(name, `./\`) {
		return nil
	}
	_, err := design.Named(name)
	return err
}
