package art

import (
	"container/list"
	"context"
	"sync"

	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/spec"
)

// A Cache keeps the pictures that were used last. It is safe for concurrent
// use, and a nil *Cache keeps nothing.
type Cache struct {
	mu     sync.Mutex
	room   int64
	recent list.List // of cached, the latest first
	byKey  map[cacheKey]*list.Element
	making map[cacheKey]chan struct{} // closed when the attempt ends
}

// A cacheKey holds everything on which a picture depends.
type cacheKey struct {
	content digest
	crop    spec.Crop
	maxSide int
	fonts   *text.Fonts // only for SVG, which may hold text
}

type cached struct {
	key     cacheKey
	picture *picture
}

// NewCache returns a cache that holds about maxBytes.
func NewCache(maxBytes int) *Cache {
	return &Cache{room: int64(maxBytes), byKey: make(map[cacheKey]*list.Element), making: make(map[cacheKey]chan struct{})}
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

// getOrMake waits for whoever is making the same picture already, as when a
// thumbnail and a preview ask for it together.
func (c *Cache) getOrMake(ctx context.Context, key cacheKey, prepare func() (*picture, error)) (*picture, error) {
	if c == nil {
		return prepare()
	}
	for ended := c.claim(key); ended != nil; ended = c.claim(key) {
		select {
		case <-ended:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	defer c.release(key)
	if p := c.get(key); p != nil {
		return p, nil
	}
	p, err := prepare()
	if err == nil {
		c.put(key, p)
	}
	return p, err
}

// claim returns nil if the caller may make the picture, and otherwise what to wait for.
func (c *Cache) claim(key cacheKey) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	ended := c.making[key]
	if ended == nil {
		c.making[key] = make(chan struct{})
	}
	return ended
}

func (c *Cache) release(key cacheKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.making[key])
	delete(c.making, key)
}

func (c *Cache) put(key cacheKey, p *picture) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.byKey[key] = c.recent.PushFront(cached{key, p})
	for c.room -= p.bytes; c.room < 0 && c.recent.Len() > 0; {
		oldest := c.recent.Remove(c.recent.Back()).(cached)
		delete(c.byKey, oldest.key)
		c.room += oldest.picture.bytes
	}
}
