package source

import (
	"slices"
	"strings"
	"unicode"
)

// remarkHeadings stand above what is not meant for the cards.
var remarkHeadings = append(strings.Fields("notes remark remarks comment comments category topic type level"), "part of speech")

// numberHeadings stand above row numbers.
var numberHeadings = strings.Fields("# № no nr n° nº num id row index item pos ssz sorszám lp")

// plainHeadings are seldom anything but headings.
var plainHeadings = strings.Fields(`word words text picture pictures image images photo photos file filename icon symbol symbols emoji
	question questions answer answers sum result term definition translation meaning column vocabulary vocab phrase
	singular plural opposite synonym antonym infinitive participle noun verb adjective masculine feminine
	fraction decimal percent percentage numeral equation expression formula solution abbreviation capital
	uppercase lowercase pinyin kanji hiragana katakana romaji pronunciation
	wort wörter bild begriff frage antwort aufgabe ergebnis lösung übersetzung bedeutung einzahl mehrzahl gegenteil hauptstadt vokabel
	mot mots réponse traduction définition singulier pluriel contraire capitale
	palabra palabras imagen pregunta respuesta traducción definición significado
	szó kép kérdés válasz fordítás jelentés feladat eredmény főváros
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
	unknown := func(word string) bool {
		return !slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) })
	}
	return len(words) > 0 && !slices.ContainsFunc(words, unknown) && isWord(cell)
}

func isPlainHeading(cell string) bool { return madeOf(cell, plainHeadings) }

func isNumberHeading(cell string) bool {
	return slices.Contains(numberHeadings, strings.ToLower(strings.TrimSuffix(cell, ".")))
}

func isHeading(cell string) bool {
	// Without its dot, "no" is a word.
	return madeOf(cell, plainHeadings, everydayHeadings) || isNumberHeading(cell) && !strings.EqualFold(cell, "no")
}

func allHeadings(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return !isHeading(cell) && !strings.EqualFold(cell, "name") && !strings.EqualFold(cell, "crop")
	})
}
