package meaning

import (
	"strings"
	"sync"
)

// inks has the colours that the catalogues name.
var inks = map[string]uint32{
	"red": 0xe5332a, "blue": 0x2476e3, "green": 0x1c8d3f, "yellow": 0xffd900, "orange": 0xea6f00,
	"purple": 0x9a55e0, "pink": 0xf0559b, "magenta": 0xdf1f9b, "brown": 0x8b5a2b, "black": 0x000000,
	"white": 0xffffff, "grey": 0x808080, "turquoise": 0x00a0a8, "azure": 0x3d9be9, "navy": 0x1b2f7a,
	"maroon": 0x7b1e32, "beige": 0xe3cfa5, "gold": 0xc79a00, "silver": 0xb8bcc2,
}

var inksByWord = sync.OnceValue(func() map[string]uint32 {
	byWord := make(map[string]uint32)
	for _, vocabulary := range vocabularies() {
		for colour, names := range vocabulary.Colours {
			for name := range strings.FieldsSeq(names) {
				stem := words(name)[0]
				byWord[stem] = inks[colour]
				if strings.HasSuffix(name, "~") {
					for ending := range strings.FieldsSeq("a e i o u y s as es os em en er ie") {
						byWord[stem+ending] = inks[colour]
					}
				}
			}
		}
	}
	return byWord
})

// Colour is the colour that a text names in any language, as 0xRRGGBB. It is black if the text names several.
func Colour(text string) (rgb uint32, named bool) {
	parts := words(text)
	for _, word := range parts {
		// A name may end a compound, such as "dunkelrot", and the longest wins.
		const leastPrefix = 4
		found, ok := inksByWord()[word]
		for i := leastPrefix; !ok && i < len(word)-2; i++ {
			found, ok = inksByWord()[word[i:]]
		}
		switch {
		case !ok, word == "or" && len(parts) > 1: // French gold, or "yes or no"
		case named && found != rgb:
			return inks["black"], true
		default:
			rgb, named = found, true
		}
	}
	return rgb, named
}
