package studio

import (
	"embed"
	"io/fs"
	"net/http"
)

//go:embed web
var web embed.FS

// WithPage serves the page's own files beside the handler of [New].
func WithPage(api http.Handler) http.Handler {
	page, _ := fs.Sub(web, "web") // the folder is compiled in
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServerFS(page))
	mux.Handle("/api/", api)
	return mux
}
