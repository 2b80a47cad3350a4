package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Serve answers on a loopback port until ctx ends and the last request has ended
// too. Port 0 is any free one. It calls ready with the page's address.
func Serve(ctx context.Context, port int, handler http.Handler, ready func(url string)) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("cannot listen on port %d: %w; choose another --port, or leave it out", port, err)
	}
	defer listener.Close()
	var answering sync.RWMutex
	server := &http.Server{
		Handler: guard(listener.Addr().(*net.TCPAddr).Port, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			answering.RLock()
			defer answering.RUnlock()
			handler.ServeHTTP(w, r)
		})),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	ready("http://" + listener.Addr().String() + "/")
	if err = server.Serve(ownListener{listener}); errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	answering.Lock() // for good, so that nothing is written while the caller removes the files
	return err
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
