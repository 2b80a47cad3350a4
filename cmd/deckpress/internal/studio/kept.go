package studio

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"time"

	"github.com/deckpress/deckpress/render/press"
)

// decksKept is how many windows' decks outlast them.
const decksKept = 10

// A keptDeck is the deck of one window. No other window writes it.
type keptDeck struct {
	ID      string         `json:"id"`
	Changed time.Time      `json:"changed"`
	Deck    press.Settings `json:"deck"`
}

var plainID = regexp.MustCompile(`^[A-Za-z0-9]{1,40}$`)

// idOf reads a name that the page has made up.
func idOf(r *http.Request) (string, error) {
	if id := r.PathValue("id"); plainID.MatchString(id) {
		return id, nil
	}
	return "", errors.New("an id has up to 40 letters and digits")
}

// run tells this store from an earlier one, whose uploads are gone.
func (s *studio) run(*http.Request) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if id, err := fs.ReadFile(s.store, runFile); err == nil {
		return string(id), nil
	}
	id := rand.Text()
	return id, s.write(runFile, func(w io.Writer) error {
		_, err := io.WriteString(w, id)
		return err
	})
}

// decks lists the kept decks, the latest first.
func (s *studio) decks(*http.Request) ([]keptDeck, error) {
	entries, _ := fs.ReadDir(s.store, decksFolder) // there is none at first
	decks := []keptDeck{}
	for _, entry := range entries {
		var deck keptDeck
		if data, err := fs.ReadFile(s.store, path.Join(decksFolder, entry.Name())); err == nil && json.Unmarshal(data, &deck) == nil {
			decks = append(decks, deck)
		}
	}
	slices.SortFunc(decks, func(a, b keptDeck) int { return b.Changed.Compare(a.Changed) })
	return decks, nil
}

// keep stores a window's deck, and forgets the oldest.
func (s *studio) keep(r *http.Request) (done struct{}, err error) {
	deck := keptDeck{Changed: time.Now()}
	if deck.ID, err = idOf(r); err != nil {
		return done, err
	}
	if deck.Deck, err = readSettings(r.Body); err != nil {
		return done, err
	}
	if err := s.write(path.Join(decksFolder, deck.ID), func(w io.Writer) error { return json.NewEncoder(w).Encode(deck) }); err != nil {
		return done, err
	}
	decks, _ := s.decks(r)
	for _, old := range decks[min(len(decks), decksKept):] {
		err = errors.Join(err, s.store.Remove(path.Join(decksFolder, old.ID)))
	}
	return done, err
}

// clear removes all that the user has put into the studio.
func (s *studio) clear(*http.Request) (done struct{}, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.previews, s.downloads = nil, nil
	for _, name := range []string{decksFolder, uploadsFolder, downloadFolder, runFile} {
		err = errors.Join(err, s.store.Remove(name))
	}
	return done, err
}
