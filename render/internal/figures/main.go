// Figures draws the pictures of docs/mathematics.md and docs/hoffman-singleton.md
// from the decks themselves.
//
// Usage:
//
//	go run ./render/internal/figures docs/img
package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/write"
)

var pictures = []struct {
	file string
	draw func() (draw.Page, error)
}{
	{"maths-fano.svg", fano},
	{"maths-slopes.svg", slopes},
	{"maths-cube.svg", cubes},
	{"maths-twin.svg", rooks},
	{"maths-petersen.svg", petersen},
	{"maths-graph.svg", hoffmanSingleton},
	{"graph-cards.png", cards},
	{"graph-booklet.png", bookletPages},
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: figures FOLDER")
		os.Exit(2)
	}
	if err := writeAll(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "figures:", err)
		os.Exit(1)
	}
}

func writeAll(folder string) error {
	for _, p := range pictures {
		page, err := p.draw()
		if err != nil {
			return fmt.Errorf("%s: %w", p.file, err)
		}
		encode := write.SVG
		if filepath.Ext(p.file) == ".png" {
			encode = write.PNG
		}
		var data bytes.Buffer
		if err := encode(context.Background(), &data, page, write.Options{DPI: 96}); err != nil {
			return fmt.Errorf("%s: %w", p.file, err)
		}
		if err := os.WriteFile(filepath.Join(folder, p.file), data.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}
