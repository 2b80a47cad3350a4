// Dobble writes the classic deck, with the built-in icons, to dobble.pdf.
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

func main() {
	ctx := context.Background()
	deck := must(design.Dobble(8))
	icons := must(render.Icons("en"))
	cards := must(render.Arrange(ctx, deck, icons[:len(deck.Symbols)], render.DefaultCardOptions()))
	doc := must(render.Impose(cards, render.DefaultPageOptions()))

	file := must(os.Create("dobble.pdf"))
	if err := errors.Join(doc.WritePDF(ctx, file), file.Close()); err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
