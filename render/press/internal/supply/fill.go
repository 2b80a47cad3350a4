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

// namedPools lists the pools among the sources.
func (c *Chooser) namedPools() []string {
	return slices.DeleteFunc(slices.Clone(c.Sources), func(source string) bool { return !settings.IsPool(source) })
}

// bestFill is the filling that can double none of the symbols.
func (c *Chooser) bestFill(own []render.Symbol) settings.Fill {
	switch {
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

// fillUp gives count symbols of which none means what one of the user's means.
func (c *Chooser) fillUp(ctx context.Context, own []render.Symbol, count int) (filling []render.Symbol, err error) {
	supply, fill := &c.chosen.Supply, c.Fill
	supply.Own, c.chosen.Fill = len(own), settings.Fill{Pool: settings.None}
	if count == 0 {
		return nil, nil
	}
	if fill.Pool == "" {
		fill = c.bestFill(own)
	}
	pools := c.namedPools()
	if !c.NamesSymbols() {
		pools = append(pools, settings.Icons)
	}
	if fill.Pool != settings.None {
		pools = append(pools, fill.Pool, settings.Numbers)
	}

	taken := c.meanings(own)
	c.chosen.Fill = settings.Fill{Pool: fill.Pool}
	for i, pool := range pools {
		if slices.Contains(pools[:i], pool) && (pool == settings.Icons || len(filling) == count) {
			continue
		}
		var offered []string
		if pool == fill.Pool && !slices.Contains(pools[:i], pool) {
			offered = fill.Names
		}
		names, plain := c.take(pool, offered, count-len(filling), taken)
		if pool == fill.Pool && !plain && c.chosen.Fill.Names == nil {
			c.chosen.Fill.Names = names
		}
		drawn, err := c.drawFilling(ctx, pool, names, kindOf(own, c.Load.Lang))
		if filling = append(filling, drawn...); err != nil {
			return nil, report.Blame("fill", err)
		}
		if pool == settings.Icons {
			supply.Icons += len(drawn)
		} else {
			supply.Numbers += len(drawn)
		}
	}
	if len(own) > 0 && len(filling) > 0 || len(filling) < count {
		c.offerExact(len(own))
	}
	if lacking := count - len(filling); lacking > 0 {
		return nil, report.Blamef("fill", "the deck takes %d symbols, and with {fill} none it has only %d; add %d more, or use {fill} auto", len(own)+count, len(own)+len(filling), lacking)
	}
	if supply.Icons > 0 && len(own) > 0 && kindOf(own, c.Load.Lang) == words && !c.canRead(own) {
		c.Log.Warnf(message.Alike, "fill", "there is no catalogue for these words, so an icon that fills the deck up may mean one of them; check that, or use {fill} auto")
	}
	c.noteFilling()
	return filling, nil
}

// drawFilling draws numbers in the style of what they stand among.
func (c *Chooser) drawFilling(ctx context.Context, pool string, names []string, among kind) (drawn []render.Symbol, err error) {
	var described []spec.Symbol
	for _, name := range names {
		switch n, _ := strconv.Atoi(name); {
		case pool == settings.Icons:
			described = append(described, c.paired(describeIcons([]string{name}), false)...)
		case among == pictures:
			drawn = append(drawn, render.Numbers(n, 1)...)
		default:
			described = append(described, spec.Symbol{Faces: []spec.Face{{Word: name}}})
		}
	}
	if described != nil {
		drawn, _, err = render.NewSymbols(ctx, nil, described, c.Loading(0))
	}
	return drawn, err
}

var mixed = regexp.MustCompile(`\pL.*\d|\d.*\pL`) // letters and digits

// meanings holds the icons and numbers that players might match with the symbols. Where
// numbers are asked for, only a whole name rules one out, and not the 2 in "our cats 2".
func (c *Chooser) meanings(symbols []render.Symbol) map[string]bool {
	taken := make(map[string]bool)
	for _, symbol := range symbols {
		for _, name := range namesOf(symbol) {
			for _, icon := range meaning.Icons(name) {
				taken[icon] = true
			}
			if numbers := meaning.Numbers(name); c.Fill.Pool == "" || !mixed.MatchString(name) || isValue(name, c.Load.Lang) {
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
func (c *Chooser) take(pool string, offered []string, count int, taken map[string]bool) (names []string, plain bool) {
	isTaken := func(name string) bool { return taken[name] }
	whole := iconNames(assets.Icons())
	if pool == settings.Numbers {
		whole = make([]string, count+len(taken))
		for i := range whole {
			whole[i] = strconv.Itoa(i + 1)
		}
	}
	if offered == nil {
		offered = slices.DeleteFunc(slices.Clone(whole), func(name string) bool { return pool == settings.Numbers && isTaken(name) })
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
	if replaced != nil && c.Fill.Pool == pool {
		c.Log.Add(message.Warning{Kind: message.Chosen, Note: true, Symbols: message.About(replaced...),
			Text: message.Errorf("replaced in the filling, as players could match that with one of your symbols")})
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	return names, len(names) == count && slices.Equal(names, whole[:count])
}

// noteFilling says what filled the deck up, unless that goes without saying.
func (c *Chooser) noteFilling() {
	switch s := c.chosen.Supply; {
	case s.Icons > 0 && s.Numbers > 0:
		c.Log.Notef("fill", "the icons ran out, so the deck is filled up with numbers: it has %d built-in icons and %s", s.Icons, message.Count(s.Numbers, "number"))
	case s.Own > 0 && s.Icons+s.Numbers > 0:
		added := message.Count(s.Icons, "built-in icon")
		if s.Icons == 0 {
			added = message.Count(s.Numbers, "number")
		}
		c.Log.Notef("fill", "filled up your %s with %s; with %d of your own, the deck needs none", message.Count(s.Own, "symbol"), added, s.Own+s.Icons+s.Numbers)
	}
}
