package press

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// readFiles reads the font, the texts and the profile that the settings name.
func (j *Job) readFiles() error {
	set := j.set
	if set.Font == "" {
		set.Page.Fonts, _ = j.env.fonts(nil, set.Lang) // only a preferred font can be faulty
	}
	for _, file := range []struct {
		option, name string
		megabytes    int64
		use          func(data []byte) error
	}{
		{"profile", set.Profile, 64, func(data []byte) (err error) {
			set.Page.Profile, err = render.ParseProfile(data)
			return err
		}},
		{"font", set.Font, 256, func(data []byte) (err error) {
			set.Page.Fonts, err = j.env.fonts(data, set.Lang)
			return err
		}},
		{"texts", set.Texts, 1, func(data []byte) error {
			text, err := textfile.DecodeAs(data, set.List.Encoding)
			if err == nil {
				set.Page.Texts, err = render.NewTexts(set.Lang, []byte(text))
			}
			return err
		}},
	} {
		if file.name == "" {
			continue
		}
		data, err := settings.ReadFile(j.files, file.name, file.megabytes<<20)
		if err != nil {
			return report.Blame(file.option, err)
		}
		if err := file.use(data); err != nil {
			return report.Blame(file.option, fmt.Errorf("%s: %w", file.name, err))
		}
	}
	return nil
}

// dress gives the pages their back and their logo.
func (j *Job) dress(ctx context.Context, page *render.PageOptions) error {
	// Artwork of the card and its bleed at 600 dpi keeps every pixel, by which its size is known.
	const twiceTheCard, withItsBorders = 2.4, 1.5
	page.Back = j.set.Back.Ready
	if picture := j.set.Back.Picture; picture.File != "" {
		if _, err := fs.Stat(j.files, picture.File); err != nil {
			return report.Blamef("back", "there is no picture %s; give {back} a picture, a colour such as '#204080', or pattern", picture.File)
		}
		back, warnings, err := render.PictureBack(ctx, j.files, picture, j.loadOptions(twiceTheCard))
		j.log().Add(warnings...)
		if page.Back = back; err != nil {
			return report.Blame("back", err)
		}
	}
	if j.set.Logo.File == "" {
		return nil
	}
	logo, warnings, err := render.NewLogo(ctx, j.files, j.set.Logo, j.loadOptions(withItsBorders))
	j.log().Add(warnings...)
	page.Look.Logo = logo
	return report.Blame("logo", err)
}

// loadOptions keeps enough pixels for a picture that spans the given share of a card.
func (j *Job) loadOptions(share float64) render.LoadOptions {
	const (
		// Smaller cards and fewer dots get the usual pixels, which the cache may hold already.
		usualCard, usualDPI = 88 * render.Millimetre, 300
		// Sizes come in steps, so that the cache outlives a small change of card.
		step, most = 32, 8192
		// A close-up of fewer pixels would print blurred on the usual card.
		sharpCloseUp = 280
	)
	side := cmp.Or(max(j.set.Card.Width, j.set.Card.Height), usualCard)
	pixels := share * max(float64(side/render.Inch)*j.set.Page.DPI, float64(usualCard/render.Inch)*usualDPI)
	opts := j.set.Load
	opts.Fonts, opts.Convert, opts.Decode, opts.Progress = j.set.Page.Fonts, j.env.Convert, j.env.Decode, j.env.progress("Reading pictures")
	opts.MaxSide = int(min(math.Ceil(pixels/step)*step, most))
	opts.MinSide = int(sharpCloseUp * max(side, usualCard) / usualCard)
	if j.env.Cache != nil {
		opts.Cache = j.env.Cache.pictures
	}
	return opts
}

// Own draws the user's symbols: the Symbols of the settings, and then those of every source for
// which [IsStock] is false. With an error come the symbols that could be read.
func (j *Job) Own(ctx context.Context) (own []render.Symbol, err error) {
	j.dropLapsedChoices(ctx)
	if err = j.readFiles(); err == nil {
		own, err = j.chooser().Own(ctx)
	}
	return own, j.finish(err)
}

// Photo shows the picture file of a name as [render.PreviewPicture] does, with the job's converter and cache.
func (j *Job) Photo(ctx context.Context, name string) (render.Page, error) {
	page, err := render.PreviewPicture(ctx, j.files, name, j.forScreen())
	return page, j.finish(err)
}

// People is [render.People] with the job's converter and cache.
func (j *Job) People(ctx context.Context, name string) ([]spec.Symbol, error) {
	people, err := render.People(ctx, j.files, name, j.forScreen())
	return people, j.finish(err)
}

func (j *Job) forScreen() render.LoadOptions {
	opts := j.loadOptions(0)
	opts.MaxSide = 1024 // pixels: enough to find a face in a group
	return opts
}
