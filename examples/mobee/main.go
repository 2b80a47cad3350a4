// Mobee writes a Møbee deck of square number cards, with backs and rules, to mobee.pdf.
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
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	deck, err := design.Mobee(12)
	if err != nil {
		return err
	}

	look := render.DefaultCardOptions()
	look.Shape, look.Width = render.Square, 3*render.Inch
	cards, err := render.Arrange(ctx, deck, render.Numbers(1, len(deck.Symbols)), look)
	if err != nil {
		return err
	}

	sheets := render.DefaultPageOptions()
	sheets.Back, sheets.Extras = render.PatternBack(), render.Rules
	doc, err := render.Impose(cards, sheets)
	if err != nil {
		return err
	}

	file, err := os.Create("mobee.pdf")
	if err != nil {
		return err
	}
	return errors.Join(doc.WritePDF(ctx, file), file.Close())
}
