package studio

import (
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"sync"
	"time"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// An event is one line of JSON in the answer to long work.
type event struct {
	Progress *progress    `json:"progress,omitempty"`
	Problem  *problem     `json:"problem,omitempty"`
	Warnings []string     `json:"warnings,omitempty"`
	Preview  *previewView `json:"preview,omitempty"`
	Added    []entry      `json:"added,omitempty"`  // symbols from an upload
	Values   job.Values   `json:"values,omitempty"` // settings from an upload
	Opened   *project     `json:"opened,omitempty"`
	Download string       `json:"download,omitempty"` // its address
}

type progress struct {
	Stage string `json:"stage"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
}

// A problem is shown beside the control of its option.
type problem struct {
	Option  string `json:"option"`
	Message string `json:"message"`
}

// A stream sends events as they happen. It is safe for concurrent use.
type stream struct {
	w            http.ResponseWriter
	mu           sync.Mutex
	nextProgress time.Time
}

const progressInterval = 80 * time.Millisecond

func newStream(w http.ResponseWriter) *stream {
	w.Header().Set("Content-Type", "application/x-ndjson")
	return &stream{w: w, nextProgress: time.Now().Add(progressInterval)}
}

func (s *stream) send(e event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// If the browser has gone, the request's context ends the work.
	json.NewEncoder(s.w).Encode(e)
	http.NewResponseController(s.w).Flush()
}

func (s *stream) progress(stage string, done, total int) {
	s.mu.Lock()
	due := time.Now().After(s.nextProgress)
	if due {
		s.nextProgress = time.Now().Add(progressInterval)
	}
	s.mu.Unlock()
	if due {
		s.send(event{Progress: &progress{stage, done, total}})
	}
}

// backstage matches the store's folders, and mentions of the symbol list that the studio wrote.
var backstage = regexp.MustCompile(`(?m)upload-\d+/|^\s*symbols\.csv( line \d+)?: | \(symbols\.csv line \d+\)`)

// forUser takes out of a message the names that the user never saw.
func forUser(message string) string { return backstage.ReplaceAllString(message, "") }

// fail sends err, if there is one.
func (s *stream) fail(err error) {
	if err == nil {
		return
	}
	p := &problem{Message: forUser(message.Word(err, func(option string) string { return "--" + option }))}
	if tied, ok := errors.AsType[*render.OptionError](err); ok {
		p.Option = tied.Option
	}
	s.send(event{Problem: p})
}
