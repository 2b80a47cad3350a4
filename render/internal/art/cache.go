package art

import (
	"container/list"
	"sync"

	"github.com/deckpress/deckpress/render/internal/text"
)

// A Cache keeps the pictures that were used last. It is safe for concurrent
// use, and a nil *Cache keeps nothing.
type Cache struct {
	mu     sync.Mutex
	room   int64
	recent list.List // of cached, the latest first
	byKey  map[cacheKey]*list.Element
}

// A cacheKey holds everything on which a picture depends.
type cacheKey struct {
	content digest
	crop    Crop
	maxSide int
	fonts   *text.Fonts // only for SVG, which may hold text
}

type cached struct {
	key     cacheKey
	picture *picture
}

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache {
	return &Cache{room: int64(maxBytes), byKey: make(map[cacheKey]*list.Element)}
}

func (c *Cache) get(key cacheKey) *picture {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.byKey[key]
	if element == nil {
		return nil
	}
	c.recent.MoveToFront(element)
	return element.Value.(cached).picture
}

func (c *Cache) put(key cacheKey, p *picture) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey[key] != nil {
		return
	}
	c.byKey[key] = c.recent.PushFront(cached{key, p})
	for c.room -= p.bytes; c.room < 0 && c.recent.Len() > 0; {
		oldest := c.recent.Remove(c.recent.Back()).(cached)
		delete(c.byKey, oldest.key)
		c.room += oldest.picture.bytes
	}
}
