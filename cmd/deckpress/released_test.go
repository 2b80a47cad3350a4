package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/press"
)

// Frozen: files as releases stored them, each with a checksum of the cards that its release made of it. Add to them; never change them.
func TestStoredDecksKeepEachSymbolOnItsCard(t *testing.T) {
	env := press.Env{Files: os.DirFS("testdata/released")}
	for name, want := range map[string]string{
		"saved.toml":       "eada8419",
		"saved-2.toml":     "b05df462",
		"classic-2.toml":   "406f545c",
		"studio.zip":       "7dd1458c",
		"studio-2.zip":     "d45a0ed9",
		"table.csv":        "eada8419",
		"table.json":       "eada8419",
		"filled.toml":      "7e240edf",
		"unfilled.toml":    "f3be1051",
		"large.toml":       "673c098c",
		"worded.toml":      "8c611546",
		"icons-3.toml":     "89dba538",
		"clocks-3.toml":    "394389b8",
		"fractions-3.toml": "e229704b",
		"sums-3.toml":      "b40cab68",
		"times-3.toml":     "d0003a0d",
	} {
		settings, err := press.Open(env, name)
		if err != nil {
			t.Fatal(err)
		}
		job, err := press.New(env, settings)
		if err == nil {
			err = job.Choose(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
		var cards []string
		for _, card := range job.Deck.Cards {
			var names []string
			for _, symbol := range card.Symbols {
				names = append(names, job.Deck.Symbols[symbol])
			}
			cards = append(cards, card.Name+":"+strings.Join(names, ","))
		}
		if got := fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(cards, "\n")))); got != want {
			t.Errorf("%s has other cards, of the symbols %q (%v)", name, job.Deck.Symbols, job.Warnings)
		}
	}
}
