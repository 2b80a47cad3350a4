package decor_test

import (
	"math/rand/v2"
	"testing"

	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

func TestEveryThemeKeepsItsContrast(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	themes := []uint32{0x000000, 0xffffff, 0x777777, 0xffff00, 0x0000ff, 0x00ff00, 0xfffff0, 0x000010}
	for range 300 {
		themes = append(themes, random.Uint32N(1<<24))
	}
	for _, hex := range themes {
		p := decor.Look{Theme: draw.RGB(hex)}.CoverPalette()
		for _, pair := range []struct {
			name  string
			a, b  draw.Colour
			least float64
		}{
			{"title", p.Dark, p.Paper, 7}, {"heading", p.Accent, p.Paper, 4.5}, {"trim", p.Trim, p.Dark, 4.5},
			{"lattice", p.Lattice, p.Ground, 1.2}, {"outer petals", p.Petals[0], p.Petals[1], 1.8}, {"inner petals", p.Petals[1], p.Petals[2], 1.8},
		} {
			if got := text.Contrast(pair.a, pair.b); got < pair.least {
				t.Errorf("theme #%06x: the %s has a contrast of %.2f, want %v", hex, pair.name, got, pair.least)
			}
		}
		if p.Ground != draw.RGB(hex) {
			t.Errorf("theme #%06x has the ground %s", hex, p.Ground.Hex())
		}
	}
}
