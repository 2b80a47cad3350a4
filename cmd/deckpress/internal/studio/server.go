// Package studio is the web page of "deckpress serve". It turns what the user
// clicks into [job.Values] and runs the same job as the command line.
package studio

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/render"
)

//go:embed web
var web embed.FS

// The bounds on what one studio takes. docs/studio.md lists them.
const (
	maxFileBytes    = 256 << 20
	maxStoreBytes   = 2 << 30
	maxUploadFiles  = 5000
	maxProjectBytes = 2 << 20
	maxPlacements   = 20_000 // symbols on all cards together
	cacheBytes      = 512 << 20
	picturesAtOnce  = 3
)

// A Studio holds one user's project and uploads.
type Studio struct {
	store *store
	cache *render.Cache

	// One preview, one upload and one download are worked on at a time.
	previewing, uploading, downloading, drawing turns

	mu          sync.Mutex
	project     project
	stopPreview context.CancelFunc
	previews    []*preview // the latest last
	download    download
}

// Serve runs a studio on a loopback port until ctx ends, and then removes its
// files. Port 0 is any free one. It calls ready with the page's address.
func Serve(ctx context.Context, port int, ready func(url string)) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("cannot listen on port %d: %w; choose another --port, or leave it out", port, err)
	}
	defer listener.Close()
	store, err := newStore()
	if err != nil {
		return err
	}
	s := &Studio{
		store: store, cache: render.NewCache(cacheBytes), project: project{Values: job.Values{}}, stopPreview: func() {},
		previewing: make(turns, 1), uploading: make(turns, 1), downloading: make(turns, 1), drawing: make(turns, picturesAtOnce),
	}
	server := &http.Server{
		Handler:           guard(listener.Addr().(*net.TCPAddr).Port, s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	ready("http://" + listener.Addr().String() + "/")
	if err = server.Serve(listener); errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	// Nothing may be writing while the files are removed.
	s.uploading <- struct{}{}
	s.downloading <- struct{}{}
	return errors.Join(err, store.close())
}

func (s *Studio) routes() http.Handler {
	page, _ := fs.Sub(web, "web")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /api/start", s.start)
	mux.HandleFunc("GET /api/sample/{design}", s.picture(s.sample))
	mux.HandleFunc("GET /api/face", s.picture(s.face))
	mux.HandleFunc("PUT /api/project", s.remember)
	mux.HandleFunc("POST /api/upload", s.upload)
	mux.HandleFunc("POST /api/preview", s.makePreview)
	mux.HandleFunc("GET /api/preview/{id}/page/{n}", s.picture(s.page))
	mux.HandleFunc("GET /api/preview/{id}/deal", s.deal)
	mux.HandleFunc("GET /api/layout/{id}/card/{n}", s.picture(s.card))
	mux.HandleFunc("GET /api/layout/{id}/card/{n}/symbol", s.symbolAt)
	mux.HandleFunc("GET /api/layout/{id}/symbol/{n}", s.picture(s.symbol))
	mux.HandleFunc("POST /api/download", s.makeDownload)
	mux.HandleFunc("GET /api/download/{id}", s.sendDownload)
	return mux
}

// guard refuses other web sites, which could otherwise reach a loopback port
// from the user's own browser, directly or by pointing their name at it.
func guard(port int, next http.Handler) http.Handler {
	hosts := []string{fmt.Sprint("127.0.0.1:", port), fmt.Sprint("localhost:", port)}
	if port == 80 {
		hosts = append(hosts, "127.0.0.1", "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		foreignOrigin := origin != "" && origin != "http://"+r.Host
		foreignSite := (site == "cross-site" || site == "same-site") && r.URL.Path != "/" // a link to the page is harmless
		if !slices.Contains(hosts, r.Host) || foreignOrigin || foreignSite {
			http.Error(w, "the studio answers only its own page, at http://"+hosts[0]+"/", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// turns bounds how many requests do one kind of work at once.
type turns chan struct{}

// take waits for a turn, and reports false if ctx ends first.
func (t turns) take(ctx context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t turns) give() { <-t }

// picture serves the page that find gives, as SVG. Its address says all that it depends on.
func (s *Studio) picture(find func(*http.Request) (render.Page, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !s.drawing.take(r.Context()) {
			return
		}
		defer s.drawing.give()
		page, err := find(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Cache-Control", "private, max-age=86400")
		page.WriteSVG(r.Context(), w) // fails only if the browser has gone
	}
}

func sendJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(value)
}
