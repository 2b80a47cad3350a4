package press

import (
	"context"
	"fmt"
	"sync"

	"github.com/deckpress/deckpress/render"
)

const maxFontBytes = 256 << 20

// A Cache keeps what is slow to get: decoded pictures, and what is known of the
// installed fonts. It serves one [Env], and is safe for concurrent use.
type Cache struct {
	pictures *render.Cache

	mu        sync.Mutex
	fonts     *render.Fonts // those of the latest job
	fontsFrom fontChoice
}

// A fontChoice is all on which a job's fonts depend.
type fontChoice struct{ preferred, lang string }

// NewCache returns a cache that holds about maxBytes of pictures.
func NewCache(maxBytes int) *Cache { return &Cache{pictures: render.NewCache(maxBytes)} }

// loadFonts prefers the file of the font option, if there is one.
func (j *Job) loadFonts(context.Context) (err error) {
	var preferred []byte
	if j.font != "" {
		if preferred, err = readFile(j.files, j.font, maxFontBytes); err != nil {
			return err
		}
	}
	cache, choice := j.env.Cache, fontChoice{string(preferred), j.lang}
	if cache == nil {
		cache = new(Cache)
	}
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if cache.fonts == nil || cache.fontsFrom != choice {
		fonts, err := render.NewFonts(preferred, j.env.Fonts...)
		if err != nil {
			return fmt.Errorf("%s: %w", j.font, err)
		}
		cache.fonts, cache.fontsFrom = fonts.In(choice.lang), choice
	}
	j.fonts = cache.fonts
	return nil
}
