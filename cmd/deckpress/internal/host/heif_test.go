package host_test

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// onlyProgram leaves one real converter on the PATH.
func onlyProgram(t *testing.T, name string) {
	program, err := exec.LookPath(name)
	if err != nil && (name != "heif-convert" || os.Getenv("DECKPRESS_REQUIRE_TOOLS") == "") {
		t.Skip("skipped: this test needs " + name)
	}
	install(t, map[string]string{name: "PATH='" + os.Getenv("PATH") + "' exec '" + program + `' "$@"`})
}

func TestHEIFPrintsAsViewersShowIt(t *testing.T) {
	red, green, blue, vivid := [3]int{220, 30, 30}, [3]int{30, 170, 30}, [3]int{30, 30, 220}, [3]int{217, 42, 39}
	files := fstest.MapFS{}
	for _, name := range []string{"upright.heic", "two-images.heic", "p3-profile.heic"} {
		files[name] = &fstest.MapFile{Data: sample(t, name)}
	}
	// This one names Display P3 by its number, in place of the profile.
	numbered := sample(t, "p3-profile.heic")
	copy(numbered[bytes.Index(numbered, []byte("colrprof")):], "colrnclx\x00\x0c\x00\x0d\x00\x06\x80")
	files["p3-number.heic"] = &fstest.MapFile{Data: numbered}
	for _, program := range []string{"heif-convert", "convert"} {
		for _, c := range []struct {
			file        string
			top, bottom [3]int
			slack       int
		}{
			{"upright.heic", red, green, 60},
			{"two-images.heic", blue, blue, 60},
			{"p3-profile.heic", vivid, vivid, 6},
			{"p3-number.heic", vivid, vivid, 6},
		} {
			t.Run(program+"/"+c.file, func(t *testing.T) {
				onlyProgram(t, program)
				symbols, warnings, err := render.NewSymbols(t.Context(), files, []spec.Symbol{{Faces: []spec.Face{{File: c.file}}}}, render.LoadOptions{Crop: spec.NoCrop, Convert: host.Convert})
				if err != nil || warnings != nil {
					t.Fatal(err, warnings)
				}
				var file bytes.Buffer
				if err := symbols[0].Preview(0).WritePNG(t.Context(), &file); err != nil {
					t.Fatal(err)
				}
				m, err := png.Decode(&file)
				if err != nil {
					t.Fatal(err)
				}
				size := m.Bounds().Size()
				for y, want := range map[int][3]int{size.Y / 5: c.top, size.Y * 4 / 5: c.bottom} {
					r, g, b, _ := m.At(size.X/2, y).RGBA()
					for i, v := range [3]uint32{r, g, b} {
						if d := int(v>>8) - want[i]; max(d, -d) > c.slack {
							t.Fatalf("row %d of %d is %v, want about %v", y, size.Y, m.At(size.X/2, y), want)
						}
					}
				}
			})
		}
	}
}

// givenToConverter is what a converter gets to see of a file.
func givenToConverter(t *testing.T, file []byte) (given []byte) {
	convert := func(_ context.Context, data []byte) ([]byte, error) {
		given = data
		return nil, errors.ErrUnsupported
	}
	face := spec.Face{File: "a.heic", Content: string(file)}
	if _, _, err := render.NewSymbols(t.Context(), nil, []spec.Symbol{{Faces: []spec.Face{face}}}, render.LoadOptions{Convert: convert}); err == nil {
		t.Fatal("the converter's error is lost")
	}
	return given
}

func TestDamagedHEIFReachesTheConverter(t *testing.T) {
	sound := sample(t, "upright.heic")
	install(t, nil)
	for at := 12; at < len(sound); at++ {
		for _, b := range []byte{0, 1, 9, 255} {
			data := slices.Clone(sound)
			data[at] = b
			if _, err := host.Convert(t.Context(), givenToConverter(t, data)); err == nil || !strings.Contains(err.Error(), "need a converter") {
				t.Fatalf("with %d at %d: %v", b, at, err)
			}
		}
	}
}

func TestGainMapOfTwoImagesIsKeptFromTheConverter(t *testing.T) {
	sized := func(content string) string { return "\x00\x00\x00" + string(byte(4+len(content))) + content }
	links := sized("auxl\x00\x05\x00\x02\x00\x01\x00\x02") + sized("auxl\x00\x06\x00\x01\x00\x01")
	given := givenToConverter(t, []byte(heic+sized("meta\x00\x00\x00\x00"+sized("iref\x00\x00\x00\x00"+links))))
	if bytes.Contains(given, []byte("auxl\x00\x05")) || !bytes.Contains(given, []byte("auxl\x00\x06")) {
		t.Errorf("the converter got %q", given)
	}
}
