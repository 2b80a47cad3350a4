package source_test

import (
	"cmp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
	"github.com/deckpress/deckpress/render/spec"
)

// describe writes symbols as "name:face+face|…", with pictures in <> and icons in [].
func describe(symbols []spec.Symbol) string {
	var all []string
	for _, symbol := range symbols {
		var faces []string
		for _, face := range symbol.Faces {
			text := face.Word
			if face.File != "" {
				text = "<" + strings.TrimSpace(face.File+" "+face.Caption) + ">"
			} else if face.Icon != "" {
				text = "[" + face.Icon + "]"
			}
			if colour, _ := face.Colour.MarshalText(); face.Colour != (spec.Colour{}) {
				text += string(colour)
			}
			if frame, _ := face.Frame.MarshalText(); face.Frame != (spec.Frame{}) {
				text += "@" + string(frame)
			}
			faces = append(faces, text)
		}
		all = append(all, strings.TrimPrefix(symbol.Name+":", ":")+strings.Join(faces, "+"))
	}
	return strings.Join(all, "|")
}

// list reads a list, and gives all that is said of it, with flags for options.
func (f files) list(t testing.TB, name string, opts render.ListOptions) (symbols []spec.Symbol, said string) {
	t.Helper()
	symbols, warnings, err := render.List(t.Context(), f.fs(), name, opts)
	check(t, err)
	for _, w := range warnings {
		said += map[bool]string{true: "note: ", false: "warning: "}[w.Note] + w.Word(func(option string) string { return "--" + option }) + "\n"
	}
	return symbols, said
}

func columns(names string) (opts render.ListOptions) {
	for name := range strings.SplitSeq(names, ",") {
		opts.Columns = append(opts.Columns, textfile.Role(name))
	}
	return opts
}

func TestListsAsTheyAreSaved(t *testing.T) {
	must := func(text string, err error) string {
		check(t, err)
		return text
	}
	for _, list := range []struct{ name, text, want string }{
		{"a.txt", "Käse\nice cream\n€5\n", "Käse|ice cream|€5"},
		{"a.csv", "name,face 1,face 2\ncheese,Käse,fromage\nsum,7×8,56\n", "cheese:Käse+fromage|sum:7×8+56"},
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
			symbols, said := files{list.name: text}.list(t, list.name, render.ListOptions{})
			if got := describe(symbols); got != list.want {
				t.Errorf("%s, %s: got %s, want %s", list.name, form, got, list.want)
			}
			if guessed := form == "Windows-1252"; strings.Contains(said, "warning: ") != guessed || strings.Contains(said, "read as Windows-1252") != guessed {
				t.Errorf("%s, %s: %s", list.name, form, said)
			}
		}
	}
}

// A listCase is a file, its symbols, and phrases of what is said about it, with | between them.
type listCase struct {
	name, text, want, says string
	opts                   render.ListOptions
}

func (c listCase) run(t *testing.T, beside files) {
	t.Run(c.text, func(t *testing.T) {
		name := cmp.Or(c.name, "a.csv")
		beside[name] = c.text
		symbols, said := beside.list(t, name, c.opts)
		if got := describe(symbols); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
		for phrase := range strings.SplitSeq(c.says, "|") {
			if !strings.Contains(said, phrase) || c.says == "" && said != "" {
				t.Errorf("want %q in %q", phrase, said)
			}
		}
		// The reading, given back as options, is the same reading.
		reading, err := render.ReadList(beside.fs(), name, c.opts)
		check(t, err)
		opts := render.ListOptions{Columns: reading.Columns, Each: reading.Each, Header: render.NoHeader, Numbered: c.opts.Numbered}
		if reading.Header {
			opts.Header = render.WithHeader
		}
		if again, _ := beside.list(t, name, opts); describe(again) != c.want {
			t.Errorf("%+v gives %s", reading, describe(again))
		}
	})
}

