package textfile

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/internal/sift"
)

// A Role is what a column of a list or a table is for.
type Role string

// The roles of columns.
const (
	Face    Role = "face"    // a word, an icon, or a picture's file name
	Picture Role = "picture" // a face, where a file's name needs no extension
	Name    Role = "name"    // of the row; it is not on the cards
	Caption Role = "caption" // the text under the row's pictures
	Colour  Role = "colour"  // the ink of the row's words
	Crop    Role = "crop"    // how the row's pictures are cut
	Skip    Role = "skip"    // remarks, or the rows' numbers
)

// roleOf returns what a column with a heading usually is, or "" for a heading that is not known.
func roleOf(heading string) Role {
	switch key := keyOf(heading); {
	case key == "color":
		return Colour
	case slices.Contains([]Role{Name, Caption, Colour, Crop}, Role(key)):
		return Role(key)
	case slices.Contains(labelHeadings, key), slices.Contains(remarkHeadings, key):
		return Skip
	case madeOf(strings.TrimSuffix(key, "name"), pictureHeadings):
		return Picture
	case madeOf(heading, plainHeadings, pictureHeadings, everydayHeadings):
		return Face
	}
	return ""
}

// roleOfColumn believes a heading if the column bears it out. Above a list of
// pairs, "Colour" and "Type" are faces like any other.
func (g *Grid) roleOfColumn(i int) Role {
	headings, cells := g.Header.Cells, Row{Cells: g.Column(i)}.Filled()
	role, fits := roleOf(headings[i]), len(headings) > 1
	switch {
	case headings[i] == "" && i == 0 && Counts(cells):
		return Skip
	case slices.Contains(labelHeadings, keyOf(headings[i])):
		fits = fits && i == 0 && sift.All(cells, bareNumbers.pattern.MatchString)
	case role == Skip:
		fits = i > 0 && len(headings) > 2
	case role == Colour:
		inks := wordHeading.MatchString(headings[0]) || strings.Contains(strings.Join(cells, ""), "#")
		fits = i > 0 && (len(headings) > 2 || inks)
	case role == Name, role == Crop, role == Caption:
		fits = (fits || role == Name) && !slices.Contains(slices.Collect(maps.Values(g.Roles)), role)
	default:
		return role
	}
	if !fits {
		return ""
	}
	return role
}

// headsNames reports whether the heading of a deck table's column is like "Card", "No." or "card name".
func headsNames(heading string) bool {
	key := cardWord.ReplaceAllString(keyOf(heading), "")
	return slices.Contains([]string{"", "number", "name"}, key) || slices.Contains(labelHeadings, key)
}

// headsRemarks reports whether the heading of a deck table's column is like "Notes" or "Total".
func headsRemarks(heading string) bool {
	return slices.Contains(remarkHeadings, keyOf(heading)) || slices.Contains(totalHeadings, keyOf(heading))
}

func keyOf(heading string) string { return strings.ToLower(strings.TrimRight(heading, ".:")) }

var (
	faceHeading  = regexp.MustCompile(`(?i)^face`)
	numberedFace = regexp.MustCompile(`(?i)^face[ _]*\d+$`)
	wordHeading  = regexp.MustCompile(`(?i)^(face|word|text)`)
	cardWord     = regexp.MustCompile(`^(cards?|karte|carte|carta|kaart)[ _]?`)
	titleWord    = regexp.MustCompile(`(?i)^\W*(cards?|decks?|symbols?|dobble|spot|m[oø]bee|game|table|list|plane|order|matrix|title|generated|total|the|of|for|with|my|our)\W*$|:$`)

	totalHeadings   = strings.Fields("note total totals sum count")
	remarkHeadings  = append(strings.Fields("notes remark remarks comment comments category topic type level"), "part of speech")
	labelHeadings   = strings.Fields("# № no nr n° nº num id row index item pos ssz sorszám lp")
	pictureHeadings = strings.Fields("picture pictures image images photo photos file filename path img pic bild foto datei dateiname fichier imagen archivo kép fájl")
)

// plainHeadings are seldom anything but headings.
var plainHeadings = strings.Fields(`word words text icon symbol symbols emoji
	question questions answer answers sum result term definition translation meaning column vocabulary vocab phrase
	singular plural opposite synonym antonym infinitive participle noun verb adjective masculine feminine
	fraction decimal percent percentage numeral equation expression formula solution abbreviation capital
	uppercase lowercase pinyin kanji hiragana katakana romaji pronunciation
	wort wörter begriff frage antwort aufgabe ergebnis lösung übersetzung bedeutung einzahl mehrzahl gegenteil hauptstadt vokabel
	mot mots réponse traduction définition singulier pluriel contraire capitale
	palabra palabras pregunta respuesta traducción definición significado
	szó kérdés válasz fordítás jelentés feladat eredmény főváros
	parola woord słowo palavra слово перевод

	english german french spanish hungarian italian portuguese dutch polish czech slovak slovenian croatian serbian romanian
	bulgarian russian ukrainian greek latin turkish swedish norwegian danish finnish icelandic estonian latvian lithuanian
	irish welsh gaelic catalan basque arabic hebrew persian farsi hindi urdu bengali punjabi tamil chinese mandarin cantonese
	japanese korean vietnamese thai indonesian malay tagalog swahili afrikaans maori esperanto
	deutsch englisch französisch spanisch ungarisch italienisch latein russisch polnisch türkisch niederländisch ukrainisch arabisch
	français anglais allemand espagnol hongrois italien español inglés alemán francés húngaro italiano
	magyar angol német francia spanyol olasz inglese tedesco francese spagnolo português inglês nederlands engels duits frans
	polski angielski niemiecki čeština česky anglicky slovenčina hrvatski română svenska engelska norsk dansk engelsk suomi englanti
	türkçe cymraeg gaeilge català русский английский українська ελληνικά العربية עברית हिन्दी 中文 英文 日本語 英語 한국어`)

// everydayHeadings are just as often words to learn, as in "face,Gesicht".
var everydayHeadings = strings.Fields(`face front back side left right country city state flag animal sound colour color number letter
	element present past simple tense time date year event unit value land zahl pays país ország
	en de fr es hu it nl pl pt ru`)

// madeOf reports whether a cell has only words from the lists, as "Word (English)" has.
func madeOf(cell string, lists ...[]string) bool {
	words := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	return isWord(cell) && len(words) > 0 && sift.All(words, func(word string) bool {
		return slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) })
	})
}

func isPlainHeading(cell string) bool { return madeOf(cell, plainHeadings, pictureHeadings) }

func isKnown(cell string) bool { return roleOf(cell) != "" }

// isHeading leaves out the words that are headings only beside others. Without its dot, "no" is a word.
func isHeading(cell string) bool {
	return madeOf(cell, plainHeadings, pictureHeadings, everydayHeadings) || slices.Contains(labelHeadings, keyOf(cell)) && !strings.EqualFold(cell, "no")
}
