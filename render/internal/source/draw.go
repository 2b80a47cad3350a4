package source

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// Draw draws the described symbols. The warnings name what cannot be drawn in
// full; the error names every damaged file, and the sound symbols come with it.
func Draw(ctx context.Context, fsys fs.FS, described []spec.Symbol, opts art.Options) ([]art.Symbol, []message.Warning, error) {
	l := &loader{ctx: ctx, fsys: NewMount(fsys)}
	defer l.fsys.Close()
	described, err := l.split(described, opts)
	if err != nil {
		return nil, nil, err
	}
	uses := make(map[string]int) // of each file
	for _, d := range described {
		for _, face := range d.Faces {
			uses[face.File]++
		}
	}
	symbols := make([]art.Symbol, len(described))
	var requests []*art.Request
	var waiting []**art.Face // for the answer to each request
	for i, d := range described {
		symbols[i] = art.Symbol{Name: art.TidyName(d.Name), Faces: make([]*art.Face, len(d.Faces)), Spec: d}
		if len(d.Faces) == 0 || len(d.Faces) > maxFaces {
			l.problems.add(cmp.Or(d.Place, d.Name), fmt.Errorf("a symbol has from 1 to %d faces, not %d", maxFaces, len(d.Faces)))
			continue
		}
		for j, face := range d.Faces {
			var name string
			var request *art.Request
			err := face.Check()
			if opts.Captions && face.Caption == "" {
				face.Caption = captionFor(face, art.TidyName(d.Name), uses[face.File] > 1)
			}
			switch {
			case err != nil:
			case face.File != "":
				name = cmp.Or(SymbolName(face.File), message.Printable(face.File))
				if request, err = l.request(face); err == nil {
					requests, waiting = append(requests, request), append(waiting, &symbols[i].Faces[j])
				}
			default:
				symbols[i].Faces[j], name, err = art.NewFace(face, opts)
				if err != nil {
					symbols[i].Faces[j] = nil
				} else if face.Icon == "" && d.Place != "" {
					symbols[i].Faces[j].Source += " (" + d.Place + ")"
				}
			}
			if symbols[i].Name = cmp.Or(symbols[i].Name, name); err != nil {
				l.problems.add(cmp.Or(face.File, d.Place), err)
			}
		}
	}
	if err := art.Pictures(ctx, requests, opts); err != nil || ctx.Err() != nil {
		return nil, nil, cmp.Or(ctx.Err(), err)
	}
	for i, request := range requests {
		*waiting[i] = request.Face
		l.report(request, request.Err)
	}
	whole := slices.DeleteFunc(symbols, func(s art.Symbol) bool { return len(s.Faces) == 0 || slices.Contains(s.Faces, nil) })
	for _, s := range whole {
		for _, f := range s.Faces { // the numbers of a frame tell nobody who is meant
			if f.Spec.Frame != (spec.Frame{}) && (s.Spec.Name != "" || uses[f.Spec.File] == 1) {
				f.Source = message.Printable(cmp.Or(s.Spec.Name, f.Spec.File))
			}
		}
	}
	return whole, message.Merge(l.warnings), l.problems.err()
}

// captionFor is the caption that a face gets unasked: the name of its symbol or its file.
// A file's name says nothing if a camera gave it, or if the face is one of its several parts.
func captionFor(face spec.Face, name string, part bool) string {
	ofFile := name == "" || strings.HasPrefix(name, SymbolName(face.File))
	switch {
	case face.Icon != "":
		return name
	case face.File == "", ofFile && (part || isDeviceName(fileCaption(face.File))):
		return ""
	}
	return cmp.Or(name, fileCaption(face.File))
}

func (l *loader) request(face spec.Face) (r *art.Request, err error) {
	r = &art.Request{Spec: face, File: art.File{Path: face.File}}
	switch {
	case face.Image != nil:
	case face.Content != "":
		r.File.Size = int64(len(face.Content))
		r.File.Open = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(face.Content)), nil }
	default:
		r.File, err = l.stat(face.File)
	}
	return r, err
}

func (l *loader) report(r *art.Request, err error) {
	if err != nil {
		l.problems.add(art.Named(r.Spec), err)
	}
	for _, note := range r.Notes {
		note.Symbols = message.About(art.Named(r.Spec))
		l.warnings = append(l.warnings, note)
	}
}

// DrawUntouched draws one picture as it is, neither trimmed nor cropped, and gives the rectangle that it fills.
func DrawUntouched(ctx context.Context, fsys fs.FS, face spec.Face, opts art.Options) (drawing *draw.Drawing, box draw.Rect, warnings []message.Warning, err error) {
	l := &loader{ctx: ctx, fsys: NewMount(fsys)}
	defer l.fsys.Close()
	request, err := l.request(face)
	if err == nil {
		drawing, box, err = art.Untouched(ctx, request, opts)
	}
	l.report(request, err)
	return drawing, box, l.warnings, l.problems.err()
}
