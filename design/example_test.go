package design_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/deckpress/deckpress/design"
)

func ExampleBuild() {
	deck, err := design.Build("mobee", 12)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(deck.Cards), "cards:", deck.Rule)
	fmt.Println(deck.Verify())
	// Output:
	// 10 cards: any three cards share exactly one symbol
	// <nil>
}

func ExampleRead() {
	table := `Our animal deck
cat, dog, owl
cat, bee, fox
cat, elk, yak
dog, bee, elk
dog, fox, elk`
	deck, err := design.Read(strings.NewReader(table), design.Rule{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deck.Verify())
	// Output:
	// the deck breaks the rule that any two cards share exactly one symbol: 1 wrong pair of 10
	//   lines 5 and 6 share 2 symbols: dog, elk
}

func ExampleDeck_Missing() {
	deck, err := design.Build("dobble", 3)
	if err != nil {
		log.Fatal(err)
	}
	deck.Cards = deck.Cards[:5]
	for _, card := range deck.Missing() {
		fmt.Println(card.Name, card.Symbols)
	}
	// Output:
	// 6 [2 3 6]
	// 7 [2 4 5]
}

func ExampleDeck_WriteCSV() {
	deck, err := design.Build("dobble", 2)
	if err != nil {
		log.Fatal(err)
	}
	deck.Symbols = []string{"cat", "dog", "=1+1"}
	if err := deck.WriteCSV(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// card (made by deckpress format=1 rule=2:1 design=dobble),symbol 1,symbol 2
	// 1,cat,dog
	// 2,cat,'=1+1
	// 3,dog,'=1+1
}
