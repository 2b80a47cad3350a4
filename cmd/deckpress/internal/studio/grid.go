package studio

import (
	"net/http"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
)

// A grid is the start of a list as it is read, for the user to put right.
type grid struct {
	Rows   [][]string      `json:"rows"`
	More   int             `json:"more"` // rows that are not shown
	Header bool            `json:"header"`
	Each   bool            `json:"each"`
	Roles  []textfile.Role `json:"roles"`
}

// grid sends the list that the option "symbols" names.
func (s *studio) grid(_ *http.Request, settings press.Settings, out *stream) error {
	const rowsShown = 40
	j, err := s.newJob(settings, nil)
	if err != nil {
		return err
	}
	reading, err := render.ReadList(s.store, j.Value("symbols"), j.ListOptions())
	if err != nil {
		return err
	}
	shown := min(len(reading.Cells), rowsShown)
	out.send(event{Grid: &grid{reading.Cells[:shown], len(reading.Cells) - shown, reading.Header, reading.Each, reading.Columns}})
	return nil
}
