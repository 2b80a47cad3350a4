package job

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// Env is what a job gets from the program around it.
type Env struct {
	Files    fs.FS         // in which the paths of the settings lie
	Cache    *render.Cache // may be nil
	Progress func(stage string, done, total int)
	// MaxPlacements, if not 0, bounds the symbols on all cards together.
	MaxPlacements int
}

// A Job is a deck on its way to paper: [Start], then [Job.Render], then [Job.Files].
type Job struct {
	Settings
	env   Env
	fonts *render.Fonts

	Deck    *design.Deck
	Symbols []render.Symbol // one for each of the deck's; nil where faces are drawn
	Supply  Supply

	Cards    *render.Cards
	Document *render.Document

	// Notes tell what was decided for the user, and Warnings what may disappoint.
	Notes, Warnings []string
}

// Start reads the input, chooses the deck and its symbols, and proves the rule.
// The job that comes with an error still has its warnings.
func Start(ctx context.Context, settings Settings, env Env) (*Job, error) {
	j, err := newJob(settings, env)
	if err != nil {
		return j, err
	}
	if isTable(j.design) {
		err = j.chooseForTable(ctx)
	} else {
		err = j.chooseForDesign(ctx)
	}
	if err != nil {
		return j, err
	}
	if j.Deck.Rule.Graph && !j.given("shape") && j.card.Shape == render.Round {
		j.card.Shape = render.Square
	}
	return j, blame(DesignOption, j.Deck.Verify())
}

func newJob(settings Settings, env Env) (*Job, error) {
	fonts, err := loadFonts(env.Files, settings.font)
	return &Job{Settings: settings, env: env, fonts: fonts}, blame("font", err)
}

// Render lays out the Cards, unless they are set already, and the pages. If first
// is not 0 it makes only so many cards, the same as in the whole deck, and no extras.
func (j *Job) Render(ctx context.Context, first int) error {
	back, err := j.loadBack(ctx)
	if err != nil {
		return blame("back", err)
	}
	for _, option := range []string{"duplex", "back-offset"} {
		if back == nil && j.given(option) {
			j.warnf("--%s does nothing, since the cards have no backs; add --back pattern", option)
		}
	}
	card := j.card
	card.First, card.Progress = first, j.progress("Laying out cards")
	switch {
	case j.Cards != nil:
	case j.Symbols == nil:
		j.Cards, err = render.DrawGraph(j.Deck, card)
	default:
		j.Cards, err = render.Arrange(ctx, j.Deck, j.Symbols, card)
	}
	if err != nil {
		return err
	}

	page := j.page
	page.Title, page.Fonts, page.Back = j.Title(), j.fonts, back
	if first != 0 {
		page.Extras = 0
	}
	if j.Document, err = render.Impose(j.Cards, page); err != nil {
		return err
	}
	j.Warnings = append(j.Warnings, j.Document.Warnings...)
	if first != 0 {
		return nil
	}
	return j.checkSheets()
}

// Title is the deck's name.
func (j *Job) Title() string {
	if j.page.Title == "" && j.Deck.Design == "" {
		return Stem(j.design)
	}
	return cmp.Or(j.page.Title, j.Deck.Title())
}

func (j *Job) loadBack(ctx context.Context) (*render.Back, error) {
	if j.back.picture == "" {
		return j.back.ready, nil
	}
	if _, err := fs.Stat(j.env.Files, j.back.picture); err != nil {
		return nil, fmt.Errorf("there is no picture %s; give --back a picture, a colour such as '#204080', or pattern", j.back.picture)
	}
	const wholeCard = 1.5 // with bleed, and a long picture cut to fit
	back, warnings, err := render.LoadBack(ctx, j.env.Files, j.back.picture, j.loadOptions(wholeCard))
	j.Warnings = append(j.Warnings, warnings...)
	return back, err
}

// loadOptions keeps enough pixels for a picture that spans the given share of a card.
func (j *Job) loadOptions(share float64) render.LoadOptions {
	const (
		// Smaller cards and fewer dots get the usual pixels, which the cache may hold already.
		usualCard, usualDPI = 88 * render.Millimetre, 300
		// Sizes come in steps, so that the cache outlives a small change of card.
		step, most = 128, 8192
	)
	side := cmp.Or(max(j.card.Width, j.card.Height), usualCard)
	pixels := share * max(float64(side/render.Inch)*j.page.DPI, float64(usualCard/render.Inch)*usualDPI)
	return render.LoadOptions{
		Crop: j.crop, Lang: j.lang, Fonts: j.fonts, Cache: j.env.Cache, Convert: host.Convert,
		MaxSide:  int(min(math.Ceil(pixels/step)*step, most)),
		Progress: j.progress("Reading pictures"),
	}
}

func (j *Job) progress(stage string) func(done, total int) {
	if j.env.Progress == nil {
		return nil
	}
	return func(done, total int) { j.env.Progress(stage, done, total) }
}

func (j *Job) checkSheets() error {
	sheets := slices.MaxFunc(j.Document.Pages, func(a, b render.Page) int { return a.Sheet - b.Sheet }).Sheet
	for _, r := range j.sheets {
		if r.last > sheets {
			return blamef("pages", "there is no sheet %d; give --pages from 1 to %d", r.last, sheets)
		}
	}
	return nil
}

// picked tells the pages of --pages.
func (j *Job) picked(page render.Page) bool {
	return j.sheets == nil || slices.ContainsFunc(j.sheets, func(r sheetRange) bool { return r.first <= page.Sheet && page.Sheet <= r.last })
}

// NeedsPages reports whether the file at path needs [Job.Render] first.
func NeedsPages(path string) bool { return slices.Contains(output.Pictures, output.FormatOf(path)) }

// Files gives the file, or the file for each page, that an output stands for.
func (j *Job) Files(path string) []output.File {
	if NeedsPages(path) {
		return output.Pages(j.Document, path, j.picked)
	}
	write := j.Deck.WriteJSON
	if output.FormatOf(path) == output.CSV {
		write = j.Deck.WriteCSV
	}
	return []output.File{{Path: path, Write: func(_ context.Context, w io.Writer) error { return write(w) }}}
}

// Cuts gives the file for each page that a cut file stands for.
func (j *Job) Cuts(path string) []output.File { return output.Cuts(j.Document, path, j.picked) }

func (j *Job) notef(format string, args ...any) {
	j.Notes = append(j.Notes, fmt.Sprintf(format, args...))
}

func (j *Job) warnf(format string, args ...any) {
	j.Warnings = append(j.Warnings, fmt.Sprintf(format, args...))
}
