package source_test

import (
	"cmp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/deckpress/deckpress/render"
)

// describe writes symbols as "name=face+face|…", with pictures in <> and icons in [].
func describe(symbols []render.Symbol) string {
	var all []string
	for _, symbol := range symbols {
		var faces []string
		for _, face := range symbol.Faces() {
			switch {
			case face.File != "":
				faces = append(faces, "<"+face.File+">")
			case face.Icon != "":
				faces = append(faces, "["+face.Icon+"]")
			default:
				faces = append(faces, face.Word)
			}
		}
		all = append(all, symbol.Name()+"="+strings.Join(faces, "+"))
	}
	return strings.Join(all, "|")
}

func TestListsAsTheyAreSaved(t *testing.T) {
	must := func(text string, err error) string {
		check(t, err)
		return text
	}
	for _, list := range []struct{ name, text, want string }{
		{"a.txt", "Käse\nice cream\n€5\n", "Käse=Käse|ice cream=ice cream|€5=€5"},
		{"a.csv", "name,face 1,face 2\ncheese,Käse,fromage\nsum,7×8,56\n", "cheese=Käse+fromage|sum=7×8+56"},
	} {
		crlf := strings.ReplaceAll(list.text, "\n", "\r\n")
		for form, text := range map[string]string{
			"plain": list.text, "BOM": "\ufeff" + list.text, "CRLF": crlf, "CR": strings.ReplaceAll(list.text, "\n", "\r"),
			"UTF-16":       must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)),
			"Windows-1252": must(charmap.Windows1252.NewEncoder().String(crlf)),
			"spaces":       strings.NewReplacer("\n", " \n\n\u00a0", ",", " , ").Replace(list.text),
			"semicolons":   strings.ReplaceAll(list.text, ",", ";"),
			"tabs":         strings.ReplaceAll(list.text, ",", "\t"),
			"accent apart": strings.ReplaceAll(list.text, "ä", "a\u0308"),
		} {
			symbols, warnings := files{list.name: text}.load(t, list.name)
			if got := describe(symbols); got != list.want {
				t.Errorf("%s, %s: got %s, want %s", list.name, form, got, list.want)
			}
			if form == "Windows-1252" {
				wantMessages(t, warnings, "read as Windows-1252")
			} else {
				wantMessages(t, warnings)
			}
		}
	}
}

func TestRows(t *testing.T) {
	for _, c := range []struct{ about, name, text, want, warning string }{
		{about: "words and pictures", text: "dog,Hund,dog.png\n7×8,56", want: "dog=dog+Hund+<in/dog.png>|7×8=7×8+56"},
		{about: "prefixes", text: "icons:cat,word:dog.png,12:30", want: "cat=[cat]+dog.png+12:30"},
		{about: "a path typed on Windows", text: `SUB\Café.PNG,a`, want: "café=<in/sub/cafe\u0301.png>+a"},
		{about: "a picture in a zip file", text: "all.zip/fox.png,a", want: "fox=<in/all.zip/fox.png>+a"},
		{about: "a name column anywhere", text: "picture,Name\ndog.png,Rex\n,Tom", want: "Rex=<in/dog.png>|Tom=Tom", warning: `"Name" is for the legend`},
		{about: "a guarded formula", text: "'=1+1,2\na", want: "=1+1==1+1+2|a=a"},
		{about: "decimal commas", text: "1/2;0,5\n1/4;0,25", want: "1/2=1/2+0,5|1/4=1/4+0,25"},
		{about: "usual headings", text: "English,German\na,b", want: "a=a+b", warning: "took line 1 (English, German) for a header"},
		{about: "words above sums", text: "Aufgabe,Ergebnis\n1+1,2\n1+2,3\n2+2,4", want: "1+1=1+1+2|1+2=1+2+3|2+2=2+2+4", warning: "took line 1"},
		{about: "a word above pictures", text: "Tier,Foto\na,dog.png\nb,icons:cat\nc,icons:key", want: "a=a+<in/dog.png>|b=b+[cat]|c=c+[key]", warning: "took line 1"},
		{about: "the word name", text: "name,Name\na,b", want: "name=name+Name|a=a+b"},
		{about: "a title above a header", text: "Unit 3\nname,face\na,b", want: "a=b", warning: `skipped line 1 ("Unit 3")`},
		{about: "a title without a header", text: "Unit 3\na,b\nc,d", want: "Unit 3=Unit 3|a=a+b|c=c+d", warning: `line 1 ("Unit 3") is a symbol with one face`},
		{about: "rows of any length", text: "a\nb,c\nd\ne,f", want: "a=a|b=b+c|d=d|e=e+f"},
		{about: "a comma in a phrase", name: "a.txt", text: "oh, no\nname", want: "oh, no=oh, no|name=name"},
		{about: "words on one line", name: "a.txt", text: "a, b, c", want: "a, b, c=a, b, c", warning: "each line is one symbol"},
		{about: "a spreadsheet's text", name: "a.txt", text: "a\tb\nc\t\nd\te", want: "a=a+b|c=c|d=d+e"},
	} {
		t.Run(c.about, func(t *testing.T) {
			name := "in/" + cmp.Or(c.name, "a.csv")
			symbols, warnings := files{
				name: c.text, "in/dog.png": photo(t, 1), "in/sub/cafe\u0301.png": photo(t, 2), "in/all.zip": files{"fox.png": photo(t, 3)}.zip(t),
			}.load(t, name)
			if got := describe(symbols); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if c.warning == "" {
				wantMessages(t, warnings)
			} else {
				wantMessages(t, warnings, c.warning)
			}
		})
	}
}

