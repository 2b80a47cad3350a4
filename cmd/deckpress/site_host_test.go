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
	if _, measuring := t.(*testing.B); !measuring && os.Getenv("DECKPRESS_ALL_TESTS") == "" {
		t.Skip("building and running the site takes minutes; set DECKPRESS_ALL_TESTS=1 to do so")
	}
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
	program  http.HandlerFunc // if not nil, it answers for the WebAssembly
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
	program := h.program
	h.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	switch name := strings.TrimPrefix(r.URL.Path, sitePath); {
	case name == blankPage:
		fmt.Fprint(w, strings.ReplaceAll(string(must(fs.ReadFile(h.site, "index.html"))), `type="module"`, `type="text/plain"`))
	case program != nil && strings.HasSuffix(name, ".gz"):
		program(w, r)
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

// sendProgram has send answer for the WebAssembly from now on.
func (h *host) sendProgram(send func(w http.ResponseWriter, packed []byte)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.program = func(w http.ResponseWriter, r *http.Request) {
		packed := must(fs.ReadFile(h.site, strings.TrimPrefix(r.URL.Path, sitePath)))
		w.Header().Set("Content-Length", strconv.Itoa(len(packed)))
		send(w, packed)
	}
}
