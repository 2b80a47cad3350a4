package studio

import (
	"archive/zip"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
)

// A download is a finished file that waits for the browser. Only the latest is kept.
type download struct{ id, name string }

// makeDownload writes the project as the query's "as" says: pdf, svg, png, cut or saved.
func (s *Studio) makeDownload(w http.ResponseWriter, r *http.Request) {
	p, ok := readProject(w, r)
	if !ok || !s.downloading.take(r.Context()) {
		return
	}
	defer s.downloading.give()
	out := newStream(w)
	file, err := s.downloadFile(r.Context(), p, r.URL.Query().Get("as"), out)
	if err != nil {
		out.fail(err)
		return
	}
	made := download{id: rand.Text(), name: file.Path}
	file.Path = s.downloadPath(made)
	if err := (output.Batch{Files: []output.File{file}}).Write(r.Context()); err != nil {
		out.fail(errors.New(strings.ReplaceAll(err.Error(), file.Path, made.name)))
		return
	}
	s.mu.Lock()
	if s.download.id != "" {
		os.Remove(s.downloadPath(s.download))
	}
	s.download = made
	s.mu.Unlock()
	out.send(event{Download: "api/download/" + made.id})
}

func (s *Studio) downloadPath(d download) string { return filepath.Join(s.store.folder, d.id) }

func (s *Studio) downloadFile(ctx context.Context, p project, as string, out *stream) (output.File, error) {
	stem := p.stem()
	if as == "saved" {
		return zipOf(stem+".zip", s.savedFiles(p), out), nil
	}
	j, err := s.startJob(ctx, p, out)
	if err == nil {
		err = j.Render(ctx, 0)
	}
	if err != nil {
		return output.File{}, err
	}
	switch as {
	case "pdf":
		out.send(event{Progress: &progress{Stage: "Writing the PDF"}})
		return j.Files(stem + ".pdf")[0], nil
	case "svg", "png":
		return zipOf(stem+"-"+as+".zip", j.Files(stem+"."+as), out), nil
	case "cut":
		return zipOf(stem+"-cut.zip", append(j.Cuts(stem+"-cut.svg"), j.Cuts(stem+"-cut.dxf")...), out), nil
	}
	return output.File{}, fmt.Errorf("there is no download %q", as)
}

// stem names the project's files after its title or its design.
func (p project) stem() string {
	name := cmp.Or(strings.Join(p.Values["title"], ""), job.Stem(p.Values.Args()[0]))
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return cmp.Or(fmt.Sprintf("%.60s", strings.Join(words, "-")), "deck")
}

// zipEpoch dates every member, so that the same deck gives the same zip.
var zipEpoch = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

func zipOf(name string, files []output.File, out *stream) output.File {
	return output.File{Path: name, Write: func(ctx context.Context, w io.Writer) error {
		archive := zip.NewWriter(w)
		for i, file := range files {
			out.progress("Writing files", i, len(files))
			header := &zip.FileHeader{Name: file.Path, Method: zip.Store, Modified: zipEpoch}
			if format := output.FormatOf(file.Path); format == output.SVG || format == output.DXF {
				header.Method = zip.Deflate // the rest is small or packed already
			}
			member, err := archive.CreateHeader(header)
			if err == nil {
				err = cmp.Or(ctx.Err(), file.Write(ctx, member))
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	}}
}

func (s *Studio) sendDownload(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	d := s.download
	s.mu.Unlock()
	f, err := os.Open(s.downloadPath(d))
	if err == nil {
		defer f.Close()
	}
	if err != nil || d.id != r.PathValue("id") {
		http.Error(w, "this download is out of date; ask for it again", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
	http.ServeContent(w, r, d.name, time.Time{}, f)
}
