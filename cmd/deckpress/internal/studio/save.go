package studio

import (
	"context"
	"io"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
)

// A move is an upload and its name in a saved deck.
type move struct{ from, to string }

// saved gives the project with the paths that it has in a saved deck.
func (p project) saved() (project, []move) {
	var moves []move
	moved := make(map[string]string)
	taken := map[string]bool{listName: true, job.SavedName: true}
	rename := func(name, folder string) string {
		if moved[name] == "" {
			moved[name] = unusedName(path.Join(folder, path.Base(name)), func(name string) bool { return taken[strings.ToLower(name)] })
			taken[strings.ToLower(moved[name])] = true
			moves = append(moves, move{name, moved[name]})
		}
		return moved[name]
	}
	values, _ := p.Values.MapPaths(func(option job.Option, name string) (string, error) {
		if option.Name == job.DesignOption {
			return rename(name, tableFolder), nil
		}
		return rename(name, "."), nil
	})
	saved := project{Values: values, Symbols: slices.Clone(p.Symbols)}
	for i, e := range saved.Symbols {
		e.Faces = slices.Clone(e.Faces)
		if e.Name == "" && isFile(e.Faces[0]) {
			e.Name = job.Stem(e.Faces[0]) // the file's name may change
		}
		for j, face := range e.Faces {
			if isFile(face) {
				e.Faces[j] = rename(face, "pictures")
			}
		}
		saved.Symbols[i] = e
	}
	return saved, moves
}

// savedFiles are the deck file, the symbol list and the uploads that they use.
func (s *Studio) savedFiles(p project) []output.File {
	saved, moves := p.saved()
	values := job.Values{job.DesignOption: {"dobble"}}.With(saved.values())
	files := []output.File{{Path: job.SavedName, Write: func(_ context.Context, w io.Writer) error { return values.WriteDeckFile(w) }}}
	if slices.Contains(values["symbols"], listName) {
		files = append(files, output.File{Path: listName, Write: func(_ context.Context, w io.Writer) error {
			_, err := w.Write(saved.list())
			return err
		}})
	}
	for _, m := range moves {
		files = append(files, output.File{Path: m.to, Write: func(_ context.Context, w io.Writer) error {
			f, err := s.store.root.Open(m.from)
			if err != nil {
				return err
			}
			defer f.Close()
			_, err = io.Copy(w, f)
			return err
		}})
	}
	return files
}

// command makes the same deck in the folder of the saved one.
func (p project) command() string {
	saved, _ := p.saved()
	args := saved.values().Args()
	for i, arg := range args {
		args[i] = quote(arg)
	}
	return "deckpress make " + strings.Join(args, " ")
}

// plainArg needs no quotes. To zsh, a leading "=" asks for a program's path.
var plainArg = regexp.MustCompile(`^[\pL\pN_./:+-][\pL\pN_./:=+,-]*$`)

// quote keeps an argument text for a POSIX shell or, on Windows, for PowerShell.
func quote(arg string) string {
	if runtime.GOOS == "windows" {
		if plainArg.MatchString(arg) && !strings.Contains(arg, ",") {
			return arg
		}
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(arg) + "'"
	}
	if plainArg.MatchString(arg) {
		return arg
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
