//go:build js && !xlsx

package textfile

import "errors"

// readWorkbook is left out of a browser's build, where its library would be a
// tenth of the download. The build tag xlsx puts it in.
func readWorkbook([]byte) (*Grid, error) {
	return nil, errors.New(`a spreadsheet cannot be read here; copy its cells and paste them, or save it as "CSV UTF-8"`)
}
