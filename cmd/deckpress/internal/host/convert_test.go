package host_test

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
)

const heic = "\x00\x00\x00\x10ftypheic\x00\x00\x00\x00"

// install makes the shell scripts the only programs on the PATH.
func install(t *testing.T, scripts map[string]string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in converters are shell scripts")
	}
	folder := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
}

func TestChoiceOfConverter(t *testing.T) {
	const echo = `for last; do :; done; echo "${0##*/} $*" >"$last"`
	for _, c := range []struct {
		about, file string
		scripts     map[string]string
		want        string
	}{
		{"none", heic, nil, "HEIC pictures need a converter: install heif-convert"},
		{"sips first", heic, map[string]string{"sips": echo, "magick": echo}, "sips -s format jpeg in.heic --out out.jpeg"},
		{"the next if one fails", heic, map[string]string{"heif-convert": "exit 1", "magick": echo}, "magick heic:in.heic[0] -auto-orient"},
		{"PNG for transparency", heic + "auxiliary:alpha", map[string]string{"heif-dec": echo}, "in.heic out.png"},
		{"several pictures", heic, map[string]string{"heif-convert": "echo first >out-1.jpeg"}, "first"},
		{"a failure", heic, map[string]string{"heif-convert": "echo reading; echo no meta box >&2; exit 1"}, "may be damaged (heif-convert: no meta box)"},
		{"no plug-in", heic, map[string]string{"heif-convert": "echo Could not decode image: 0: Unsupported feature: Unsupported codec; exit 1", "magick": "exit 1"}, "libheif-plugin-libde265"},
		{"no plug-in, as a later version has it", heic, map[string]string{"heif-dec": "echo Could not decode image: Decoder plugin generated an error: Unspecified; exit 1"}, "libheif-plugin-libde265"},
		{"no output", heic, map[string]string{"sips": ""}, "sips: it wrote no picture"},
		{"TIFF is not for libheif", "II*\x00", map[string]string{"heif-convert": echo}, "this kind of TIFF needs a converter: install ImageMagick"},
		{"no picture", "hello", map[string]string{"magick": echo}, "not a kind of picture that can be converted"},
	} {
		t.Run(c.about, func(t *testing.T) {
			install(t, c.scripts)
			temporary := t.TempDir()
			t.Setenv("TMPDIR", temporary)
			converted, err := host.Convert(t.Context(), []byte(c.file))
			if got := fmt.Sprint(string(converted), err); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if left, _ := os.ReadDir(temporary); len(left) > 0 {
				t.Errorf("%v is left behind", left)
			}
		})
	}
}

// The files are written by render/internal/art/testdata/formats.py.
func TestRealFiles(t *testing.T) {
	if _, err := exec.LookPath("heif-convert"); err != nil && os.Getenv("DECKPRESS_REQUIRE_TOOLS") == "" {
		t.Skip("skipped: this test needs heif-convert")
	}
	for _, name := range []string{"card.heic", "card.avif"} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err == nil {
			data, err = host.Convert(t.Context(), data)
		}
		if err != nil {
			t.Fatal(err)
		}
		picture, _, err := image.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		if r, g, _, _ := picture.At(40, 30).RGBA(); picture.Bounds().Dx() != 192 || r < 3*g {
			t.Errorf("%s: %v with %v in the red quarter", name, picture.Bounds(), picture.At(40, 30))
		}
	}
}
