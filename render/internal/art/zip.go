package art

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var errDocument = errors.New("this is a spreadsheet or a document; save it as CSV or plain text, or save its pictures in a folder")

func (l *loader) addZip(f file, depth int) error {
	members, err := l.unzip(f, depth)
	if err != nil {
		return err
	}
	for _, member := range members {
		if err := l.gather(member.path, l.addFound(member, depth+1)); err != nil {
			return err
		}
	}
	return nil
}

// unzip lists the files in a zip file in natural order, without clutter. It unpacks nothing.
func (l *loader) unzip(f file, depth int) ([]file, error) {
	content, err := l.randomAccess(f)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(content, f.size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // its names are only ever labels
		return nil, errors.New("damaged zip file; copy or pack it again")
	}
	if err := l.count(len(archive.File), depth); err != nil {
		return nil, err
	}
	var members []file
	for _, entry := range archive.File {
		if entry.Name == "[Content_Types].xml" || entry.Name == "mimetype" || strings.HasSuffix(entry.Name, ".iwa") {
			return nil, errDocument
		}
		name := memberName(entry)
		folders := strings.Split(name, "/")
		if !entry.Mode().IsRegular() || strings.HasSuffix(entry.Name, `\`) ||
			slices.ContainsFunc(folders, isClutter) || slices.ContainsFunc(folders[:len(folders)-1], isHidden) {
			continue
		}
		if entry.Flags&1 != 0 {
			return nil, errors.New("the zip file has a password; unpack it and use the folder")
		}
		if entry.UncompressedSize64 > uint64(maxUnzipped-l.unzipped) {
			return nil, overLimit("it unpacks to more than the limit of %d GB; pack fewer or smaller pictures", maxUnzipped>>30)
		}
		size := int64(entry.UncompressedSize64) // the reader fails rather than give more
		l.unzipped += size
		members = append(members, file{
			path: f.path + "/" + name, size: size, open: func() (io.ReadCloser, error) { return openMember(entry) },
			digest: digest{maphash.String(hashSeed, name) ^ uint64(entry.CRC32), size},
		})
	}
	sortNaturally(members, func(f file) string { return f.path })
	return members, nil
}

// randomAccess keeps a file open until the Load ends or, if it is itself zipped, in memory.
func (l *loader) randomAccess(f file) (io.ReaderAt, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	if content, ok := r.(io.ReaderAt); ok {
		l.open = append(l.open, r)
		return content, nil
	}
	r.Close()
	if l.buffered += f.size; l.buffered > maxFileBytes {
		return nil, overLimit("the zip files within it take more than the limit of %d MB; unpack it and use the folder", maxFileBytes>>20)
	}
	data, err := f.read(maxFileBytes)
	return bytes.NewReader(data), err
}

// memberName is a clean relative path in UTF-8.
func memberName(entry *zip.File) string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // what Windows writes in western Europe; decodes any bytes
	}
	return path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:]
}

func openMember(entry *zip.File) (io.ReadCloser, error) {
	r, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("packed in a way that we cannot read; unpack the zip file and use the folder")
	}
	return memberReader{r}, damagedMember(err)
}

// A memberReader words the errors of archive/zip and compress/flate for users.
type memberReader struct{ io.ReadCloser }

func (r memberReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	return n, damagedMember(err)
}

func damagedMember(err error) error {
	if err == nil || err == io.EOF {
		return err
	}
	return fmt.Errorf("damaged within the zip file (%w); copy or pack it again", err)
}