func TestCodePagesShowAWordAsItWasRead(t *testing.T) {
	for _, c := range []struct {
		page       *charmap.Charmap
		text, want string
	}{
		{charmap.Windows1251, "кот;cat\nдом;house", `"êîò"`},
		{charmap.Windows1250, "kávé;coffee\nkő;stone", `"kõ"`},
		{charmap.Macintosh, "a,b\ncafé,coffee", `"cafŽ"`},
	} {
		text, err := c.page.NewEncoder().String(c.text)
		check(t, err)
		_, warnings := files{"a.csv": text}.load(t, "a.csv")
		wantMessages(t, warnings, "read as Windows-1252; if "+c.want+" is wrong, save it as UTF-8")
	}
}

func TestGuessesAreNeverSilent(t *testing.T) {
	const pairs, paired = "\na,b\nc,d", "a=a+b|c=c+d"
	type list struct {
		name, text, want string
		warnings         []string
	}
	says := func(phrases ...string) []string { return phrases }
	lists := []list{
		{"a.csv", "Maler,Gemälde" + pairs, "Maler=Maler+Gemälde|" + paired, says("took line 1 (Maler, Gemälde) for a symbol")},
		{"a.csv", "painter,work\nKlee,x\nMiró,y", "painter=painter+work|Klee=Klee+x|Miró=Miró+y", says("for a symbol")},
		{"a.txt", "Animals\ncat\ndog", "Animals=Animals|cat=cat|dog=dog", says("(Animals) for a symbol")},
		{"a.txt", "Class 3:\nAnn\nBen", "Class 3:=Class 3:|Ann=Ann|Ben=Ben", says("for a symbol")},
		{"a.csv", "English,French,Type\na,b,noun\nc,d,noun", paired, says("for a header", `"Type" is not printed`)},
		{"a.csv", "Country,word:Capital city" + pairs, "Country=Country+Capital city|" + paired, nil},
		{"a.csv", "face,Gesicht" + pairs, "face=face+Gesicht|" + paired, nil},
		{"a.csv", "A,Apple\nB,Ball\nC,Cat", "A=A+Apple|B=B+Ball|C=C+Cat", nil},
		{"a.txt", "Ann\nBen\nCy", "Ann=Ann|Ben=Ben|Cy=Cy", nil},

		{"a.csv", "cat,,name,dog", "cat=cat|name=name|dog=dog", says("took its one row for 3 symbols")},
		{"a.txt", "cat\tdog", "cat=cat|dog=dog", says("took its one row for 2 symbols")},
		{"a.csv", "face 1\ncat,Katze", "cat=cat+Katze", nil},

		{"a.csv", "Name,Symbol\nTin,Sn\nIron,Fe", "Tin=Sn|Iron=Fe", says(`"Name" is for the legend and is not on the cards`)},
		{"a.csv", "word,Symbol\nTin,Sn\nIron,Fe", "Tin=Tin+Sn|Iron=Iron+Fe", says("for a header")},
		{"a.csv", "name,crop,face 1\nTin,,Sn", "Tin=Sn", nil},

		{"a.txt", "1.\ta\n2.\tb\n3.\tc", "a=a|b=b|c=c", says("write word:1. on line 1")},
		{"a.txt", "word:1.\ta\n2.\tb\n3.\tc", "1.=1.+a|2.=2.+b|3.=3.+c", nil},
		{"a.txt", "Pets\n1) a\n2) b\n3) c", "Pets=Pets|a=a|b=b|c=c", says("numbers or bullets", "(Pets) for a symbol")},
		{"a.txt", "•\ta\n•\tb\n•\tc", "a=a|b=b|c=c", says("numbers or bullets")},
		{"a.txt", "- 1\n- 2\n- 3", "- 1=- 1|- 2=- 2|- 3=- 3", nil},
		{"a.txt", "1. Mai\n3. Oktober\n6. Januar", "1. Mai=1. Mai|3. Oktober=3. Oktober|6. Januar=6. Januar", nil},
		{"a.csv", "No.,Word\n1,a\n2,b\n5,c", "a=a|b=b|c=c", says("for a header", "row numbers")},
		{"a.csv", "#,Word\n1,a\n2,b", "a=a|b=b", says("for a header", "row numbers")},
		{"a.csv", ",word\n0,a\n1,b\n2,c", "a=a|b=b|c=c", says("for a header", "row numbers")},
		{"a.csv", "Number,Word\n1,a\n2,b\n3,c", "1=1+a|2=2+b|3=3+c", says("for a header")},
		{"a.csv", "1,a\n2,b\n3,c", "1=1+a|2=2+b|3=3+c", says("column 1 (1, 2, 3) is printed")},
		{"a.csv", "a,1\nb,2\nc,3", "a=a+1|b=b+2|c=c+3", says("column 2 (1, 2, 3) is printed")},
		{"a.csv", "one,1\ntwo,2\nthree,3", "one=one+1|two=two+2|three=three+3", nil},
		{"a.csv", "1,eins\n2,zwei\n3,drei", "1=1+eins|2=2+zwei|3=3+drei", nil},

		{"a.csv", "0,5\n2\n1,75", "0,5=0,5|2=2|1,75=1,75", says("took 0,5 for one number")},
		{"a.csv", "1,50 €\n1,20 €", "1,50 €=1,50 €|1,20 €=1,20 €", says("for one number")},
		{"a.csv", "2,4\n3,9", "2=2+4|3=3+9", says("took 2,4 for two faces")},
		{"a.txt", "2,4\n3,9", "2,4=2,4|3,9=3,9", nil},
		{"a.csv", "12\",1 foot\n\"a\nb\",c", `12"=12"+1 foot|a b=a b+c`, nil},
	}
	for _, header := range strings.Split("Country,Capital|Polish,English|Deutsch,Englisch|Singular,Plural|Word,Opposite|"+
		"Fraction,Decimal|Klingon,English|klingon,english|Word (English),Meaning:|Country,Anthem", "|") {
		lists = append(lists, list{"a.csv", header + pairs, paired, says("for a header")})
	}
	for _, c := range lists {
		t.Run(c.text, func(t *testing.T) {
			symbols, warnings := files{c.name: c.text}.load(t, c.name)
			if got := describe(symbols); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			wantMessages(t, warnings, c.warnings...)
		})
	}
}

