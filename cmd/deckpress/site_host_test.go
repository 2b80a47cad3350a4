package main_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// builtSite lies beside the program that TestMain puts on the PATH, so that it is removed with it.
var builtSite = sync.OnceValues(func() (string, error) {
	folder := filepath.Join(filepath.Dir(must(exec.LookPath("deckpress"))), "site")
	if out, err := exec.Command("go", "run", "../internal/site", folder).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the site: %w\n%s", err, out)
	}
	return folder, nil
})

func siteFolder(t testing.TB) string {
	t.Helper()
	folder, err := builtSite()
	check(t, err)
	return folder
}

// A host is the plainest of static hosts: it compresses nothing, and lets the browser keep nothing.
type host struct {
	*httptest.Server
	site fs.FS

	mu       sync.Mutex
	requests []string
	stalled  chan struct{} // if not nil, the program stops halfway, and breaks off when this is closed
}

const (
	sitePath = "/some/one’s decks/"
	// blankPage is the page without its scripts, from which a test can speak to the program first.
	blankPage = "blank.html"
)

func startHost(t testing.TB) *host {
	h := &host{site: os.DirFS(siteFolder(t))}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requests = append(h.requests, r.URL.Path)
	stalled := h.stalled
	h.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	switch name := strings.TrimPrefix(r.URL.Path, sitePath); {
	case name == blankPage:
		fmt.Fprint(w, strings.ReplaceAll(string(must(fs.ReadFile(h.site, "index.html"))), `type="module"`, `type="text/plain"`))
	case stalled != nil && strings.HasSuffix(name, ".gz"):
		program := must(fs.ReadFile(h.site, name))
		w.Header().Set("Content-Length", strconv.Itoa(len(program)))
		w.Write(program[:len(program)/2])
		select {
		case <-stalled:
		case <-r.Context().Done():
		}
	default:
		http.StripPrefix(sitePath, http.FileServerFS(h.site)).ServeHTTP(w, r)
	}
}

// asked gives the paths that were requested since it was last called.
func (h *host) asked() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	requests := h.requests
	h.requests = nil
	return requests
}

func (h *host) stallProgram() (breakOff func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stalled = make(chan struct{})
	return func() { close(h.stalled) }
}
