package text

import "strings"

// A Phrase is a user's words, such as a title, with the fonts for them. It is
// checked once and then set in many places, where one that failed would stay blank.
type Phrase struct {
	Words string
	Fonts *Fonts
}

// Check reports a character that no font has.
func (p Phrase) Check(bold bool) error {
	_, err := p.Fonts.paragraphs(p.Words, bold)
	return err
}

// Set is [Fonts.Set].
func (p Phrase) Set(style Style) Block {
	block, _ := p.Fonts.Set(p.Words, style)
	return block
}

// Fit is [Fonts.Fit].
func (p Phrase) Fit(style Style, room Room) Block {
	block, _ := p.Fonts.Fit(p.Words, style, room)
	return block
}

// OnOneLine has a single space for every gap and line end.
func (p Phrase) OnOneLine() Phrase {
	return Phrase{strings.Join(strings.Fields(p.Words), " "), p.Fonts}
}
