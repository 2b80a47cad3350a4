package likeness

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// twins are characters that print alike, each group led by the one that stands for it.
// Most are a Latin letter with its Greek and Cyrillic doubles.
const twins = "AΑА BΒВ CСϹ EΕЕ HΗН JЈ KΚК MΜМ NΝ O0ΟО PΡР SЅ TΤТ XΧХ YΥҮ ZΖ lIΙІӀ| 3З ΓГ ΠП ΦФ ÐĐ " +
	"aа cс eе hһ iі jј oοо pр sѕ vν xх× yу əә κк -‐‑‒–—−一ー 口ロ 力カ 工エ 二ニ 卜ト 夕タ 八ハ へヘ"

var standsFor = func() map[rune]rune {
	first := make(map[rune]rune)
	for group := range strings.FieldsSeq(twins) {
		for _, r := range group {
			first[r] = []rune(group)[0]
		}
	}
	return first
}()

// Word is the same for words that print alike, such as the Latin B and the Cyrillic В.
func Word(word string) string {
	return strings.Map(func(r rune) rune {
		if first, ok := standsFor[r]; ok {
			return first
		}
		return r
	}, norm.NFD.String(word))
}