func TestHowListsAreRead(t *testing.T) {
	const pairs, paired = "\na,b\nc,d", "a+b|c+d"
	const plain = "note: " // nothing is in doubt
	each, headed, bare := render.ListOptions{Each: true}, render.ListOptions{Header: render.WithHeader}, render.ListOptions{Header: render.NoHeader}
	numbered := render.ListOptions{Numbered: true}
	cases := []listCase{
		// Cells
		{text: "dog,Hund,dog.png\n7×8,56", want: "dog+Hund+<dog.png>|7×8+56", says: "note: |2 rows as 2 symbols, 1 with 3 faces"},
		{text: "icons:cat,word:dog.png,12:30", want: "[cat]+dog.png+12:30", says: plain},
		{text: "SUB\\Café.PNG,a", want: "<sub/café.png>+a", says: plain},
		{text: "all.zip/fox.png,a", want: "<all.zip/fox.png>+a", says: plain},
		{text: "\"dog.png#xywh=1,2,3,4\",a", want: "<dog.png>@1,2,3,4+a", says: plain},
		{text: "dog.png#xywh=1,2,3,4,a\ndog.png#xywh=percent:5,6,7,8,b", want: "<dog.png>@1,2,3,4+a|<dog.png>@percent:5,6,7,8+b", says: plain},
		{name: "a.txt", text: "dog.png#xywh=1,2,3,4\ndog.png#xywh=5,6,7,8", want: "<dog.png>@1,2,3,4|<dog.png>@5,6,7,8"},
		{text: "'=1+1,2\na", want: "=1+1+2|a", says: plain},
		{text: "12\",1 foot\n\"a\nb\",c", want: "12\"+1 foot|a b+c", says: plain},

		// Lines or cells
		{text: "a\nb,c\nd\ne,f", want: "a|b+c|d|e+f", says: plain},
		{name: "a.txt", text: "oh, no\nname", want: "oh, no|name"},
		{name: "a.txt", text: "a, b, c", want: "a, b, c", says: "each line is one symbol|--columns each"},
		{name: "a.txt", text: "a, b,\nc, d", want: "a|b|c|d", says: "4 symbols", opts: each},
		{name: "a.txt", text: "a b\nc d e", want: "a|b|c|d|e", says: "5 symbols", opts: each},
		{name: "a.txt", text: "a\tb\tc\nd\te\tf", want: "a+b+c|d+e+f", says: "2 symbols with 3 faces|--columns each"},
		{name: "a.txt", text: "a\tb\nc\nd\ne", want: "a+b|c|d|e", says: "1 with 2 faces and 3 with fewer"},
		{name: "a.txt", text: "dog - Hund\noh, no - oh nein", want: "dog - Hund|oh, no - oh nein", says: "--columns face,face"},
		{name: "a.txt", text: "dog - Hund\noh, no - oh nein", want: "dog+Hund|oh, no+oh nein", says: plain, opts: columns("face,face")},
		{name: "a.txt", text: "1/2 = 50%\n7 - 3 = 4", want: "1/2+50%|7 - 3+4", says: plain, opts: columns("face,face")},
		{text: "Hi\nYes, please\nBye", want: "Hi|Yes, please|Bye", says: "warning: |--columns face,face"},
		{text: "Hi\nYes, please\nNo, thanks", want: "Hi|Yes+please|No+thanks", says: "if \"Yes, please\" is one face, use --columns face"},
		{text: "Hi\nYes, please\nNo, thanks", want: "Hi|Yes, please|No, thanks", opts: columns("face")},
		{text: "cat,,name,dog", want: "cat|name|dog", says: "1 row as 3 symbols"},
		{text: "face 1\ncat,Katze", want: "cat+Katze", says: plain},
		{text: "1/2;0,5\n1/4;0,25", want: "1/2+0,5|1/4+0,25", says: plain},
		{text: "0,5\n2\n1,75", want: "0,5|2|1,75", says: "\"0,5\" is one symbol"},
		{text: "1,50 €\n1,20 €", want: "1,50 €|1,20 €", says: "is one symbol"},
		{text: "2,4\n3,9", want: "2+4|3+9", says: "if \"2,4\" is one face"},
		{name: "a.txt", text: "2,4\n3,9", want: "2,4|3,9"},
		{name: "a.txt", text: "ice cream   Eis\ndog         Hund", want: "ice cream+Eis|dog+Hund", says: plain, opts: columns("face,face")},
		{name: "a.txt", text: "ice cream   Eis\ndog         Hund", want: "ice cream Eis|dog Hund", says: "--columns face,face"},
		{name: "a.tsv", text: "a;b\nc;d", want: "a;b|c;d", says: "--columns face,face"},

		// Headers and titles
		{text: "Aufgabe,Ergebnis\n1+1,2\n1+2,3\n2+2,4", want: "1+1+2|1+2+3|2+2+4", says: "took line 1"},
		{text: "Tier,Abbildung\na,dog.png\nb,icons:cat\nc,icons:key", want: "a+<dog.png>|b+[cat]|c+[key]", says: "took line 1"},
		{text: "name,Name\na,b", want: "name+Name|a+b", says: plain},
		{text: "name,nom\nage,âge", want: "age:âge", says: "warning: |--header no|--columns face,face"},
		{text: "name,nom\nage,âge", want: "name+nom|age+âge", says: plain, opts: bare},
		{text: "crop\ndog\ncat", want: "crop|dog|cat"},
		{text: "crop,Ernte\ndog,Hund", want: "crop+Ernte|dog+Hund", says: plain},
		{text: "Unit 3\nname,face\na,b", want: "a:b", says: "skipped line 1 (Unit 3)"},
		{text: ",Words\n,English,German\n,a,b", want: "a+b", says: "skipped line 1 (Words)"},
		{text: "Unit 3\na,b\nc,d", want: "Unit 3|a+b|c+d", says: "line 1 (Unit 3) is a symbol with one face"},
		{text: "English,German\na,b\nEnglish,German\nc,d", want: paired, says: "skipped line 3"},
		{text: "Maler,Gemälde" + pairs, want: "Maler+Gemälde|" + paired, says: "took line 1 (Maler, Gemälde) for a symbol|--header yes"},
		{text: "Kunst\nMaler,Gemälde" + pairs, want: paired, says: "line 2 (Maler, Gemälde) is the header|skipped line 1", opts: headed},
		{text: "painter,work\nKlee,x\nMiró,y", want: "painter+work|Klee+x|Miró+y", says: "for a symbol"},
		{name: "a.txt", text: "Animals\ncat\ndog", want: "Animals|cat|dog", says: "(Animals) for a symbol"},
		{name: "a.txt", text: "Animals\ncat\ndog", want: "cat|dog", says: "is the header", opts: headed},
		{name: "a.txt", text: "Class 3:\nAnn\nBen", want: "Class 3:|Ann|Ben", says: "for a symbol"},
		{text: "Country,word:Capital city" + pairs, want: "Country+Capital city|" + paired, says: plain},
		{text: "face,Gesicht" + pairs, want: "face+Gesicht|" + paired, says: plain},
		{text: "A,Apple\nB,Ball\nC,Cat", want: "A+Apple|B+Ball|C+Cat", says: plain},
		{name: "a.txt", text: "Ann\nBen\nCy", want: "Ann|Ben|Cy"},

		// Columns
		{text: "picture,Name\ndog.png,Rex\n,Tom", want: "Rex:<dog.png>|Tom", says: "\"Name\" names the symbols|only --captions prints it"},
		{text: "English,French,Type\na,b,noun\nc,d,noun", want: paired, says: "\"Type\" is not printed|--columns face,face,face"},
		{text: "Name,Symbol,Number\nTin,Sn,50", want: "Tin:Sn+50", says: "warning: |is not printed on the cards|--columns face,face,face"},
		{text: "Name,Symbol,Number\nTin,Sn,50", want: "Tin+Sn", says: "\"Number\" is not printed (column 3: \"50\"", opts: columns("face,face")},
		{text: ",a,b\n,c,d", want: "a:b|c:d", says: plain, opts: columns("name,face")},
		{name: "a.txt", text: "a\nb", want: "a|b", opts: columns("skip,face")},
		{text: "name,crop,face 1\nTin,,Sn", want: "Tin:Sn", says: plain},
		{text: "word,color\nsky,light blue\nsun,#fc0\nair,", want: "sky#add8e6|sun#ffcc00|air", says: "is the ink"},
		{text: "Fruit,Colour\nplum,purple", want: "plum+purple", says: "for a header"},
		{text: "English,German,Colour\nplum,Pflaume,lila", want: "plum+Pflaume+lila", says: "for a header"},
		{text: "plum,purple", want: "plum#800080", says: "is the ink", opts: columns("face,colour")},
		{text: "photo,caption\ndog.png,Rex\ncat,Tom", want: "<dog.png Rex>|cat+Tom", says: "under the pictures|no picture beside the list is so named: cat"},

		// Pictures without their extension
		{text: "file,name\nDog,Rex\nsub/café,Cup", want: "Rex:<dog.png>|Cup:<sub/café.png>", says: "for a header"},
		{text: "IMG_1,Oma\nIMG_2,Opa", want: "<IMG_1.JPG>+Oma|<IMG_2.jpeg>+Opa", says: "IMG_1.JPG"},
		{text: "dog,Hund\nbee,Biene", want: "dog+Hund|bee+Biene", says: "--columns picture,face"},
		{text: "dog,Hund\nbee,Biene", want: "<dog.png>+Hund|<bee.png>+Biene", says: plain, opts: columns("picture,face")},
		{text: "dog,dog.png\nbee,bee.png", want: "dog+<dog.png>|bee+<bee.png>", says: plain},

		// Numbering
		{name: "a.txt", text: "1.\ta\n2.\tb\n3.\tc", want: "a|b|c", says: "only numbers the rows|--columns face,face"},
		{name: "a.txt", text: "1.\ta\n2.\tb\n3.\tc", want: "1.+a|2.+b|3.+c", says: plain, opts: columns("face,face")},
		{name: "a.txt", text: "word:1.\ta\n2.\tb\n3.\tc", want: "1.+a|2.+b|3.+c", says: plain},
		{name: "a.txt", text: "a)\tx\nb)\ty\nc)\tz", want: "x|y|z", says: "only numbers the rows"},
		{name: "a.txt", text: "(а) x\n(б) y\n(в) z", want: "x|y|z", says: "numbers or bullets"},
		{name: "a.txt", text: "Pets\n1) a\n2) b\n3) c", want: "Pets|a|b|c", says: "numbers or bullets|(Pets) for a symbol"},
		{name: "a.txt", text: "11. a\n12. b\n14. c\n15.d", want: "a|b|c|d", says: "numbers or bullets"},
		{name: "a.txt", text: "1. a\n2. b\n1. c\n2. d\ne", want: "a|b|c|d|e", says: "numbers or bullets"},
		{name: "a.txt", text: "i. a\nii. b\niii. c\niv. d", want: "a|b|c|d", says: "numbers or bullets"},
		{text: "Word,Meaning\n1. a,x\n2. b,y\n3. c,z", want: "a+x|b+y|c+z", says: "numbers or bullets"},
		{name: "a.txt", text: "•\ta\n•\tb\n•\tc", want: "a|b|c", says: "is not printed"},
		{name: "a.txt", text: "- a\n- b\n- c", want: "a|b|c", says: "numbers or bullets"},
		{name: "a.txt", text: "- 1\n- 2\n- 3", want: "- 1|- 2|- 3"},
		{name: "a.txt", text: "1. Mai\n3. Oktober\n6. Januar", want: "1. Mai|3. Oktober|6. Januar", says: "--columns skip,face"},
		{name: "a.txt", text: "24. Dezember\n25. Dezember\n26. Dezember", want: "24. Dezember|25. Dezember|26. Dezember", says: "are printed"},
		{name: "a.txt", text: "1.\n2.\n3.", want: "1.|2.|3."},
		{name: "a.txt", text: "1.5\n2.5\n3.5", want: "1.5|2.5|3.5"},
		{name: "a.txt", text: "1:30\n2:30\n3:30", want: "1:30|2:30|3:30"},
		{name: "a.txt", text: "1 - 1\n2 - 1\n3 - 1", want: "1 - 1|2 - 1|3 - 1"},
		{text: "No.,Word\n1,a\n2,b\n5,c", want: "a|b|c", says: "for a header|only numbers the rows"},
		{text: "Unit 3\n,word\n0,a\n1,b", want: "a|b", says: "skipped line 1|only numbers the rows"},
		{name: "a.txt", text: "１．a\n２．b\n３．c", want: "a|b|c", says: "numbers or bullets"},
		{name: "a.txt", text: "J. Smith\nK. Jones\nA. Green", want: "J. Smith|K. Jones|A. Green"},
		{name: "a.txt", text: "A. x\nB. y\nC. z", want: "x|y|z", says: "numbers or bullets"},
		{name: "a.txt", text: "1. a\n2. b\nBonus:\n3. c", want: "a|b|Bonus:|c", says: "line 3 (Bonus:) is printed"},
		{text: "#,Word\n1,a\n2,b", want: "a|b", says: "only numbers the rows"},
		{text: ",word\n0,a\n1,b\n2,c", want: "a|b|c", says: "only numbers the rows"},
		{text: "Number,Word\n1,a\n2,b\n3,c", want: "1+a|2+b|3+c", says: "for a header"},
		{text: "1,a\n2,b\n3,c", want: "1+a|2+b|3+c", says: "the numbers in column 1 are printed|--columns skip,face"},
		{text: "a,1\nb,2\nc,3", want: "a+1|b+2|c+3", says: "--columns face,skip"},
		{text: "1,eins\n2,zwei\n3,drei", want: "1+eins|2+zwei|3+drei", says: plain, opts: numbered},
		{name: "a.txt", text: "id;name\n2;b\n1;a\n3;c", want: "b|a|c", says: "only numbers the rows", opts: numbered},
		{name: "a.txt", text: "1 = a\n2 = b\n3 = c", want: "a|b|c", says: "not printed", opts: numbered},
		{name: "a.txt", text: "1\n2\n3", want: "1|2|3", opts: numbered},
		{name: "a.txt", text: "1 + 2\n2 + 3\n3 + 4", want: "1 + 2|2 + 3|3 + 4", opts: numbered},
		{name: "a.txt", text: "1 cm\n2 cm\n3 cm", want: "1 cm|2 cm|3 cm", says: "are printed", opts: numbered},
		{name: "a.txt", text: "1 a\n5 b\n9 c d", want: "a|b|c d", says: "is not printed", opts: columns("skip,face")},
		{name: "a.txt", text: "1.\ta\tx\n2.\tb\ty\n4.\tc\tz", want: "a+x|b+y|c+z", says: "only numbers the rows"},

		// What a file declares
		{name: "a.txt", text: "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\nx1;name;\"<b>Name</b>&nbsp;\";t\nx2;a<br>b;\"<img src=\"\"dog.png\"\">[sound:a.mp3]\";t", want: "name+Name|a b+<dog.png>", says: "column 1|column 4|formatting"},
		{name: "a.txt", text: "#separator:pipe\n#html:false\n#columns:Front|Back|Notes\na<b|{{c1::c::hint}}|d", want: "a<b+c", says: "\"Notes\" is not printed"},
		{name: "a.txt", text: "#tags\n#deck\n#html", want: "#tags|#deck|#html"},
		{name: "a.md", text: "# Unit 3\n\n| Maler | Werk |\n|:--|--:|\n| **a** | b \\| c |\n| d | ![](dog.png) |\n\nHope this helps!", want: "a+b | c|d+<dog.png>", says: "took line 3|skipped line 1 (# Unit 3), line 8"},
		{text: "a | b\n--- | ---\nc | d", want: paired, says: plain, opts: bare},
		{name: "a.txt", text: "```\n...\n---\n.-\n```", want: "...|---|.-"},
	}
	for _, header := range strings.Split("Country,Capital|Polish,English|Deutsch,Englisch|Singular,Plural|Word,Opposite|"+
		"Fraction,Decimal|Klingon,English|klingon,english|Word (English),Meaning:|Country,Anthem", "|") {
		cases = append(cases, listCase{text: header + pairs, want: paired, says: "warning: |for a header|--header no"})
	}
	for _, c := range cases {
		c.run(t, files{"dog.png": "", "bee.png": "", "IMG_1.JPG": "", "IMG_2.jpeg": "", "sub/cafe\u0301.png": "", "all.zip": files{"fox.png": ""}.zip(t)})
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
		if _, said := (files{"a.csv": text}).list(t, "a.csv", render.ListOptions{}); !strings.Contains(said, "read as Windows-1252; if "+c.want+" is wrong, save it as UTF-8") {
			t.Error(said)
		}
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
			symbols, _, err := symboltest.Load(t.Context(), files{name: text, "a.png": picture, "z.zip": packed}.fs(), name, render.LoadOptions{})
			if err == nil && len(symbols) == 0 {
				t.Error("neither symbols nor an error")
			}
			for _, symbol := range symbols {
				if symbol.Name() == "" || len(symbol.Faces()) == 0 {
					t.Errorf("an empty symbol in %s", names(symbols))
				}
			}
		}
	})
}
