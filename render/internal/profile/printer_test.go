package profile_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/profile"
	"github.com/deckpress/deckpress/render/internal/tooltest"
)

func TestOnlyAPrinterInCMYKIsTaken(t *testing.T) {
	press := tooltest.CMYKProfile(t)
	changed := func(at int, to string) []byte { return slices.Concat(press[:at], []byte(to), press[at+len(to):]) }
	for want, files := range map[string][][]byte{
		"not an ICC profile":    {nil, bytes.Repeat([]byte("%PDF-1.7 "), 50)},
		`a screen in "RGB"`:     {profile.SRGB()},
		`a printer in "RGB"`:    {changed(16, "RGB ")},
		"a link between":        {changed(12, "link")},
		"damaged, or has no ta": {press[:len(press)/2], changed(128, "\xff\xff\xff\xff"), bytes.ReplaceAll(press, []byte("B2A"), []byte("xxx"))},
	} {
		for i, file := range files {
			if _, err := profile.ReadPrinter(file); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "ask the shop") {
				t.Errorf("%s, file %d: %v", want, i, err)
			}
		}
	}
}

func TestDamagedProfilesDoNotPanic(t *testing.T) {
	press, random := tooltest.CMYKProfile(t), rand.New(rand.NewPCG(1, 2))
	tables := []int{128}
	for at := 0; bytes.Contains(press[at:], []byte("mft")); at += 3 {
		at += bytes.Index(press[at:], []byte("mft"))
		tables = append(tables, at)
	}
	for range 60 {
		file := slices.Clone(press)
		file[tables[random.IntN(len(tables))]+random.IntN(56)] = byte(random.IntN(256))
		if printer, err := profile.ReadPrinter(file); err == nil {
			printer.Inks(random.Float64(), random.Float64(), random.Float64())
		}
	}
}