func TestFaultyRowsAreNamedTogether(t *testing.T) {
	table := files{"a.csv": "name,face,crop\na,dgo.png\nb,icons:kye\nc,猫\nd,e,oval\nf,icons:Katze"}
	wantMessages(t, strings.Split(table.refusal(t, "a.csv"), "\n"),
		"a.csv line 2: cannot find the picture dgo.png", `line 3: there is no icon "kye" (did you mean key?)`,
		`line 5: there is no crop "oval"`, `line 6: there is no icon "Katze" in this language; write "cat"`, `line 4: cannot print "猫"`)
}

func FuzzList(f *testing.F) {
	for _, text := range []string{"name,face,crop\na,a.png,circle", "title\na;b\n\"c\";icons:cat", "\xff\xfea\x00\t\x00b\x00", `z.zip\a.png,word:x`, "#,word\n1,a\n2,b\n3,c", "1.\ta\n2.\tb\n3.\tc", "0,5\n1,5"} {
		f.Add(text)
	}
	picture := photo(f, 1)
	packed := files{"a.png": picture}.zip(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.csv", "a.txt"} {
			symbols, _, err := render.Load(t.Context(), files{name: text, "a.png": picture, "z.zip": packed}.fs(), name, render.LoadOptions{})
			if err == nil && len(symbols) == 0 {
				t.Error("neither symbols nor an error")
			}
			for _, symbol := range symbols {
				if symbol.Name() == "" || len(symbol.Faces()) == 0 {
					t.Errorf("an empty symbol in %s", describe(symbols))
				}
			}
		}
	})
}
