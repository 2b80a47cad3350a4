package main_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

const fanoTable = "ann bob cy\nann di ed\nann flo gus\nbob di flo\nbob ed gus\ncy di gus\ncy ed flo\n"

// projects are made as the page makes them.
var projects = map[string]func(s *studio) project{
	"the ready-made deck": func(*studio) project { return project{Values: values{"effort": {"draft"}}} },
	"drawn cards with extras": func(*studio) project {
		return project{Values: values{"design": {"petersen"}, "extras": {"rules", "box"}, "back": {"#204080"}, "paper": {"letter"}}}
	},
	"a lesson in sets": func(*studio) project {
		return project{Values: values{"symbols": {"clocks:60"}, "copies": {"2"}, "lang": {"fr"}, "effort": {"draft"}}}
	},
	"picked icons": func(*studio) project {
		return project{
			Values:  values{"design": {"mobee"}, "lang": {"de"}, "fill": {"numbers"}, "extras": {"legend"}, "title": {"=sh"}},
			Symbols: []entry{{Faces: []face{{Icon: "ice-cream"}}}, {Faces: []face{{Icon: "cat"}}}},
		}
	},
	"photos with awkward names": func(s *studio) project {
		added := s.sound(s.add(s.upload(photos("a/dog.jpg", "b/dog.jpg", "b/DOG.jpg", "-x, \"y\".jpg", "=Zoë's 1.5.jpg", "icons:cat.jpg", "y/our_cat.jpg", "z/our_cat.jpg")))).Added
		added[0].Name, added[1].Faces[0].Crop, added[2].Name, added[3].Name = "=1+1", "circle", "<b>Gran</b>", ""
		added[3].Faces[0].Crop, added[4].Faces[0].Frame, added[4].Faces[0].Turn, added[4].Faces[0].Caption = "auto", "percent:10,20,50,60", 90, "Zoë"
		settings := values{
			"title": {`-It's "$HOME"; & more`}, "photo": {"whole"}, "captions": {"true"}, "shape": {"hex"}, "seed": {"7"},
			"extras": {"legend"}, "back-offset": {"-1,0.5"},
		}
		settings["back"] = s.uploadOne("pattern", photo(9))
		return project{Values: settings, Symbols: added}
	},
	"words in a font of one's own": func(s *studio) project {
		added := s.sound(s.add(s.uploadOne("words.txt", []byte("dog\tHund\n3 × 4\t12\n-5\tminus five\nname\tcrop, \"so\"\n"))...)).Added
		added[0].Faces[1].Colour = "#204080"
		return project{Values: values{"font": s.uploadOne("mono.ttf", gomono.TTF), "rotate": {"0"}}, Symbols: added}
	},
	"plain photos in a zip": func(s *studio) project {
		return project{Symbols: s.sound(s.add(s.upload(files{"trip.zip": photos("ann.jpg", "day 2/bob.jpg").zipped()}))).Added}
	},
	"symbols put aside for drawn cards": func(*studio) project {
		return project{Values: values{"design": {"petersen"}, "faces": {"drawn"}}, Symbols: []entry{{Faces: []face{{Icon: "cat"}}}}}
	},
	"a table with a back named like a symbol": func(s *studio) project {
		return project{Values: values{"design": s.uploadOne("cards.txt", []byte(fanoTable)), "back": s.uploadOne("bob.jpg", photo(9))}}
	},
}

func TestStudioGivesOneDeckByEveryRoad(t *testing.T) {
	for name, build := range projects {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startStudio(t)
			p := build(s)
			shown := s.preview(p)
			pdf, saved := s.download(p, "pdf"), s.download(p, "saved")

			folder := files{"saved.zip": saved}.inFolder(t)
			if !bytes.Equal(pdf, madeIn(t, folder, "deckpress", "make", "saved.zip", "-o", "made.pdf", "-o", "made.svg")) {
				t.Error("make turns the saved zip into another PDF than the download")
			}
			pages, made := unzip(s.download(p, "svg")), must(filepath.Glob(filepath.Join(folder, "made*.svg")))
			if len(pages) != len(shown.Pages) || len(made) != len(shown.Pages) {
				t.Fatalf("the preview has %d pages, the download %d, and make wrote %d", len(shown.Pages), len(pages), len(made))
			}
			for i, name := range slices.Sorted(maps.Keys(pages)) {
				sheet := s.get("api/preview/%s/page/%d", shown.ID, i)
				if !bytes.Equal(sheet, pages[name]) || !bytes.Equal(sheet, must(os.ReadFile(made[i]))) {
					t.Errorf("%s differs between the preview, the download and make", name)
				}
			}

			other := startStudio(t)
			if opened := other.sound(other.open("saved.zip", files{"saved.zip": saved})).Opened; !bytes.Equal(pdf, other.download(opened, "pdf")) {
				t.Errorf("another studio opens the saved zip as another deck: %+v", opened)
			}

			if !bytes.Equal(pdf, madeIn(t, unzip(saved).inFolder(t), findProgram(t, "sh"), "-c", shown.Command+" -o made.pdf")) {
				t.Errorf("the command gives another PDF than the download: %s", shown.Command)
			}
		})
	}
}

