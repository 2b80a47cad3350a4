package press

import (
	"context"
	"io/fs"
	"slices"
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

// dress gives the pages their back and their look.
func (j *Job) dress(ctx context.Context, page *render.PageOptions) (err error) {
	if page.Back, err = j.loadBack(ctx); err != nil {
		return blame("back", err)
	}
	if page.Look.Logo, err = j.loadLogo(ctx); err != nil {
		return blame("logo", err)
	}
	page.Look.TitleOnBack = j.titleOnBack()

	needBacks := []string{"duplex", "back-offset", "back-title"}
	if page.Extras&(render.Rules|render.Box) == 0 {
		needBacks = append(needBacks, "theme", "logo")
	}
	for _, option := range needBacks {
		if page.Back == nil && j.given(option) {
			j.warnf(message.Ineffective, "back", "{"+option+"} does nothing, since the cards have no backs; add {back} pattern")
		}
	}
	if j.card.Ink == render.OutlineInk && j.given("background") {
		j.warnf(message.Ineffective, "ink", "{background} does nothing, since {ink} outline prints on white; use coloured paper, or {ink} grey")
	}
	j.warnOfDroppedBacks()
	return nil
}

func (j *Job) titleOnBack() bool {
	return j.page.Look.TitleOnBack || !j.given("back-title") && j.page.Title != ""
}

// news is the pages' findings, without the note of a title on the back that was asked for by name.
func (j *Job) news(findings []message.Warning) []message.Warning {
	return slices.DeleteFunc(slices.Clone(findings), func(w message.Warning) bool { return w.Option == "back-title" && j.given("back-title") })
}

func (j *Job) warnOfDroppedBacks() {
	if stated := j.stated.Values["back"]; len(stated) > 1 {
		last := stated[len(stated)-1]
		if dropped := slices.DeleteFunc(slices.Clone(stated), func(s string) bool { return s == last }); len(dropped) > 0 {
			j.warn(message.Warning{Kind: message.LeftOut, Option: "back", Symbols: message.About(dropped...), Text: message.Errorf(
				"not printed, as all cards have one back and the last {back} is %s; to put a picture on a colour or the pattern, give it as {logo}", message.Printable(last))})
		}
	}
}

func (j *Job) loadBack(ctx context.Context) (*render.Back, error) {
	if j.back.picture.File == "" {
		return j.back.ready, nil
	}
	if _, err := fs.Stat(j.files, j.back.picture.File); err != nil {
		return nil, message.Errorf("there is no picture %s; give {back} a picture, a colour such as '#204080', or pattern", j.back.picture.File)
	}
	// Artwork of the card and its bleed at 600 dpi keeps every pixel, by which its size is known.
	const twiceTheCard = 2.4
	back, warnings, err := render.PictureBack(ctx, j.files, j.back.picture, j.loadOptions(twiceTheCard))
	j.warn(warnings...)
	return back, err
}

func (j *Job) loadLogo(ctx context.Context) (*render.Logo, error) {
	if j.logo.File == "" {
		return nil, nil
	}
	const withItsBorders = 1.5
	logo, warnings, err := render.NewLogo(ctx, j.files, j.logo, j.loadOptions(withItsBorders))
	j.warn(warnings...)
	return logo, err
}
