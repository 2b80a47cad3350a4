package explore_test

import (
	"fmt"
	"log"

	"github.com/deckpress/deckpress/design/explore"
)

func ExampleJoin() {
	link, err := explore.Join("123", "234")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(link.Note)
	// Output: 123 and 234 are not connected: both have 2 and 3. The one card that joins them is 567.
}

func ExampleJudge() {
	table, err := explore.Judge("123", "456", "127", "345", "F4", "134")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Groups, table.Cycle, table.Planar)
	// Output: [[123 127 345 456 F4] [134]] [123 456 127 345 F4] true
}

func ExampleCoxeter() {
	coxeter, err := explore.Coxeter("F1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(coxeter.Title, "has", len(coxeter.Cards), "cards and", len(coxeter.Edges), "connections.")
	// Output: The Coxeter graph has 28 cards and 42 connections.
}
