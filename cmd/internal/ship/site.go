package ship

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	studioFolder = "cmd/deckpress/internal/studio"
	pageName     = "index.html"
	programName  = "deckpress.wasm.gz" // packed here, since a host may not compress it
	// A service worker serves only what lies below it.
	serviceWorkerName = "service-worker.js"
)

var browserProgram = Program{Command + "/internal/studio/browser", "js", "wasm"}

// Site builds the studio as static files, the page last. All that the page loads
// lies in a folder named after its content, so no cache can mix two versions.
func Site() ([]File, error) {
	repository, err := browserProgram.Repository()
	if err != nil {
		return nil, err
	}
	loaded, err := siteFiles(repository)
	if err != nil {
		return nil, err
	}
	page, serviceWorker := loaded[pageName], loaded[serviceWorkerName]
	delete(loaded, pageName)
	delete(loaded, serviceWorkerName)
	if page, err = addLoading(page, repository, loaded); err != nil {
		return nil, err
	}

	names, digest := slices.Sorted(maps.Keys(loaded)), sha256.New()
	digest.Write(page)
	for _, name := range names {
		digest.Write(loaded[name])
	}
	version := fmt.Sprintf("studio-%.6x", digest.Sum(nil))

	files, err := browserProgram.Licences()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		files = append(files, File{Name: path.Join(version, name), Data: loaded[name]})
		page = bytes.ReplaceAll(page, []byte(`="`+name+`"`), []byte(`="`+path.Join(version, name)+`"`))
	}
	return append(files, File{Name: serviceWorkerName, Data: serviceWorker}, File{Name: pageName, Data: page}), nil
}

// siteFiles gives the studio's page with the browser's own files laid over it, and the program.
func siteFiles(repository fs.FS) (map[string][]byte, error) {
	files := make(map[string][]byte)
	for _, folder := range []string{"web", "browser/web", "browser/worker"} {
		folder = path.Join(studioFolder, folder)
		err := fs.WalkDir(repository, folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && entry.Name()[0] != '.' && !strings.HasSuffix(name, ".d.ts") {
				files[strings.TrimPrefix(name, folder+"/")], err = fs.ReadFile(repository, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	goRoot, err := browserProgram.goRoot()
	if err != nil {
		return nil, err
	}
	if files["wasm_exec.js"], err = fs.ReadFile(goRoot, "lib/wasm/wasm_exec.js"); err != nil {
		return nil, fmt.Errorf("cannot read Go's support for WebAssembly: %w; use a Go from go.dev", err)
	}
	program, err := browserProgram.Build("")
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, err = compressor.Write(program)
	err = errors.Join(err, compressor.Close())
	files[programName] = packed.Bytes()
	return files, err
}

// addLoading puts the parts of index.tmpl into the page.
func addLoading(page []byte, repository fs.FS, loaded map[string][]byte) ([]byte, error) {
	parts, err := template.ParseFS(repository, path.Join(studioFolder, "browser/index.tmpl"))
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(loaded)), func(name string) bool { return name == programName })
	facts := struct {
		Files        string
		ProgramBytes int
	}{strings.Join(others, " "), len(loaded[programName])}
	for part, after := range map[string]string{"head": `<meta charset=[^>]*>`, "body": `<body[^>]*>`} {
		at := regexp.MustCompile(after).FindIndex(page)
		if at == nil {
			return nil, fmt.Errorf("%s has nothing like %s", pageName, after)
		}
		var addition bytes.Buffer
		if err := parts.ExecuteTemplate(&addition, part, facts); err != nil {
			return nil, err
		}
		page = slices.Concat(page[:at[1]], addition.Bytes(), page[at[1]:])
	}
	return page, nil
}
