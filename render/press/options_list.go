package press

import (
	"fmt"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
)

var (
	headers = words[render.Header]{{"auto", render.AutoHeader}, {"yes", render.WithHeader}, {"no", render.NoHeader}}
	roles   = words[textfile.Role]{
		{"face", textfile.Face}, {"picture", textfile.Picture}, {"name", textfile.Name}, {"caption", textfile.Caption},
		{"colour", textfile.Colour}, {"crop", textfile.Crop}, {"skip", textfile.Skip},
	}
)

func listOptions() []Option {
	return []Option{
		{Name: "columns", Label: "Columns of lists", Value: "LIST", Kind: Tuple, parse: parseColumns,
			Help: "what each column of a list is: " + roles.String() + "; or each, for a symbol per cell (default: by the header, or all faces)"},
		oneOf("header", "Lists have a header", "whether a list's first row is a header (default auto)", func(p *parsed) *render.Header { return &p.list.Header }, headers).
			labelled("auto", "If it looks like one"),
	}
}

func parseColumns(p *parsed, text string) error {
	names := strings.Fields(strings.NewReplacer(",", " ", "color", "colour").Replace(strings.ToLower(text)))
	if p.list.Each = len(names) == 1 && names[0] == "each"; p.list.Each {
		return nil
	}
	for _, name := range names {
		role, err := roles.parse(name)
		if err != nil {
			return fmt.Errorf("%w for each column, or each alone", err)
		}
		p.list.Columns = append(p.list.Columns, role)
	}
	return nil
}
