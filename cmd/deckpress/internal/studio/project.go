package studio

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
)

// A project is all that the user has chosen. Its paths lie in the store.
type project struct {
	Values  job.Values `json:"values"`
	Symbols []entry    `json:"symbols"`
}

// An entry is one of the user's symbols: a row of the symbol list.
type entry struct {
	Name  string   `json:"name"` // empty: named after its first face
	Crop  string   `json:"crop"` // empty: as --photo says
	Faces []string `json:"faces"`
}

// listName is the symbol list, which exists only in memory until the project is saved.
const listName = "symbols.csv"

// A face is a picture's path, or begins with one of these, as in any symbol list.
const (
	iconPrefix = "icons:"
	wordPrefix = "word:"
)

func isFile(face string) bool {
	return !strings.HasPrefix(face, iconPrefix) && !strings.HasPrefix(face, wordPrefix)
}

// cellsOf gives a symbol's faces as an entry has them.
func cellsOf(symbol render.Symbol) []string {
	var cells []string
	for _, face := range symbol.Faces() {
		switch {
		case face.Icon != "":
			cells = append(cells, iconPrefix+face.Icon)
		case face.File != "":
			cells = append(cells, face.File)
		default:
			cells = append(cells, wordPrefix+face.Word)
		}
	}
	return cells
}

// readProject answers the request itself if it holds no project.
func readProject(w http.ResponseWriter, r *http.Request) (p project, ok bool) {
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxProjectBytes)).Decode(&p); err != nil {
		http.Error(w, "the project cannot be read: "+err.Error(), http.StatusBadRequest)
		return p, false
	}
	// The studio writes where it pleases.
	p.Values = p.Values.Without("output", "cut-file")
	p.Symbols = slices.DeleteFunc(p.Symbols, func(e entry) bool { return len(e.Faces) == 0 })
	return p, true
}

// remember keeps the project for the next time that the page loads.
func (s *Studio) remember(w http.ResponseWriter, r *http.Request) {
	if p, ok := readProject(w, r); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.project = p
	}
}

// values are the project's settings, with its symbols first among the sources.
func (p project) values() job.Values {
	if len(p.Symbols) == 0 {
		return p.Values
	}
	return p.Values.With(job.Values{"symbols": slices.Concat([]string{p.source()}, p.Values["symbols"])})
}

// source is the symbol list or, where that is no more than icons, their names.
func (p project) source() string {
	var icons []string
	for _, e := range p.Symbols {
		name, isIcon := strings.CutPrefix(e.Faces[0], iconPrefix)
		if !isIcon || len(e.Faces) > 1 || e.Name != "" {
			return listName
		}
		icons = append(icons, name)
	}
	return iconPrefix + strings.Join(icons, ",")
}

// list writes the symbols as a CSV file that --symbols reads.
func (p project) list() []byte {
	rows := [][]string{{"name", "crop"}}
	for _, e := range p.Symbols {
		row := []string{textfile.Guard(e.Name), e.Crop}
		for _, face := range e.Faces {
			if row = append(row, textfile.Guard(face)); len(row) > len(rows[0]) {
				rows[0] = append(rows[0], fmt.Sprint("face ", len(row)-2))
			}
		}
		rows = append(rows, row)
	}
	var list bytes.Buffer
	list.WriteString("\ufeff")          // or Excel misreads accents
	csv.NewWriter(&list).WriteAll(rows) // writing to memory cannot fail
	return list.Bytes()
}

// files is all that a job may read: the uploads and the symbol list.
func (s *Studio) files(p project) fs.FS { return withList{s.store.root.FS(), p.list()} }

type withList struct {
	fs.FS
	list []byte
}

func (w withList) Open(name string) (fs.File, error) {
	if name == listName {
		return listFile{bytes.NewReader(w.list)}, nil
	}
	return w.FS.Open(name)
}

// A listFile is both the fs.File and its fs.FileInfo.
type listFile struct{ *bytes.Reader }

func (f listFile) Stat() (fs.FileInfo, error) { return f, nil }
func (listFile) Close() error                 { return nil }
func (listFile) Name() string                 { return listName }
func (listFile) Mode() fs.FileMode            { return 0o444 }
func (listFile) ModTime() time.Time           { return time.Time{} }
func (listFile) IsDir() bool                  { return false }
func (listFile) Sys() any                     { return nil }
