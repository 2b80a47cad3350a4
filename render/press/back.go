package press

import (
	"context"
	"io/fs"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

const (
	patternBack = "pattern"
	noBack      = "none"
)

// A back is either ready or a picture yet to be read.
type back struct {
	ready   *render.Back
	picture spec.Face
}

func parseBack(text string) (back, error) {
	switch colour, err := parseColour(text); {
	case text == noBack:
		return back{}, nil
	case text == patternBack:
		return back{ready: render.PatternBack()}, nil
	case err == nil:
		return back{ready: render.SolidBack(colour)}, nil
	case text == "" || text[0] == '#' && !strings.Contains(text, "."):
		return back{}, err
	}
	picture, err := spec.Picture(text)
	return back{picture: picture}, err
}

func isBackFile(text string) bool {
	b, err := parseBack(text)
	return err == nil && b.picture.File != ""
}

// dress gives the pages their back.
func (j *Job) dress(ctx context.Context, page *render.PageOptions) (err error) {
	if page.Back, err = j.loadBack(ctx); err != nil {
		return blame("back", err)
	}
	for _, option := range []string{"duplex", "back-offset"} {
		if page.Back == nil && j.given(option) {
			j.warnf(message.Ineffective, "back", "{"+option+"} does nothing, since the cards have no backs; add {back} pattern")
		}
	}
	return nil
}

func (j *Job) loadBack(ctx context.Context) (*render.Back, error) {
	if j.back.picture.File == "" {
		return j.back.ready, nil
	}
	if _, err := fs.Stat(j.files, j.back.picture.File); err != nil {
		return nil, message.Errorf("there is no picture %s; give {back} a picture, a colour such as '#204080', or pattern", j.back.picture.File)
	}
	const wholeCard = 1.5 // with bleed, and a long picture cut to fit
	back, warnings, err := render.PictureBack(ctx, j.files, j.back.picture, j.loadOptions(wholeCard))
	j.warn(warnings...)
	return back, err
}
