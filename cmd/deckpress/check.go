package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/press"
)

func checkCommand() command {
	return command{
		name:    "check",
		args:    "DESIGN|FILE",
		summary: "prove a deck's rule, or name the cards that break it",
		about: `Compares every group of cards, and exits with 1 if one breaks the rule. For a Dobble deck that
is not whole, it lists the missing cards.

DESIGN is ` + message.Or(design.Names()) + `.
FILE is a deck table: JSON, CSV, .xlsx, text with a card on each line, or a matrix of 1s and blanks or 0s.`,
		examples: []string{"check dobble --per-card 6", "check dobble --cards 55", "check my-deck.csv", "check cards.txt --rule 3:1"},
		words:    design.Names(),
		setup: func(flags *pflag.FlagSet) action {
			var source deckSource
			flags.IntVar(&source.perCard, "per-card", 0, "deal `N` symbols to each card (default: "+usualSizes()+")")
			flags.IntVar(&source.cards, "cards", 0, "check only the `N` cards that make would print (default all)")
			flags.BoolVar(&source.addOn, "add-on", false, "add the other 15 fanos to hoffman-singleton")
			flags.Func("encoding", "the `NAME` of a table's encoding, if it is not UTF-8, such as windows-1252", func(label string) error {
				source.encoding = label
				return textfile.CheckEncoding(label)
			})
			flags.Func("rule", "the `CARDS:SHARED` to prove, such as 3:1, or graph (default: the deck's own, or inferred)", func(text string) (err error) {
				source.rule, err = design.ParseRule(text)
				return err
			})
			return func(_ context.Context, con *console, args []string) error {
				if len(args) == 0 {
					return usageErrorf("name a design or a file, as in \"deckpress check dobble\"")
				}
				if err := atMost(1, args); err != nil {
					return err
				}
				for _, flag := range []string{"per-card", "cards"} {
					if n, _ := flags.GetInt(flag); flags.Changed(flag) && n < 1 {
						return usageErrorf("--%s: %d is too few; give a whole number from 1", flag, n)
					}
				}
				name := args[0]
				deck, err := source.whole(name)
				if err != nil {
					return err
				}
				for _, note := range deck.Notes {
					con.report("note", name+": "+note)
				}
				// Cards are chosen only from a sound deck, as in make.
				if source.cards != 0 && deck.Verify() == nil {
					if deck, err = deck.Subset(source.cards); err != nil {
						return err
					}
				}
				return check(con, name, deck)
			}
		},
	}
}

// A deckSource holds the flags of check.
type deckSource struct {
	perCard, cards int
	addOn          bool
	encoding       string
	rule           design.Rule
}

// whole builds the design or reads the file of a name.
func (s deckSource) whole(name string) (*design.Deck, error) {
	if isSaved(name) {
		return nil, fmt.Errorf("%s is not a deck table; for a deck file, write its table first: deckpress make %[1]s -o table.csv", name)
	}
	values := press.Values{designOption: {name}, "add-on": {strconv.FormatBool(s.addOn)}}
	if s.perCard != 0 {
		values["per-card"] = []string{strconv.Itoa(s.perCard)}
	}
	if s.encoding != "" {
		values["encoding"] = []string{s.encoding}
	}
	if s.rule != (design.Rule{}) {
		values["rule"] = []string{s.rule.Code()}
	}
	job, err := typedJob(values)
	if err != nil {
		return nil, err
	}
	deck, err := job.Design()
	if err == nil {
		deck.Rule = cmp.Or(s.rule, deck.Rule)
	}
	return deck, err
}

func check(con *console, name string, deck *design.Deck) error {
	err := deck.Verify()
	broken, isBroken := errors.AsType[*design.RuleError](err)
	if err != nil && !isBroken {
		return fmt.Errorf("%s: %w", name, err)
	}
	least, most := deck.PerCard()
	perCard := strconv.Itoa(least)
	if most > least {
		perCard += fmt.Sprint(" to ", most)
	}
	con.printf("%s: %s, %s, %v per card\n", name, message.Count(len(deck.Cards), "card"), message.Count(len(deck.Symbols), "symbol"), perCard)
	if isBroken {
		con.printf("T%s\n", strings.TrimPrefix(broken.Error(), "t"))
		printOddSymbols(con, deck)
		return fmt.Errorf("%s breaks the rule %s; mend the cards named above, or give another --rule", name, deck.Rule.Code())
	}
	con.printf("%s.\n", deck.Verdict())
	if missing := deck.Missing(); len(missing) > 0 {
		con.printf("Missing from the whole deck of %d: %s.\n", len(deck.Cards)+len(missing), message.Count(len(missing), "card"))
		for _, card := range missing {
			con.printf("  %s\n", symbolList(deck, card.Symbols))
		}
	}
	return nil
}

// printOddSymbols points to likely typing mistakes: the few symbols that stand
// on a single card.
func printOddSymbols(con *console, deck *design.Deck) {
	const few = 3
	uses := make([]int, len(deck.Symbols))
	for _, card := range deck.Cards {
		for _, s := range card.Symbols {
			uses[s]++
		}
	}
	var odd []int
	for s, n := range uses {
		if n == 1 {
			odd = append(odd, s)
		}
	}
	if len(odd) > 0 && len(odd) <= few && 2*len(odd) < len(uses) {
		con.printf("On one card only, so perhaps mistyped: %s\n", symbolList(deck, odd))
	}
}

// symbolList writes symbols as a line that check reads back.
func symbolList(deck *design.Deck, symbols []int) string {
	names := make([]string, len(symbols))
	for i, s := range symbols {
		if names[i] = deck.Symbols[s]; strings.ContainsAny(names[i], `,"`) {
			names[i] = `"` + strings.ReplaceAll(names[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(names, ", ")
}
