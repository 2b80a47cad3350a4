package studio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/render"
)

// upload takes files as a multipart form, each named by its percent-encoded path.
// The query's "for" is the option that they are for: symbols, back, font or design;
// or "open", for a saved deck.
func (s *Studio) upload(w http.ResponseWriter, r *http.Request) {
	if !s.uploading.take(r.Context()) {
		return
	}
	defer s.uploading.give()
	b := s.store.newBatch()
	err := receive(b, r)
	out := newStream(w)
	var result event
	if err == nil {
		result, err = s.use(r.Context(), b, r.URL.Query().Get("for"), out)
	}
	if result.Added == nil && result.Values == nil && result.Opened == nil {
		b.discard()
	}
	for i, warning := range result.Warnings {
		result.Warnings[i] = forUser(warning)
	}
	out.send(result)
	out.fail(err)
}

func receive(b *batch, r *http.Request) error {
	form, err := r.MultipartReader()
	for err == nil {
		part, partErr := form.NextPart()
		if err = partErr; err != nil {
			break
		}
		name, nameErr := url.PathUnescape(part.FormName())
		if nameErr != nil {
			name = part.FormName()
		}
		if err := b.put(name, part); err != nil {
			// A browser shows no answer until it has sent everything.
			io.CopyN(io.Discard, r.Body, 2*maxStoreBytes)
			return err
		}
	}
	if !errors.Is(err, io.EOF) {
		return fmt.Errorf("the upload broke off: %w; try it again", err)
	}
	if len(b.files) == 0 {
		return errors.New("there are no files in it; choose pictures, a word list or a saved deck")
	}
	return nil
}

func (s *Studio) use(ctx context.Context, b *batch, option string, out *stream) (event, error) {
	if slices.Contains([]string{"back", "font", job.DesignOption}, option) {
		return event{Values: job.Values{option: b.files[:1]}}, nil
	}
	var notOpened []string
	if i := slices.IndexFunc(b.files, isDeckFile); i >= 0 {
		opened, err := s.open(ctx, b, path.Dir(b.files[i]), out)
		if err == nil || option != "symbols" || len(b.files) == 1 {
			return opened, err
		}
		// A stray .toml file must not cost the user the pictures beside it.
		notOpened = []string{"not opened as a saved deck: " + err.Error()}
	} else if option != "symbols" {
		return event{}, errors.New("this is no saved deck: it has no " + job.SavedName + "; to use its pictures, press “Add pictures”")
	}
	s.mu.Lock()
	values := s.project.Values
	s.mu.Unlock()
	added, warnings, err := s.read(ctx, values, b.sources(), out)
	return event{Added: added, Warnings: append(notOpened, warnings...)}, err
}

// sources lists the batch's word lists and tables, and then the files that may be pictures.
// A text file within a folder is more likely a note than a list.
func (b *batch) sources() []string {
	var lists []string
	for _, file := range b.files {
		extension := strings.ToLower(path.Ext(file))
		table := extension == ".csv" || extension == ".tsv"
		if (table || extension == ".txt" && path.Dir(file) == b.folder) && !strings.HasPrefix(path.Base(file), ".") && !output.IsOurs(b.fs("."), file) {
			lists = append(lists, file)
		}
	}
	if len(lists) < len(b.files) {
		return append(lists, b.folder)
	}
	return lists
}

// read turns the sources of --symbols into entries. What can be read is
// returned along with the error for what cannot.
func (s *Studio) read(ctx context.Context, values job.Values, sources []string, out *stream) (entries []entry, warnings []string, err error) {
	settings, err := job.Parse(values.Only("photo", "lang", "font"))
	if err != nil {
		return nil, nil, err
	}
	env := job.Env{Files: s.store.root.FS(), Cache: s.cache, Progress: out.progress}
	var faults []error
	for _, source := range sources {
		symbols, sourceWarnings, err := job.Load(ctx, settings, env, source)
		isFolder := slices.ContainsFunc(sources, func(list string) bool { return strings.HasPrefix(list, source+"/") })
		if isFolder {
			// The lists within it were read, and so were their pictures.
			sourceWarnings = slices.DeleteFunc(sourceWarnings, func(warning string) bool {
				return slices.ContainsFunc(sources, func(list string) bool { return strings.HasPrefix(warning, list+":") })
			})
			symbols = slices.DeleteFunc(symbols, func(symbol render.Symbol) bool {
				face := cellsOf(symbol)[0]
				return slices.ContainsFunc(entries, func(e entry) bool { return slices.Contains(e.Faces, face) })
			})
		}
		for _, symbol := range symbols {
			entries = append(entries, entryOf(symbol, settings))
		}
		warnings, faults = append(warnings, sourceWarnings...), append(faults, err)
	}
	return entries, warnings, errors.Join(faults...)
}

func entryOf(symbol render.Symbol, settings job.Settings) entry {
	e := entry{Name: symbol.Name(), Faces: cellsOf(symbol)}
	for _, face := range symbol.Faces() {
		if face.File != "" {
			e.Crop = settings.OtherCrop(face.Crop)
		}
	}
	if first := symbol.Faces()[0]; first.Icon != "" && e.Name == iconName(first.Icon, settings.Lang()) {
		e.Name = "" // so that it follows the language
	}
	return e
}
