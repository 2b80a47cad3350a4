package render

// In gives the same fonts with the letter forms of a language, such as "ja", "zh-TW"
// or "sr". Han characters, above all, differ by country. An unknown tag changes nothing.
func (f *Fonts) In(lang string) *Fonts {
	if f == nil {
		return nil
	}
	return &Fonts{f.fonts.In(lang)}
}
