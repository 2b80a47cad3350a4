package press

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

var simpleSum = regexp.MustCompile(`^(\d+)([-−+×x*·÷:/])(\d+)=?$`)

// numberMeant gives the whole number that players would match with a name such as "two", "II" or "1+1".
func numberMeant(name, lang string) (n int, ok bool) {
	// The normal form has plain digits for ② and ２, and the keycap is dropped from 2️⃣.
	name = strings.NewReplacer(" ", "", "\ufe0f", "", "\u20e3", "", "🔟", "10").Replace(norm.NFKC.String(strings.ToLower(name)))
	if n, err := strconv.Atoi(name); err == nil {
		return n, true
	}
	if parts := simpleSum.FindStringSubmatch(name); parts != nil {
		return result(parts[1], parts[2], parts[3])
	}
	name = strings.ReplaceAll(name, "-", "")
	n = cmp.Or(numberWords()[lang][name], numberWords()[""][name])
	return n, n != 0
}

func result(left, operator, right string) (n int, whole bool) {
	a, _ := strconv.ParseFloat(left, 64) // digits fail only by overflow, and give infinity
	b, _ := strconv.ParseFloat(right, 64)
	switch operator {
	case "+":
		a += b
	case "-", "−":
		a -= b
	case "÷", ":", "/":
		a /= b
	default:
		a *= b
	}
	return int(a), a == math.Trunc(a) && math.Abs(a) < math.MaxInt32
}

// numberWords holds 1 to 100 in the languages of the icons and in Roman numerals, without spaces or hyphens.
// Those under "" always count. Later languages count only when chosen, so that they change no deck that is printed already.
var numberWords = sync.OnceValue(func() map[string]map[string]int {
	byLanguage := make(map[string]map[string]int)
	for _, language := range []struct {
		only        string
		small, tens string // from 1, and from 20 to 100
		join        func(ten, unit string) string
	}{
		{
			"",
			"one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
			"twenty thirty forty fifty sixty seventy eighty ninety hundred",
			func(ten, unit string) string { return ten + unit },
		},
		{
			"",
			"eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn",
			"zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert",
			func(ten, unit string) string { return strings.Replace(unit, "eins", "ein", 1) + "und" + ten },
		},
		{
			"",
			"un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dixsept dixhuit dixneuf",
			"vingt trente quarante cinquante soixante soixantedix quatrevingts quatrevingtdix cent",
			joinFrench,
		},
		{
			"",
			"uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve " +
				"veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve",
			"veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien",
			func(ten, unit string) string { return ten + "y" + unit },
		},
		{
			"",
			"egy kettő három négy öt hat hét nyolc kilenc tíz tizenegy tizenkettő tizenhárom tizennégy tizenöt tizenhat tizenhét tizennyolc tizenkilenc",
			"húsz harminc negyven ötven hatvan hetven nyolcvan kilencven száz",
			func(ten, unit string) string { return strings.Replace(ten, "húsz", "huszon", 1) + unit },
		},
		{
			"it",
			"uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove",
			"venti trenta quaranta cinquanta sessanta settanta ottanta novanta cento",
			joinItalian,
		},
		{
			"nl",
			"een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien",
			"twintig dertig veertig vijftig zestig zeventig tachtig negentig honderd",
			joinDutch,
		},
		{
			"pl",
			"jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć " +
				"jedenaście dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście",
			"dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt sto",
			func(ten, unit string) string { return ten + unit },
		},
		{
			"pt",
			"um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove",
			"vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem",
			func(ten, unit string) string { return ten + "e" + unit },
		},
		{
			"",
			"i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix",
			"xx xxx xl l lx lxx lxxx xc c",
			func(ten, unit string) string { return ten + unit },
		},
	} {
		if byLanguage[language.only] == nil {
			byLanguage[language.only] = make(map[string]int)
		}
		words, small := byLanguage[language.only], strings.Fields(language.small)
		for i, word := range small {
			words[word] = i + 1
		}
		for i, ten := range strings.Fields(language.tens) {
			words[ten] = 20 + 10*i
			for j := 0; j < 9 && words[ten] < 100; j++ {
				words[language.join(ten, small[j])] = words[ten] + j + 1
			}
		}
	}
	return byLanguage
})

var frenchTeens = strings.NewReplacer("soixantedixetun", "soixanteetonze", "dixetun", "onze", "dixdeux", "douze",
	"dixtrois", "treize", "dixquatre", "quatorze", "dixcinq", "quinze", "dixsix", "seize")

func joinFrench(ten, unit string) string {
	if unit == "un" && ten != "quatrevingts" {
		unit = "etun"
	}
	return frenchTeens.Replace(strings.TrimSuffix(ten, "s") + unit)
}

func joinItalian(ten, unit string) string {
	if unit == "uno" || unit == "otto" {
		ten = ten[:len(ten)-1]
	}
	return ten + strings.Replace(unit, "tre", "tré", 1)
}

func joinDutch(ten, unit string) string {
	if strings.HasSuffix(unit, "e") {
		return unit + "ën" + ten
	}
	return unit + "en" + ten
}
