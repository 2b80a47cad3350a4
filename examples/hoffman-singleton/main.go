// Hoffman-singleton writes each of the 50 cards to an SVG file named after it, such as card-136.svg.
package main

import (
	"bytes"
	"context"
	"log"
	"os"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

func main() {
	deck := design.HoffmanSingleton()
	look := render.DefaultCardOptions()
	look.Shape = render.Square
	cards, err := render.DrawGraph(deck, look)
	if err != nil {
		log.Fatal(err)
	}
	for i, card := range deck.Cards {
		var svg bytes.Buffer
		if err := cards.Preview(i).WriteSVG(context.Background(), &svg); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile("card-"+card.Name+".svg", svg.Bytes(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
