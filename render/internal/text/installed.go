package text

import (
	"bytes"
	"cmp"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// An installedFont is known by its description; its characters and its glyphs are each read on need.
type installedFont struct {
	family   string // lower case, without spaces
	aspect   font.Aspect
	colour   bool
	cmap     func() font.Cmap
	typeface func(heavy bool) *typeface // nil if the font is damaged
}

// scan lists the fonts in the folders, in the order of their paths. It passes over what it cannot read.
func scan(folders []fs.FS) (fonts []*installedFont) {
	for _, folder := range folders {
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			extension := strings.ToLower(path.Ext(name))
			if err == nil && !entry.IsDir() && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, extension) {
				fonts = append(fonts, fontFile{folder, name}.describe()...)
			}
			return nil
		})
	}
	return fonts
}

type fontFile struct {
	folder fs.FS
	name   string
}

// read calls use with the open file, unless it cannot be opened.
func (f fontFile) read(use func(font.Resource)) {
	defer surviveDamage()
	if info, err := fs.Stat(f.folder, f.name); err != nil || !info.Mode().IsRegular() {
		return
	}
	file, err := f.folder.Open(f.name)
	if err != nil {
		return
	}
	defer file.Close()
	if resource, ok := file.(font.Resource); ok {
		use(resource)
	} else if data, err := io.ReadAll(file); err == nil {
		use(bytes.NewReader(data))
	}
}

// surviveDamage is deferred where go-text reads a font, since it trusts some of the offsets in it.
func surviveDamage() { _ = recover() }

func (f fontFile) describe() (fonts []*installedFont) {
	f.read(func(file font.Resource) {
		loaders, _ := ot.NewLoaders(file)
		for index, loader := range loaders {
			description, _ := font.Describe(loader, nil)
			family := font.NormalizeFamily(description.Family)
			// These have a box or a blank for every character.
			if containsAny(family, "lastresort", "adobeblank", "adobenotdef", "unifontsample") {
				continue
			}
			has := func(table string) bool { return loader.HasTable(ot.MustNewTag(table)) }
			load := sync.OnceValue(func() (faces map[bool]*typeface) {
				f.read(func(file font.Resource) {
					if parsed := parseFont(file, index); parsed != nil {
						faces = weights(parsed)
					}
				})
				return faces
			})
			fonts = append(fonts, &installedFont{
				family: family, aspect: description.Aspect, colour: has("CBDT") || has("sbix") || has("COLR"),
				cmap:     sync.OnceValue(func() font.Cmap { return f.cmap(index) }),
				typeface: func(heavy bool) *typeface { return load()[heavy] },
			})
		}
	})
	return fonts
}

func (f fontFile) cmap(index int) (cmap font.Cmap) {
	f.read(func(file font.Resource) {
		if loaders, _ := ot.NewLoaders(file); index < len(loaders) {
			raw, _ := loaders[index].RawTable(ot.MustNewTag("cmap"))
			if table, _, err := tables.ParseCmap(raw); err == nil {
				cmap, _, _ = font.ProcessCmap(table, tables.FPNone)
			}
		}
	})
	return cmap
}

// A parsedFont is a font with what go-text leaves unread.
type parsedFont struct {
	*font.Font
	borrowed map[font.GID]loan
}

// parseFont reads one font of a file, or returns nil.
func parseFont(file font.Resource, index int) *parsedFont {
	defer surviveDamage()
	if loaders, _ := ot.NewLoaders(file); index < len(loaders) {
		if parsed, err := font.NewFont(loaders[index]); err == nil {
			return &parsedFont{parsed, readLoans(loaders[index])}
		}
	}
	return nil
}

func (f *installedFont) covers(runes []rune) (all bool) {
	defer surviveDamage()
	cmap := f.cmap()
	return cmap != nil && !slices.ContainsFunc(runes, func(c rune) bool {
		_, has := cmap.Lookup(c)
		return !has && !invisible(c)
	})
}

// A wish is what some characters would like of a font.
type wish struct {
	runes  []rune
	weight font.Weight
	colour bool
	hints  []string // parts of the names of families made for them
}

func newWish(text []rune, r run, heavy bool) wish {
	w := wish{runes: text[r.from:r.to], weight: font.WeightNormal}
	if heavy {
		w.weight = font.WeightBold
	}
	first := w.runes[0]
	pictograph := first >= 0x231a && first <= 0x2bff || first >= 0x1f000 && first <= 0x1faff
	w.colour = slices.Contains(w.runes, emojiStyle) || slices.Contains(w.runes, '\u20e3') || pictograph && !slices.Contains(w.runes, textStyle)
	if hasScript(text, eastAsian...) {
		w.hints = hanFamilies[cmp.Or(r.tongue.hanLanguage(text), "zh-CN")]
	}
	for name, script := range unicode.Scripts {
		if unicode.Is(script, first) && !unicode.In(first, unicode.Common, unicode.Inherited) && !unicode.In(first, eastAsian...) {
			w.hints = []string{strings.ToLower(strings.ReplaceAll(name, "_", ""))}
		}
	}
	return w
}

// rank sorts fonts by how well they suit. It depends on nothing that was set
// before, so a word looks the same whatever else is in the deck.
func (w wish) rank(fonts []*installedFont) []*installedFont {
	faults := make(map[*installedFont]float64, len(fonts))
	for _, f := range fonts {
		faults[f] = w.faults(f)
	}
	return slices.SortedStableFunc(slices.Values(fonts), func(a, b *installedFont) int {
		return cmp.Or(cmp.Compare(faults[a], faults[b]), cmp.Compare(len(a.family), len(b.family)))
	})
}

// faults weighs what speaks against a font: each kind outweighs all that follow it.
func (w wish) faults(f *installedFont) float64 {
	sum := 0.0
	for _, fault := range [...]bool{
		f.colour != w.colour,
		strings.Contains(f.family, "unifont"), // drawn from coarse pixels
		f.aspect.Style == font.StyleItalic,
		containsAny(f.family, "math", "mono", "nastaliq"),
		w.hints != nil && !containsAny(f.family, w.hints...),
		!strings.Contains(f.family, "sans"),
		f.aspect.Stretch != font.StretchNormal,
		!strings.HasPrefix(f.family, "noto"),
	} {
		if sum *= 2; fault {
			sum++
		}
	}
	return sum + math.Abs(float64(f.aspect.Weight-w.weight))/1000
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
