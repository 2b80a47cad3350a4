package textfile

import (
	"slices"
	"strings"
	"unicode"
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
	Label   Role = "label"   // the row's number; it is not printed
	Skip    Role = "skip"    // remarks
)

// RoleOf returns what a column with a heading usually is, or "" for a heading that is not known.
func RoleOf(heading string) Role {
	key := strings.ToLower(strings.TrimRight(heading, ".:"))
	switch {
	case key == "color":
		return Colour
	case slices.Contains([]Role{Name, Caption, Colour, Crop}, Role(key)):
		return Role(key)
	case slices.Contains(labelHeadings, key):
		return Label
	case slices.Contains(remarkHeadings, key):
		return Skip
	case madeOf(heading, pictureHeadings), madeOf(heading, pictureHeadings, []string{"name", "path"}) && !madeOf(heading, []string{"name", "path"}):
		return Picture
	case madeOf(heading, plainHeadings, pictureHeadings, everydayHeadings):
		return Face
	}
	return ""
}

var (
	remarkHeadings  = append(strings.Fields("notes remark remarks comment comments category topic type level"), "part of speech")
	labelHeadings   = strings.Fields("# № no nr n° nº num id row index item pos ssz sorszám lp")
	pictureHeadings = strings.Fields("picture pictures image images photo photos file filename img pic bild foto datei dateiname fichier imagen archivo kép fájl")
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
	return shapeOf(cell).isWord() && all(words, func(word string) bool {
		return slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) })
	})
}

func isPlainHeading(cell string) bool { return madeOf(cell, plainHeadings, pictureHeadings) }

// isHeading leaves out the words that are headings only beside others. Without its dot, "no" is a word.
func isHeading(cell string) bool {
	return !slices.Contains([]Role{"", Name, Caption, Crop, Skip}, RoleOf(cell)) && !strings.EqualFold(cell, "no")
}
