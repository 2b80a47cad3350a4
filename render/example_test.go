package render_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"testing/fstest"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

// A deck of words, on hexagonal cards with backs.
func Example() {
	ctx := context.Background()
	deck, err := design.Dobble(3)
	if err != nil {
		log.Fatal(err)
	}
	var described []spec.Symbol
	for _, word := range []string{"red", "orange", "yellow", "green", "blue", "indigo", "violet"} {
		described = append(described, spec.Symbol{Faces: []spec.Face{{Word: word}}})
	}
	words, _, err := render.NewSymbols(ctx, nil, described, render.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	cardOptions := render.DefaultCardOptions()
	cardOptions.Shape, cardOptions.Width = render.Hex, 2*render.Inch
	cards, err := render.Arrange(ctx, deck, words, cardOptions)
	if err != nil {
		log.Fatal(err)
	}
	pageOptions := render.DefaultPageOptions()
	pageOptions.Title, pageOptions.Back = "Rainbow", render.PatternBack()
	doc, err := render.Impose(cards, pageOptions)
	if err != nil {
		log.Fatal(err)
	}
	if err := doc.WritePDF(ctx, io.Discard); err != nil {
		log.Fatal(err)
	}
	fmt.Println(cards.Len(), "cards on", len(doc.Pages), "pages")
	// Output: 7 cards on 2 pages
}

func ExampleList() {
	// Use os.DirFS for a folder on the disk.
	files := fstest.MapFS{"sums.csv": {Data: []byte("7×8,56\n6×7,42\n")}}
	symbols, _, err := render.List(context.Background(), files, "sums.csv", render.ListOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, symbol := range symbols {
		faces := symbol.Faces
		fmt.Println(faces[0].Word, "matches", faces[1].Word)
	}
	// Output:
	// 7×8 matches 56
	// 6×7 matches 42
}

func ExampleIcons() {
	icons, err := render.Icons("fr", "cat", "moon")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(icons[0].Name(), icons[1].Name())
	// Output: chat lune
}

func ExampleOptionError() {
	deck, err := design.Dobble(3)
	if err != nil {
		log.Fatal(err)
	}
	options := render.DefaultCardOptions()
	options.Margin = 5 * render.Centimetre
	_, err = render.Arrange(context.Background(), deck, render.Numbers(1, 7), options)
	if unmet, ok := errors.AsType[*render.OptionError](err); ok {
		fmt.Println("change the", unmet.Option)
	}
	// Output: change the margin
}

func ExampleParseLength() {
	length, err := render.ParseLength("3.5in")
	fmt.Println(length, err)
	// Output: 88.9mm <nil>
}
