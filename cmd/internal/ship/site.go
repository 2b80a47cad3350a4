package ship

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/assets"
)

const (
	studioFolder = "cmd/deckpress/internal/studio"
	pageName     = "index.html"
	programName  = "deckpress.wasm.gz" // packed here, since a host may not compress it
	// A service worker serves only what lies below it.
	serviceWorkerName = "service-worker.js"
)

// Site builds the studio as static files. All that the page loads lies in a
// folder named after its content, so no cache can mix two versions.
func Site() (Files, error) {
	program, err := Build(Command+"/internal/studio/browser", "js/wasm", "")
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	compressor.Write(program.Binary) // writing to memory cannot fail
	compressor.Close()

	studio := filepath.Join(program.Repository, studioFolder)
	files, loaded := program.Licences, Files{}
	err = loaded.Copy("wasm_exec.js", filepath.Join(program.goRoot, "lib/wasm/wasm_exec.js"))
	for _, folder := range []string{"web", "browser/web", "browser/worker"} { // each is laid over those before it
		err = errors.Join(err, loaded.Copy("", filepath.Join(studio, folder), ".d.ts"))
	}
	page := loaded[pageName]
	files[serviceWorkerName] = loaded[serviceWorkerName]
	delete(loaded, pageName)
	delete(loaded, serviceWorkerName)
	page, coverErr := addCover(page, filepath.Join(studio, "browser/index.tmpl"), cover{strings.Join(loaded.Names(), " "), packed.Len(), coverTexts()})
	loaded[programName] = packed.Bytes()

	digest := sha256.New()
	digest.Write(page)
	for _, name := range loaded.Names() {
		digest.Write(loaded[name])
	}
	version := fmt.Sprintf("studio-%.6x/", digest.Sum(nil))
	for name, data := range loaded {
		files[version+name] = data
		page = bytes.ReplaceAll(page, []byte(`="`+name+`"`), []byte(`="`+version+name+`"`))
	}
	files[pageName] = page
	return files, cmp.Or(err, coverErr)
}

// A cover hides the page until the program runs.
type cover struct {
	Files        string // all that is loaded beside the program
	ProgramBytes int
	Texts        map[string]pageCatalogue
}

type pageCatalogue struct{ Site map[string]string }

var coverTexts = assets.Catalogues[pageCatalogue]("page")

// addCover puts the parts of a template into the page.
func addCover(page []byte, file string, c cover) ([]byte, error) {
	parts, err := template.ParseFiles(file)
	if err != nil {
		return nil, err
	}
	for part, after := range map[string]string{"head": `<meta charset=[^>]*>`, "body": `<body[^>]*>`} {
		at := regexp.MustCompile(after).FindIndex(page)
		if at == nil {
			return nil, fmt.Errorf("%s has nothing like %s", pageName, after)
		}
		var addition bytes.Buffer
		if err := parts.ExecuteTemplate(&addition, part, c); err != nil {
			return nil, err
		}
		page = slices.Concat(page[:at[1]], addition.Bytes(), page[at[1]:])
	}
	return page, nil
}