// The studio keeps the cards when a change seems not to concern them. A fresh start must agree.
func TestStudioKeepsOnlyCardsThatWouldBeTheSame(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	base := values{"per-card": {"3"}, "shape": {"square"}, "effort": {"draft"}}
	for option, text := range map[string]string{
		"title": "Ours", "paper": "card", "page-margin": "20", "bleed": "3", "cut-lines": "marks", "back": "pattern",
		"duplex": "fold", "extras": "box", "spacing": "0", "background": "#ffeecc", "seed": "2", "ink": "outline", "theme": "teal",
		"copies": "2", "only": "2,5",
	} {
		changed := maps.Clone(base)
		changed[option] = []string{text}
		s.preview(project{Values: base})
		shown := s.preview(project{Values: changed})
		want := madeIn(t, t.TempDir(), "deckpress", "make", "dobble", "--per-card=3", "--shape=square", "--effort=draft", "--"+option+"="+text, "-o", "made.pdf")
		if !bytes.Equal(s.download(project{Values: changed}, "pdf"), want) {
			t.Errorf("the download is not what this makes: %s", shown.Command)
		}
	}
}

func TestStudioShowsFirstCardsAsTheyWillBe(t *testing.T) {
	t.Parallel()
	s, other := startStudio(t), startStudio(t)
	p := project{Values: values{"per-card": {"6"}, "effort": {"draft"}}}
	var stages []preview
	_, body := s.send(s.request("POST", "api/preview", must(json.Marshal(p))))
	for line := range bytes.Lines(body) {
		var a answer
		if check(t, json.Unmarshal(line, &a)); a.Preview.ID != "" {
			stages = append(stages, a.Preview)
		}
	}
	if len(stages) != 2 || stages[0].Ready >= 31 || stages[1].Ready != 31 || stages[0].Layout != stages[1].Layout {
		t.Fatalf("want some cards and then all 31, in one layout; got %+v", stages)
	}
	whole := other.preview(p)
	for card := range stages[0].Ready {
		if !bytes.Equal(s.get("api/layout/%s/card/%d", stages[0].ID, card), other.get("api/layout/%s/card/%d", whole.Layout, card)) {
			t.Errorf("card %d changes when the rest are laid out", card)
		}
	}
}

// A deck file that a person wrote gives the same deck in the studio, and again when saved from there.
func TestStudioOpensDeckFiles(t *testing.T) {
	withTable := photos("ann.jpg", "bob.jpg", "cy.jpg")
	withTable["cards.txt"], withTable["deck.toml"] = []byte(fanoTable), []byte("format = 1\ndesign = \"cards.txt\"\n")
	withSources := photos("photos/one.jpg", "photos/more/two.jpg")
	withSources["words.txt"] = []byte("red\nblue\n")
	withSources["deck.toml"] = []byte(`format = 1
design = "dobble"
photo = "circle"
extras = ["legend"]
symbols = ["words.txt", "numbers", "photos", "icons:key"]
`)
	for name, deck := range map[string]files{"pictures beside a table": withTable, "several sources": withSources} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startStudio(t)
			want := madeIn(t, deck.inFolder(t), "deckpress", "make", "deck.toml", "-o", "made.pdf")
			p := s.sound(s.open("deck.toml", deck)).Opened
			if !bytes.Equal(s.download(p, "pdf"), want) {
				t.Errorf("the studio makes another deck than make: %+v", p)
			}
			folder := files{"saved.zip": s.download(p, "saved")}.inFolder(t)
			if !bytes.Equal(madeIn(t, folder, "deckpress", "make", "saved.zip", "-o", "made.pdf"), want) {
				t.Error("saving it changes the deck")
			}
		})
	}
}

func TestStudioZipsPagesAndCutFiles(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	p := project{Values: values{"per-card": {"3"}, "dpi": {"72"}, "title": {"Our Summer!"}}}
	command := s.preview(p).Command
	for kind, c := range map[string]struct {
		flags string
		count int
	}{"png": {"-o our-summer.png", 2}, "svg": {"-o our-summer.svg", 2}, "cut": {"--cut-file our-summer-cut.svg --cut-file our-summer-cut.dxf", 4}} {
		folder := files{"made.pdf": nil}.inFolder(t)
		madeIn(t, folder, findProgram(t, "sh"), "-c", command+" "+c.flags)
		got, want := unzip(s.download(p, kind)), files{}
		for _, path := range must(filepath.Glob(filepath.Join(folder, "our-summer-*"))) {
			want[filepath.Base(path)] = must(os.ReadFile(path))
		}
		if len(want) != c.count || !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("the zip holds %v, and %q makes %v", slices.Sorted(maps.Keys(got)), c.flags, slices.Sorted(maps.Keys(want)))
		}
	}
}

func TestStudioOpensWhateverItSaves(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	p := project{Values: values{"gap": {"wide"}, "shape": {"round"}, "size": {"63x88"}, "font": s.uploadOne("a.pdf", []byte("%PDF"))}, Symbols: wordSymbols("dog", "\U0010fffd", "cat")}
	saving := s.sound(s.post("api/download?as=saved", p))
	if len(saving.Remarks) != 1 || saving.Remarks[0].Option != "gap" {
		t.Errorf("saving said %v, want a word on the gap alone", saving.Remarks)
	}
	opening := s.open("a.zip", files{"a.zip": s.get("%s", saving.Download)})
	if got := opening.Opened; len(got.Symbols) != 2 || got.Values["size"] == nil || !strings.Contains(opening.Problem.Message, "a.pdf") || !strings.Contains(opening.Problem.Message, "U+10FFFD") {
		t.Errorf("opened %+v and said %q; want two words, the size, and the font and the third word named", got, opening.Problem.Message)
	}
}
