// Package press runs the whole job of making a deck: it reads the user's
// material, chooses a deck that suits it, fills that up, proves its rule and lays
// out its pages. The command, the studio and the browser all run this same job.
//
// [Make] does all of it. A program that wants to look at the job on its way calls
// [New], [Job.Choose] and [Job.Render] in turn. Errors and warnings name options
// as deck files do; [message.Word] names them otherwise.
package press

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"image"
	"io/fs"
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/source"
)

// Env is all that a job gets from the world. Every field may be left out.
type Env struct {
	// Files holds the paths of the settings. They reach it as they are written, so
	// it may allow more than [fs.ValidPath] does.
	Files fs.FS
	// Fonts are folders to search for letters that the built-in font lacks.
	Fonts []fs.FS
	// Convert turns a HEIC or AVIF file into PNG or JPEG.
	Convert func(ctx context.Context, data []byte) ([]byte, error)
	// Decode decodes large JPEG files in our place; see [render.LoadOptions].
	Decode func(ctx context.Context, data []byte, maxSide int) (image.Image, error)
	// Cache lets jobs with this Env share their pictures and fonts.
	Cache    *Cache
	Progress func(stage string, done, total int)
	// MaxPlacements, if not 0, bounds the symbols on all cards together.
	MaxPlacements int
}

// mount reads the zip files among the Files as folders. The caller closes it.
func (e Env) mount() *source.Mount {
	if e.Files == nil {
		return source.NewMount(embed.FS{})
	}
	return source.NewMount(e.Files)
}

// A Job is a deck on its way to paper.
type Job struct {
	// These are set by Choose.
	Deck    *design.Deck
	Symbols []render.Symbol // one for each of the deck's; nil where faces are drawn
	Supply  Supply

	// These are set by Render.
	Cards    *render.Cards
	Document *render.Document

	// Warnings grow with each step, also with one that fails.
	Warnings []message.Warning

	parsed
	env   Env
	files *source.Mount
	fonts *render.Fonts
}

// Make runs a whole job, whose Document is then ready to write. The job that
// comes with an error still has its warnings.
func Make(ctx context.Context, env Env, settings Settings) (*Job, error) {
	j, err := New(env, settings)
	if err == nil {
		err = j.Choose(ctx)
	}
	if err == nil {
		err = j.Render(ctx, 0)
	}
	return j, err
}

// New checks the form of every setting, and reads nothing. An error that an
// option can cure, here and in every later step, is a [render.OptionError].
func New(env Env, settings Settings) (*Job, error) {
	p, err := parse(settings)
	j := &Job{parsed: p, env: env, files: env.mount()}
	return j, j.finish(err)
}

// finish ends a step.
func (j *Job) finish(err error) error {
	j.files.Close()
	j.Warnings = message.Merge(j.Warnings)
	return j.stated.locate(err)
}

// Choose reads the input, chooses the deck and its symbols, and proves the rule.
func (j *Job) Choose(ctx context.Context) (err error) {
	defer func() { err = j.finish(err) }()
	for _, option := range Options() {
		if option.prepare == nil {
			continue
		}
		if err := option.prepare(j, ctx); err != nil {
			return blame(option.Name, err)
		}
	}
	if j.Deck, err = j.Design(); err != nil {
		return err
	}
	if j.Deck.Rule.Graph && !j.given("shape") && j.card.Shape == render.Round {
		j.card.Shape = render.Square
	}
	settled := j.deckIsSettled()
	if err := j.dryRun(settled); err != nil {
		return err
	}
	if isTable(j.design) {
		err = j.chooseForTable(ctx)
	} else {
		err = j.chooseForDesign(ctx)
	}
	if err == nil && !settled {
		err = j.dryRun(true)
	}
	if err != nil {
		return err
	}
	j.mix()
	return blame(designOption, j.Deck.Verify())
}

// Render lays out the Cards, unless they are set already, and the pages. If first
// is not 0 it makes only so many cards, the same as in the whole deck, and no extras.
func (j *Job) Render(ctx context.Context, first int) (err error) {
	defer func() { err = j.finish(err) }()
	if j.Deck == nil {
		return errors.New("there is no deck yet; call Choose first")
	}
	card, page := j.card, j.page
	page.Title, page.Fonts = j.printedTitle(), j.fonts
	if err := j.dress(ctx, &page); err != nil {
		return err
	}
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

	if first != 0 {
		page.Extras = 0
	}
	if j.Document, err = render.Impose(j.Cards, page); err != nil {
		return err
	}
	j.warn(j.news(j.Document.Findings)...)
	if first != 0 {
		return nil
	}
	return j.checkSheets()
}

// title is the deck's name.
func (j *Job) title() string {
	if j.page.Title == "" && j.Deck.Design == "" {
		return stem(j.design)
	}
	return cmp.Or(j.page.Title, j.Deck.Title())
}

func (j *Job) progress(stage string) func(done, total int) {
	if j.env.Progress == nil {
		return nil
	}
	return func(done, total int) { j.env.Progress(stage, done, total) }
}

// warn leaves the warnings of a copy of the job as they are.
func (j *Job) warn(warnings ...message.Warning) { j.Warnings = slices.Concat(j.Warnings, warnings) }

// warnf warns of something that the option, unless that is empty, can cure.
func (j *Job) warnf(kind message.Kind, option, format string, args ...any) {
	j.warn(message.Warning{Kind: kind, Option: option, Text: message.Errorf(format, args...)})
}

// notef tells what was decided for the user.
func (j *Job) notef(option, format string, args ...any) {
	j.warn(message.Warning{Kind: message.Chosen, Note: true, Option: option, Text: message.Errorf(format, args...)})
}

// blame ties err to the option that can cure it, unless it is tied already.
func blame(option string, err error) error {
	if _, tied := errors.AsType[*render.OptionError](err); tied || err == nil {
		return err
	}
	return &render.OptionError{Option: option, Err: err}
}

func blamef(option, format string, args ...any) error {
	return blame(option, message.Errorf(format, args...))
}
