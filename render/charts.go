package render

import (
	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/extras/booklet"
	"github.com/deckpress/deckpress/render/internal/sheet"
)

// ContactSheet shows the symbols with their names on one page, as large as it
// needs to be. Of the options, only Title, Fonts and DPI count.
func ContactSheet(symbols []Symbol, opts PageOptions) (*Document, error) {
	if err := checkNoneZero(symbols); err != nil {
		return nil, err
	}
	return chart(opts, func() (draw.Page, error) { return extras.ContactSheet(faceSymbols(symbols), opts.Fonts) })
}

// DrawSubgraph draws the result of an investigation on one page.
func DrawSubgraph(s explore.Subgraph, opts PageOptions) (*Document, error) {
	return chart(opts, func() (draw.Page, error) { return booklet.Subgraph(s, opts.paper()) })
}

func chart(opts PageOptions, drawPage func() (draw.Page, error)) (*Document, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	page, err := drawPage()
	if err != nil {
		return nil, err
	}
	return opts.document([]sheet.Page{{Page: page, Sheet: 1}}, false), nil
}
