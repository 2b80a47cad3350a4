// Package press runs the whole job of making a deck: it reads the user's
// material, chooses a deck that suits it, fills that up, proves its rule and lays
// out its pages. The command, the studio and the browser all run this same job.
//
// [Make] does all of it. A program that wants to look at the job on its way calls
// [New], [Job.Choose] and [Job.Render] in turn. Errors and warnings name options
// as deck files do; [message.Word] names them otherwise.
package press

import (
	"context"
	"errors"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/press/internal/output"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/press/internal/supply"
)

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

	env    Env
	files  *source.Mount
	stated Settings
	set    *settings.Parsed
	chosen *supply.Chooser
}

// A Supply tells how many of a deck's symbols are the user's Own, and how many Icons and Numbers
// fill it up. Where the user's make several Parts, some are Spare. Exact, if not nil, holds the
// settings for a deck of just the user's symbols.
type Supply = supply.Supply

// A File is a Path and the function to Write it.
type File = output.File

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
func New(env Env, s Settings) (j *Job, err error) {
	j = &Job{env: env, files: env.mount(), stated: s}
	j.set, err = settings.Parse(s)
	return j, j.finish(err)
}

// Choose reads the input, chooses the deck and its symbols, and proves the rule.
func (j *Job) Choose(ctx context.Context) (err error) {
	defer func() { err = j.finish(err) }()
	j.dropLapsedChoices(ctx)
	j.set.Remark(j.log(), j.plan().NeedsPages())
	if err := j.readFiles(); err != nil {
		return err
	}
	if j.Deck, err = j.chooser().Whole(); err != nil {
		return err
	}
	if j.Deck.Rule.Graph && !j.set.Given("shape") && j.set.Card.Shape == render.Round {
		j.set.Card.Shape = render.Square
	}
	settled := j.set.PerCard > 0 || settings.IsTable(j.set.Design) || !j.set.NamesSymbols()
	if err := j.dryRun(settled); err != nil {
		return err
	}
	j.chosen = j.chooser()
	err = j.chosen.Choose(ctx, j.Deck)
	j.Deck, j.Symbols, j.Supply = j.chosen.Deck, j.chosen.Symbols, j.chosen.Supply
	if err == nil && !settled {
		err = j.dryRun(true)
	}
	return err
}

// Render lays out the Cards, unless they are set already, and the pages. If first
// is not 0 it makes only so many cards, the same as in the whole deck, and no extras.
func (j *Job) Render(ctx context.Context, first int) (err error) {
	defer func() { err = j.finish(err) }()
	if j.Deck == nil {
		return errors.New("there is no deck yet; call Choose first")
	}
	page := j.PageOptions()
	if page.Only, err = j.set.Picked(j.Deck); err != nil {
		return err
	}
	if err := j.dress(ctx, &page); err != nil {
		return err
	}
	if j.Cards == nil {
		if j.Cards, err = j.layOut(ctx, first); err != nil {
			return err
		}
	}
	if first != 0 {
		page.Extras, page.Only = 0, nil
	}
	if j.Document, err = render.Impose(j.Cards, page); err != nil {
		return err
	}
	j.log().Add(j.Document.Findings...)
	if first != 0 {
		return nil
	}
	return j.plan().CheckSheets()
}

func (j *Job) layOut(ctx context.Context, first int) (*render.Cards, error) {
	card := j.set.Card
	card.First, card.Progress = first, j.env.progress("Laying out cards")
	layOut := func() (*render.Cards, error) {
		if j.Symbols == nil {
			return render.DrawGraph(j.Deck, card)
		}
		return render.Arrange(ctx, j.Deck, j.Symbols, card)
	}
	cards, err := layOut()
	// A stated size gives another layout than the same size left to us, so a recorded one is stated only if it has to be.
	if width, height := j.set.ChosenSize(); err == nil && width != 0 && j.set.Size(width, height) != j.set.Size(cards.Size()) {
		card.Width, card.Height = width, height
		return layOut()
	}
	return cards, err
}

// Files gives the files of each output and then of each cut file, in groups that
// are numbered together. Where no output is named, the usual one is named after
// stem. It follows [Job.Choose], and renders the job if pages are needed.
//
// One output gives several groups for a shop or a Cricut, whose cards, backs and
// extras are kept apart, and a PDF for a Silhouette brings its cut files.
func (j *Job) Files(ctx context.Context, stem string) ([][]File, error) {
	if j.Document == nil && j.plan().NeedsPages() || j.Deck == nil {
		if err := j.Render(ctx, 0); err != nil {
			return nil, err
		}
	}
	groups := j.plan().Files(stem, j.log())
	j.plan().WarnOfStale(j.files, stem, j.log())
	return groups, j.finish(nil)
}

// PageFiles gives the files of a document that is no deck, such as a contact sheet:
// one PDF, or else a numbered SVG or PNG for each page. A single page keeps the very name.
func PageFiles(doc *render.Document, name string) ([]File, error) { return output.Chart(doc, name) }

// finish ends a step.
func (j *Job) finish(err error) error {
	j.files.Close()
	j.Warnings = message.Merge(j.Warnings)
	return j.set.Stated.Locate(err)
}

func (j *Job) log() *report.Log { return (*report.Log)(&j.Warnings) }

func (j *Job) chooser() *supply.Chooser {
	return &supply.Chooser{Parsed: j.set, Files: j.files, Loading: j.loadOptions, Log: j.log(), MaxPlacements: j.env.MaxPlacements}
}

func (j *Job) plan() output.Plan {
	return output.Plan{Parsed: j.set, Deck: j.Deck, Document: j.Document}
}
