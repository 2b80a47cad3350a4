package source

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// split replaces each picture that is to be split by its figures. One that
// cannot be split stays, so that drawing it tells why.
func (l *loader) split(described []spec.Symbol, opts art.Options) ([]spec.Symbol, error) {
	sheets := make(map[int]*art.Request)
	for i, d := range described {
		if len(d.Faces) == 1 && d.Faces[0].File != "" && d.Faces[0].Crop.Or(opts.Crop) == spec.SplitCrop {
			if request, err := l.request(d.Faces[0]); err == nil {
				sheets[i] = request
			}
		}
	}
	if err := art.Split(l.ctx, slices.Collect(maps.Values(sheets)), opts); err != nil {
		return nil, err
	}
	var all []spec.Symbol
	for i, d := range described {
		sheet := sheets[i]
		if sheet == nil || sheet.Err != nil || len(sheet.Figures) < 2 {
			all = append(all, d)
			continue
		}
		for n, frame := range sheet.Figures {
			face := d.Faces[0]
			face.Frame, face.Crop = frame, spec.CutoutCrop
			all = append(all, spec.Symbol{Name: fmt.Sprint(cmp.Or(d.Name, SymbolName(face.File)), " ", n+1), Faces: []spec.Face{face}, Place: d.Place})
		}
		if len(all) > maxSymbols {
			return nil, fmt.Errorf("%s: %w", message.Printable(d.Faces[0].File), errTooManySymbols)
		}
	}
	return all, nil
}

func fileCaption(file string) string { return strings.ReplaceAll(SymbolName(file), "_", " ") }

// cameraName fits what cameras, phones and messengers call their files, in any
// language: a counter, a time stamp or a hash. A name with a year does not fit.
var cameraName = regexp.MustCompile(`(?i)^ ?(img|dsc[fn]?|image) ?e?\d|\pL ?0\d{3}|^[a-z]{1,4} ?[3-9]\d{3}$|\d{6}|\d{4}-\d\d-\d\d\D+\d\d|^[\da-f]{8}-[\da-f]{4}-`)

// checkCaptions warns of captions that nobody meant to print.
func (l *loader) checkCaptions(requests []*art.Request) {
	frames := make(map[string]spec.Frame) // of the files that have lent their name
	for _, r := range requests {
		caption := r.Spec.Caption
		if r.Spec.Crop == spec.CutoutCrop && r.Spec.Frame != (spec.Frame{}) {
			caption = strings.ReplaceAll(strings.TrimRight(caption, "0123456789"), "_", " ") // as split numbers them
		}
		if r.Err != nil || caption == "" || art.TidyName(caption) != art.TidyName(fileCaption(r.Spec.File)) {
			continue
		}
		warning := message.Warning{Kind: message.Quality, Option: "captions", Symbols: message.About(r.Spec.File)}
		switch frame, lent := frames[r.Spec.File]; {
		case lent && frame != r.Spec.Frame:
			warning.Text = errors.New("its parts all have the file's name as their caption; name each in a list")
		case cameraName.MatchString(caption):
			warning.Text = errors.New("the caption is only a camera's name for the file; rename it, or name it in a list")
		default:
			frames[r.Spec.File] = r.Spec.Frame
			continue
		}
		l.warnings = append(l.warnings, warning)
	}
}
