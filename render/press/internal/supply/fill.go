package supply

import (
	"context"
	"regexp"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// fillFor is the filling that is asked for, or else one that can double none of the symbols.
func (c *Chooser) fillFor(own []render.Symbol) settings.Fill {
	switch pools := c.Pools(); {
	case c.Fill.Names != nil:
		return c.Fill
	case len(pools) > 0:
		return settings.Fill{Pool: pools[0]}
	case !c.NamesSymbols():
		return settings.Fill{Pool: settings.Icons}
	case c.Fill.Pool != "":
		return c.Fill
	case kindOf(own, c.Load.Lang) == sums:
		return settings.Fill{Pool: settings.Numbers}
	case len(own) == 0 || c.understands(own):
		return settings.Fill{Pool: settings.Icons}
	}
	// A list in a language that we cannot read may well count to 100, but will hardly name these.
	const step, many = 137, 300
	unlikely := settings.Fill{Pool: settings.Numbers}
	for i := 1; i <= many; i++ {
		if n := 100 + i*step%900; n%10 != 0 {
			unlikely.Names = append(unlikely.Names, strconv.Itoa(n))
		}
	}
	return unlikely
}

// fillUp gives count symbols of which none means what one of the user's means. Numbers follow where a pool runs out.
func (c *Chooser) fillUp(ctx context.Context, own []render.Symbol, count int) ([]render.Symbol, error) {
	supply := &c.Supply
	supply.Own, c.Filling = len(own), settings.Fill{Pool: settings.None}
	if count == 0 {
		return nil, nil
	}
	if len(own) > 0 {
		c.offerExact(len(own))
	}
	fill, taken, among := c.fillFor(own), c.meanings(own), kindOf(own, c.Load.Lang)
	names, plain := c.take(fill, count, taken)
	if c.Filling.Pool = fill.Pool; !plain {
		c.Filling.Names = names
	}
	if fill.Pool == settings.Icons {
		supply.Icons = len(names)
	}
	lacking := count - len(names)
	if lacking > 0 && c.Fill.Pool == settings.None && !slices.Contains(c.Sources, settings.Numbers) {
		return nil, report.Blamef("fill", "the deck takes %d symbols, and with {fill} none it has only %d; add %d more, or use {fill} auto", len(own)+count, len(own)+len(names), lacking)
	}
	numbers, _ := c.take(settings.Fill{Pool: settings.Numbers}, lacking, taken)
	supply.Numbers = count - supply.Icons
	if supply.Icons > 0 && among == words && !c.canRead(own) {
		c.Log.Warnf(message.Alike, "fill", "there is no catalogue for these words, so an icon that fills the deck up may mean one of them; check that, or ask for no icons in {fill} and {symbols}")
	}
	c.noteFilling()
	filling, err := c.drawFilling(ctx, names[:supply.Icons], slices.Concat(names[supply.Icons:], numbers), among)
	return filling, report.Blame("fill", err)
}

// drawFilling draws numbers in the style of what they stand among.
func (c *Chooser) drawFilling(ctx context.Context, icons, numbers []string, among kind) ([]render.Symbol, error) {
	described := c.paired(describeIcons(icons), false)
	var figures []render.Symbol
	for _, name := range numbers {
		if n, _ := strconv.Atoi(name); among == pictures {
			figures = append(figures, render.Numbers(n, 1)...)
		} else {
			described = append(described, spec.Symbol{Faces: []spec.Face{{Word: name}}})
		}
	}
	drawn, _, err := render.NewSymbols(ctx, nil, described, c.Loading(0))
	return append(drawn, figures...), err
}

var mixed = regexp.MustCompile(`\pL.*\d|\d.*\pL`) // letters and digits

// meanings holds the icons and numbers that players might match with the symbols. Where
// the filling is asked for, only a whole name rules one out, and not the 2 in "our cats 2".
func (c *Chooser) meanings(symbols []render.Symbol) map[string]bool {
	taken, leftToUs := make(map[string]bool), c.Fill.Pool == "" || c.Stated.Chosen["fill"] != nil
	for _, symbol := range symbols {
		for _, name := range namesOf(symbol) {
			for _, icon := range meaning.Icons(name) {
				taken[icon] = true
			}
			if numbers := meaning.Numbers(name); leftToUs || !mixed.MatchString(name) || isValue(name, c.Load.Lang) {
				for _, n := range numbers {
					taken[strconv.Itoa(n)] = true
				}
			}
		}
	}
	return taken
}

// take names up to count symbols of a pool that are not taken, and takes them. They are those that are
// offered or, if none are, the pool's first. An icon or an offered number that is taken leaves its place
// to a later one, so that the others stay on their cards. They are plain if they are just the pool's first.
func (c *Chooser) take(fill settings.Fill, count int, taken map[string]bool) (names []string, plain bool) {
	isTaken := func(name string) bool { return taken[name] }
	var whole []string
	switch fill.Pool {
	case settings.Icons:
		whole = iconNames(assets.Icons())
	case settings.Numbers:
		for n := range count + len(taken) {
			whole = append(whole, strconv.Itoa(n+1))
		}
	}
	var offered []string
	for _, name := range fill.Names {
		meant := []string{name} // drawing names any fault
		if fill.Pool == settings.Icons && !slices.Contains(whole, name) {
			if icons, err := c.iconsMeant(name); err == nil {
				meant = icons
			}
		}
		offered = append(offered, meant...)
	}
	if offered == nil {
		offered = slices.DeleteFunc(slices.Clone(whole), func(name string) bool { return fill.Pool == settings.Numbers && isTaken(name) })
	}
	names = slices.Clone(offered[:min(count, len(offered))])
	spare := slices.DeleteFunc(slices.Concat(offered[len(names):], whole), func(name string) bool { return slices.Contains(names, name) })
	var replaced []string
	for i, name := range names {
		if isTaken(name) {
			spare = slices.DeleteFunc(spare, isTaken)
			replaced, names[i] = append(replaced, name), append(spare, "")[0]
		}
		taken[names[i]] = true
	}
	if replaced != nil && c.Fill.Pool == fill.Pool {
		c.Log.Add(message.Warning{Kind: message.Chosen, Note: true, Symbols: message.About(replaced...),
			Text: message.Errorf("replaced in the filling, as players could match that with one of your symbols")})
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	return names, len(names) == count && slices.Equal(names, whole[:count])
}

// noteFilling says what filled the deck up, unless that goes without saying.
func (c *Chooser) noteFilling() {
	switch s := c.Supply; {
	case s.Icons > 0 && s.Numbers > 0:
		c.Log.Notef("fill", "the icons ran out, so the deck is filled up with numbers: it has %d built-in icons and %s", s.Icons, message.Count(s.Numbers, "number"))
	case s.Own > 0 && s.Icons+s.Numbers > 0:
		added := message.Count(s.Icons, "built-in icon")
		if s.Icons == 0 {
			added = message.Count(s.Numbers, "number")
		}
		c.Log.Notef("fill", "filled up your %s with %s; with %d of your own the deck needs no filling, and {fill} chooses another or none", message.Count(s.Own, "symbol"), added, s.Own+s.Icons+s.Numbers)
	}
}
