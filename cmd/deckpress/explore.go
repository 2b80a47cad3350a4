package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// A question is one of the things that explore answers.
type question struct {
	name, args, summary string
	ask                 func(cards []string) (answer, error)
}

// An answer is a result in its three forms.
type answer struct {
	text     string
	json     any
	subgraph explore.Subgraph
}

func questions() []question {
	return []question{
		{"link", "CARD CARD", "connected, and by which rule, or the one card that joins them", askLink},
		{"neighbours", "CARD", "the cards connected to it", askNeighbours},
		{"table", "CARD...", "connected groups, a shortest cycle, and whether they are planar", askTable},
		{"split", "[PENTAGON]", "two stacks of five pentagons", investigation(explore.Split)},
		{"cage40", "[PENTAGON...]", "remove a pentagon from each stack: the (6,5)-cage", investigation(explore.Cage40)},
		{"cage30", "[PENTAGON...]", "remove two from each stack: a (5,5)-cage", investigation(explore.Cage30)},
		{"odd", "[CARD...]", "remove 15 unconnected cards: the odd graph O4", investigation(explore.Odd)},
		{"coxeter", "[CARD...]", "then remove the neighbours of the first: the Coxeter graph", investigation(explore.Coxeter)},
		{"sylvester", "[CARD CARD]", "remove two connected cards and their neighbours: the Sylvester graph", investigation(explore.Sylvester)},
		{"gp12", "[CARD CARD...]", "a card and four neighbours: the generalised Petersen graph (12,5)", investigation(explore.GP12)},
		{"petersen", "[HEXAGON]", "the four cards that complete a Petersen graph", investigation(explore.Petersen)},
		{"forest", "[CARD...]", "remove cards until no cycle is left", investigation(explore.Forest)},
	}
}

func exploreCommand() command {
	var names []string
	about := "Referees the Hoffman-Singleton game, and finds the famous graphs in its deck.\n\n"
	for _, q := range questions() {
		names = append(names, q.name)
		about += fmt.Sprintf("  %-21s %s\n", q.name+" "+q.args, q.summary)
	}
	return command{
		name:    "explore",
		args:    "QUESTION [CARD...]",
		summary: "referee and investigate the Hoffman-Singleton deck",
		about: about + `
A card is a triad, such as 136, or a fano, F1 to F15 (G1 to G15 in the add-on). A pentagon is five
cards and a hexagon six, in any order. Leave out the cards in brackets for a default choice.`,
		examples: []string{"explore link 123 345", "explore table 123 456 127 345 F4", "explore coxeter -o coxeter.pdf", "explore sylvester 136 F1 --json"},
		words:    names,
		setup: func(flags *pflag.FlagSet) action {
			asJSON := flags.Bool("json", false, `print {"cards": [...], "edges": [[a, b], ...]} and the other findings`)
			paths := declarePictureOutput(flags, "draw the cards and their connections")
			typed := declareOptions(flags, "paper", "dpi")
			flags.Lookup("paper").Usage = chartPaperHelp
			return func(ctx context.Context, con *console, args []string) error {
				job, err := typedJob(typed)
				if err != nil {
					return err
				}
				result, err := ask(names, args)
				if err != nil {
					return err
				}
				if *asJSON {
					line, err := json.Marshal(result.json)
					if err != nil {
						return err
					}
					result.text = string(line) + "\n"
				}
				con.printf("%s", result.text)
				if len(*paths) == 0 {
					return nil
				}
				doc, err := render.DrawSubgraph(result.subgraph, job.PageOptions())
				if err != nil {
					return err
				}
				if *asJSON {
					con = newConsole(con.err, os.Stderr) // standard output stays pure JSON
				}
				return writeChart(ctx, con, doc, *paths)
			}
		},
	}
}

