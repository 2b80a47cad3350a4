package art

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// colourNames has the names of colours in English, German, French, Spanish, Hungarian, Italian,
// Portuguese, Dutch and Polish, in small letters without accents. A ~ stands for any of the endings.
var colourNames = [...]struct {
	ink   uint32
	names string
}{
	{0xe5332a, "red scarlet crimson rot~ rouge~ roj~ piros voros ross~ vermelh~ encarnad~ rood rode czerwon~"},
	{0x2476e3, "blue blau~ bleu~ azul~ kek blu blauw~ niebiesk~"},
	{0x1c8d3f, "green grun~ gruen~ vert~ verd~ zold groen~ zielon~"},
	{0xffd900, "yellow gelb~ jaune~ amarill~ sarga giall~ amarel~ geel gele zolt~"},
	{0xea6f00, "orange~ orangefarben~ naranja~ anaranjad~ narancs narancssarga narancsszin~ arancion~ arancio laranja~ oranje pomaranczow~"},
	{0x9a55e0, "purple mauve lilac violet~ violett~ lila~ lilas purpur~ pourpre~ morad~ bibor ibolya viola lilla porpora rox~ paars~ fioletow~ purpurow~ liliow~"},
	{0xf0559b, "pink~ rosa~ rosarot~ rose~ rosad~ rozsaszin~ roze rozow~"},
	{0xdf1f9b, "magenta fuchsia fucsia"},
	{0x8b5a2b, "brown braun~ brun~ marron~ marrom marrons cafe castan~ barna castanh~ bruin~ brazow~"},
	{0x000000, "black schwarz~ noir~ negr~ fekete nero nera neri nere pret~ zwart~ czarn~"},
	{0xffffff, "white weiss~ blanc~ blanch~ feher bianc~ bianch~ branc~ wit witte bial~"},
	{0x808080, "grey gray grau~ gris~ szurke grigi~ cinza~ cinzent~ grijs grijze szar~"},
	{0x00a0a8, "turquoise~ teal cyan turkis~ tuerkis~ turquesa~ cian turkiz turches~ ciano turkoois turkusow~"},
	{0x3d9be9, "azure azur celest~ azzurr~ blekitn~"},
	{0x1b2f7a, "navy indigo anil indaco granatow~"},
	{0x7b1e32, "maroon burgundy bordeaux granate burdeos bordo bordow~"},
	{0xe3cfa5, "beige~ beis bezs bege bezow~"},
	{0xc79a00, "gold~ golden~ or dore~ oro dorad~ arany aranyszin~ dorat~ ouro dourad~ goud~ gouden zlot~"},
	{0xb8bcc2, "silver silber silbern~ argent~ plata platead~ ezust ezustszin~ prata pratead~ zilver zilveren srebrn~"},
}

// colourPattern has a group for each colour. A name may end a compound, such as "dunkelrot", and the longest wins.
var colourPattern = sync.OnceValue(func() *regexp.Regexp {
	const endings = "(?:[aeiouy]|[aeo]?s|e[mnr]|ie)?"
	groups := make([]string, len(colourNames))
	for i, c := range colourNames {
		groups[i] = "(" + strings.NewReplacer(" ", "|", "~", endings).Replace(c.names) + ")"
	}
	return regexp.MustCompile(`^(?:.{4,}?)??(?:` + strings.Join(groups, "|") + ")$")
})

// namedInk is the colour that a word or phrase names, or black if it names several.
func namedInk(phrase string) (ink draw.Colour, named bool) {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\u00ad' {
			return -1
		}
		return r
	}, strings.NewReplacer("ß", "ss", "ł", "l").Replace(norm.NFKD.String(strings.ToLower(phrase))))
	for part := range strings.FieldsFuncSeq(plain, func(r rune) bool { return !unicode.IsLetter(r) }) {
		groups := colourPattern().FindStringSubmatch(part)
		for i := 1; i < len(groups); i++ {
			// "or" is gold only on its own, not in "doctor" or "yes or no".
			if groups[i] == "" || groups[i] == "or" && plain != "or" {
				continue
			}
			if found := draw.RGB(colourNames[i-1].ink); !named {
				ink, named = found, true
			} else if found != ink {
				return draw.Black, true
			}
		}
	}
	return ink, named
}
