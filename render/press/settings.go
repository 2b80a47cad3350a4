package press

import (
	"context"
	"strconv"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
)

// Settings are a deck as somebody states it: in flags, a deck file or the studio. They hold Values,
// and Symbols that come before those of the option "symbols". The zero value is the classic Dobble deck.
// With overrides values, and WriteDeckFile saves them.
type Settings = settings.Settings

// Values are options as people write them, by the name of the [Option], such as
// {"size": {"85mm"}, "extras": {"rules", "box"}}. What is absent has its default.
type Values = settings.Values

// An Option is one setting: a flag of the command, a key of deck files and a control in the studio.
type Option = settings.Option

// Switch is the Kind of an [Option] that is true or false.
const Switch = settings.Switch

// Options lists every option, group by group.
func Options() []Option { return settings.Options() }

// Preset gives the values that a preset states.
func Preset(name string) Values { return settings.Preset(name) }

// IsStock reports whether a value of the option "symbols" is a built-in set, of which a deck takes as many as suit it.
func IsStock(source string) bool { return settings.IsStock(source) }

// ErrNoDeck is in the error of [Open] for a name that stands for no deck at all: a
// bare word that is neither a design nor a file, or a zip in which no deck file is found.
var ErrNoDeck = settings.ErrNoDeck

// Open gives the settings that a name stands for: a design, a table of cards, a
// deck file, or a zip that holds one. Their paths lead from the top of env.Files.
func Open(env Env, name string) (Settings, error) {
	files := env.mount()
	defer files.Close()
	return settings.Open(files, name)
}

// Upgrade gives settings that were stored in the days of deck format 2 the defaults of that day. [Open] does so by itself.
func Upgrade(env Env, old Settings) Settings {
	files := env.mount()
	defer files.Close()
	return settings.Migrate(files, old)
}

// Saved gives the job's settings with a record of each choice that was left to it, so
// that every later release puts the same symbols on the same cards and sheets.
func (j *Job) Saved() Settings {
	defer j.files.Close()
	if j.chosen == nil || j.Deck == nil {
		return j.stated
	}
	choices := make(map[string]string)
	if j.Document != nil {
		choices["size"], choices["spacing"] = j.Value("size"), j.Value("spacing")
	}
	if j.Symbols != nil {
		choices["fill"], choices["mix"], choices["match"] = j.chosen.Filling.String(), strconv.FormatBool(j.set.Mix), settings.Any
	}
	if j.set.Card.Match == render.MatchAcross {
		choices["match"] = settings.Across
	}
	if !settings.IsTable(j.set.Design) && !j.Deck.Rule.Graph { // which have one size, however many cards are kept
		_, most := j.Deck.PerCard()
		choices["per-card"] = strconv.Itoa(most)
	}
	return j.set.Recording(j.files, j.stated, j.chosen.Listed, choices)
}

// dropLapsedChoices forgets what a saved deck recorded, if its symbols have become more or fewer.
func (j *Job) dropLapsedChoices(ctx context.Context) {
	then, recorded := j.stated.ChosenFor()
	if !recorded {
		return
	}
	quiet := j.chooser()
	quiet.Log = new(report.Log)
	if wanted, stock, err := quiet.Describe(ctx); err != nil || len(wanted)+len(stock) != then {
		j.stated.Chosen = nil
		j.set, _ = settings.Parse(j.stated) // New has named any fault
	}
}
