package settings

import (
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/report"
)

// Remark tells of the settings that will not do what was meant.
func (p *Parsed) Remark(log *report.Log, printsCards bool) {
	if printsCards {
		p.remarkOnPreset(log)
		p.remarkOnBacks(log)
	}
	if presets := slices.Compact(slices.Clone(p.Stated.Values["preset"])); len(presets) > 1 {
		log.Warnf(message.Ineffective, "preset", "only the last {preset} counts, which is %s; give the settings of the other one by one", p.Value("preset"))
	}
	if p.Pair && p.Load.Captions {
		log.Warnf(message.Quality, "captions", "{captions} prints the word under its picture, which gives the matches of {pair} away; leave one of them out")
	}
	if p.Card.Ink == render.OutlineInk && p.Given("background") {
		log.Warnf(message.Ineffective, "ink", "{background} does nothing, since {ink} outline prints on white; use coloured paper, or {ink} grey")
	}
	if p.Faces == Drawn && len(p.Stated.Symbols) > 0 {
		log.Warnf(message.LeftOut, "faces", "the cards are drawn, so your symbols are not on them; to print those, use {faces} icons")
	}
	switch {
	case !p.HasCatalogue() && p.Texts == "":
		log.Notef("texts", "there are no texts in %s, so they and the icons' names are English; give your own with {texts}", p.Lang)
	case p.HasCatalogue() && p.Lang != p.Load.Lang:
		log.Notef("lang", "%s gets the texts of %s", p.Lang, p.Load.Lang)
	}
	if english := p.HasCatalogue() && p.Load.Lang == "en"; !english && p.Page.Extras&render.Booklet != 0 {
		log.Notef("extras", "the booklet is only in English")
	}
}

func (p *Parsed) remarkOnBacks(log *report.Log) {
	needBacks := []string{"duplex", "back-offset", "back-title"}
	if p.Page.Extras&(render.Rules|render.Box) == 0 {
		needBacks = append(needBacks, "theme", "logo")
	}
	for _, option := range needBacks {
		if p.Back.Name == "" && p.Given(option) {
			log.Warnf(message.Ineffective, "back", "%w does nothing, since the cards have no backs; add {back} pattern", message.Errorf("{"+option+"}"))
		}
	}
	last := p.Value("back")
	if dropped := slices.DeleteFunc(slices.Clone(p.Stated.Values["back"]), func(s string) bool { return s == last }); len(dropped) > 0 {
		log.Add(message.Warning{Kind: message.LeftOut, Option: "back", Symbols: message.About(dropped...), Text: message.Errorf(
			"not printed, as all cards have one back and the last {back} is %s; to put a picture on a colour or the pattern, give it as {logo}", message.Printable(last))})
	}
}

// remarkOnPreset names the settings that take the pictures away from the size that a preset's shop demands.
func (p *Parsed) remarkOnPreset(log *report.Log) {
	if p.preset == "" {
		return
	}
	shop, _ := Parse(Settings{Values: Preset(p.preset)}) // the tests make every preset
	if shop.ForShop && p.Page.Layout == render.Sheets {
		log.Warnf(message.Quality, "paper", "these are sheets to print at home, not what %s asks for; for its files, with only the extras on that paper, use {paper} shop,%s", p.preset, p.Paper())
	}
	var changed []string
	for _, option := range []string{"shape", "size", "corner-radius", "bleed", "cut-lines", "dpi"} {
		if shop.ForShop && p.ForShop && shop.Given(option) && p.Value(option) != shop.Value(option) {
			changed = append(changed, "{"+option+"}")
		}
	}
	if changed != nil {
		log.Warnf(message.Quality, "preset", "the files are not what %s asks for; to get those, leave out "+message.And(changed), p.preset)
	}
}
