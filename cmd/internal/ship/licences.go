package ship

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice|patents)([-.].*)?$`)

// The Go fonts have a licence of their own, in a file that is not named so.
const goFonts, goFontsLicence = "golang.org/x/image/font/gofont/", "font/gofont/ttfs/README"

// Licences gives our own and, under "licenses", those of Go and of every package linked into the program.
func (p Program) Licences() ([]File, error) {
	repository, err := p.Repository()
	if err != nil {
		return nil, err
	}
	var files []File
	for _, name := range []string{"LICENSE", "assets/icons/LICENSE"} {
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: name, Data: text})
	}

	goRoot, err := p.goRoot()
	if err != nil {
		return nil, err
	}
	goLicence, err := fs.ReadFile(goRoot, "LICENSE")
	if err != nil {
		return nil, fmt.Errorf("cannot read Go's own licence: %w; use a Go from go.dev", err)
	}
	texts := map[string][]byte{"go/LICENSE": goLicence}

	linked, err := p.goLines("list", "-deps", "-f", "{{if and .Module (not .Module.Main)}}{{.ImportPath}} {{.Module.Path}} {{.Module.Dir}}{{end}}", p.Package)
	if err != nil {
		return nil, err
	}
	for _, line := range linked {
		fields := strings.SplitN(line, " ", 3)
		pkg, module, source := fields[0], fields[1], os.DirFS(fields[2])
		names, err := licenceFiles(source, path.Join(".", strings.TrimPrefix(pkg, module)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pkg, err)
		}
		if strings.HasPrefix(pkg, goFonts) {
			names = append(names, goFontsLicence)
		}
		for _, name := range names {
			if texts[path.Join(module, name)], err = fs.ReadFile(source, name); err != nil {
				return nil, fmt.Errorf("%s: %w", pkg, err)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, File{Name: path.Join("licenses", name), Data: texts[name]})
	}
	return files, nil
}

// licenceFiles looks in a package's folder and in each folder above it.
func licenceFiles(module fs.FS, folder string) ([]string, error) {
	var names []string
	for ; ; folder = path.Dir(folder) {
		entries, err := fs.ReadDir(module, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) && path.Ext(entry.Name()) != ".go" {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
		if folder == "." {
			break
		}
	}
	if names == nil {
		return nil, errors.New("its module has no licence file; find out its terms before releasing it")
	}
	return names, nil
}