func ask(names, args []string) (answer, error) {
	if len(args) == 0 {
		return answer{}, usageErrorf("name a question: %s", message.Or(names))
	}
	i := slices.Index(names, strings.Replace(strings.ToLower(args[0]), "neighbors", "neighbours", 1))
	if i < 0 {
		return answer{}, usageErrorf("unknown question %q%s; the questions are %s", args[0], message.Hint(args[0], names), message.And(names))
	}
	// Cards may be pasted as explore prints them: "123-456-127" or "123, 456".
	cards := strings.FieldsFunc(strings.Join(args[1:], " "), func(r rune) bool { return r == ',' || r == '-' || unicode.IsSpace(r) })
	return questions()[i].ask(cards)
}

func askLink(cards []string) (answer, error) {
	if len(cards) != 2 {
		return answer{}, usageErrorf("link takes two cards, as in \"deckpress explore link 123 345\"")
	}
	link, err := explore.Join(cards[0], cards[1])
	return answer{link.Note + "\n", link, link.Subgraph}, err
}

func askNeighbours(cards []string) (answer, error) {
	if len(cards) != 1 {
		return answer{}, usageErrorf("neighbours takes one card, as in \"deckpress explore neighbours 136\"")
	}
	s, err := explore.Neighbours(cards[0])
	return answer{s.Note + "\n", s, s}, err
}

func askTable(cards []string) (answer, error) {
	if len(cards) == 0 {
		return answer{}, usageErrorf("table takes the cards that lie face up, as in \"deckpress explore table 123 456 F1\"")
	}
	table, err := explore.Judge(cards...)
	text := table.Note + "\n"
	var alone []string
	for _, group := range table.Groups {
		if len(group) > 1 {
			text += cardList(fmt.Sprintf("Connected group of %d:", len(group)), group)
		} else {
			alone = append(alone, group...)
		}
	}
	text += cardList("Alone:", alone)
	if len(table.Cycle) > 0 {
		text += fmt.Sprintf("Shortest cycle, of %d: %s\n", len(table.Cycle), strings.Join(table.Cycle, "-"))
	} else {
		text += "No cycle.\n"
	}
	if table.Planar {
		text += "Planar: the connections can be drawn without a crossing.\n"
	} else {
		text += cardList("Non-planar: these cannot be drawn without a crossing:", table.NonPlanar)
	}
	return answer{text, table, table.Subgraph}, err
}

func investigation(find func(...string) (explore.Subgraph, error)) func([]string) (answer, error) {
	return func(cards []string) (answer, error) {
		s, err := find(cards...)
		text := fmt.Sprintf("%s: %s, %s\n%s", s.Title, message.Count(len(s.Cards), "card"), message.Count(len(s.Edges), "connection"), wrap(strings.Fields(cmp.Or(s.Proof, s.Note))))
		if s.Stacks == nil {
			text += cardList(fmt.Sprintf("Keep %d:", len(s.Cards)), s.Cards) + cardList(fmt.Sprintf("Remove %d:", len(s.Removed)), s.Removed)
			return answer{text, s, s}, err
		}
		text += "Stack P:\n"
		for _, p := range s.Stacks.P {
			text += "  " + strings.Join(p[:], "-") + "\n"
		}
		text += "Stack Q:\n"
		for _, q := range s.Stacks.Q {
			text += "  " + strings.Join([]string{q[0], q[2], q[4], q[1], q[3]}, "-") + "\n" // round the pentagram
		}
		return answer{text, s, s}, err
	}
}

// cardList gives cards under a label, or nothing if there are none.
func cardList(label string, cards []string) string {
	if len(cards) == 0 {
		return ""
	}
	return wrap(append([]string{label}, cards...))
}

// wrap fills lines with words, and indents all lines but the first.
func wrap(words []string) string {
	var done, line string
	for i, word := range words {
		switch {
		case i == 0:
			line = word
		case len(line)+1+len(word) > helpWidth:
			done, line = done+line+"\n", "  "+word
		default:
			line += " " + word
		}
	}
	return done + line + "\n"
}
