package meaning

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	superscript = regexp.MustCompile(`[⁻⁰¹²³⁴-⁹]+`)
	vulgar      = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	signs       = strings.NewReplacer("×", "*", "x", "*", "X", "*", "·", "*", "⋅", "*", "∙", "*", "•", "*", "✕", "*", "∗", "*",
		"÷", ":", "∶", ":", "∕", "/", "⁄", "/", "−", " -", "–", "-", "\ufe0f", "", "\u20e3", "", "٫", ".")
	// Dates, telephone numbers and spans of years only look like sums.
	notASum   = regexp.MustCompile(`^\d+/\d+/\d+$|^\d+:\d\d:\d\d$|\d{4}-\d+-\d|\d-\d+-\d{4}|^(1[1-9]|20)\d\d[-/]\d\d$|^[12]\d{3}/[12]\d{3}$`)
	span      = regexp.MustCompile(`^\d+-\d+$|^\d{4} - \d{4}$`)
	question  = regexp.MustCompile(`\s*=[\s?_.□▢☐⬜]*$`)
	gap       = regexp.MustCompile(`[?□▢☐⬜]|_+|\.{3,}`)
	mixed     = regexp.MustCompile(`(\d+) +(\d+/\d+)`)
	looseBar  = regexp.MustCompile(` /|/ `)
	token     = regexp.MustCompile(`\d{1,3}(?: \d{3})+\b(?:[.,]\d+)?|[\d.,]+|\S`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(?:([.,])\d{3})+`)
	decimal   = regexp.MustCompile(`^(?:0|[1-9]\d*|(?:0|[1-9]\d*)?\.\d+)$`)
)

// calculate gives the exact value of a number or a sum, or nil.
func calculate(text, lang string) *big.Rat {
	if !strings.ContainsFunc(text, unicode.IsNumber) {
		return nil
	}
	// The normal form has plain digits for ②, ２ and ½, but would make 22 of 2² and 11/2 of 1½.
	text = vulgar.ReplaceAllString(superscript.ReplaceAllString(text, "^$0"), " $0")
	text = strings.TrimSpace(signs.Replace(norm.NFKC.String(text)))
	if notASum.MatchString(text) {
		return nil
	}
	if left, right, ok := strings.Cut(text, "="); ok && gap.MatchString(left+right) && !question.MatchString(text) {
		return solve("("+left+")-("+right+")", lang)
	}
	written := looseBar.ReplaceAllString(mixed.ReplaceAllString(question.ReplaceAllString(text, ""), "($1+$2)"), ":")
	s := sum{token.FindAllString(written, -1), lang}
	value := s.operations(0)
	if value == nil || len(s.tokens) > 0 || value.Sign() < 0 && span.MatchString(text) {
		return nil
	}
	return value
}

// solve finds what makes a sum zero when it fills the gap. It draws a line through two tries, which
// finds a term or a factor, and then a divisor by its reciprocal.
func solve(zero, lang string) *big.Rat {
	for _, form := range []string{"(%s)", "(1/(%s))"} {
		with := func(x string) *big.Rat { return calculate(gap.ReplaceAllString(zero, fmt.Sprintf(form, x)), lang) }
		if one, two := with("1"), with("2"); one != nil && two != nil {
			x := fmt.Sprintf("1+(%[1]s)/(%[1]s-(%s))", one.RatString(), two.RatString())
			if rest := with(x); rest != nil && rest.Sign() == 0 {
				return calculate(fmt.Sprintf(form, x), lang)
			}
		}
	}
	return nil
}

// A sum is read from left to right. Its methods give nil for what has no value.
type sum struct {
	tokens []string
	lang   string
}

// take removes the next token if it is one of the signs.
func (s *sum) take(signs string) (sign string) {
	if len(s.tokens) > 0 && strings.Contains(signs, s.tokens[0]) {
		sign, s.tokens = s.tokens[0], s.tokens[1:]
	}
	return sign
}

// levels has the signs that bind least first. A fraction's bar binds well: 1/2 : 1/4 is 2.
var levels = [...]string{"+-", "*:∘", "/", "^"}

func (s *sum) operations(level int) *big.Rat {
	if level == len(levels) {
		return s.operand()
	}
	left := s.operations(level + 1)
	for left != nil {
		sign := s.take(levels[level])
		if sign == "" {
			break
		}
		left = operate(left, sign, s.operations(level+1))
	}
	return left
}

func (s *sum) operand() (value *big.Rat) {
	switch sign := s.take("+-√("); {
	case sign == "(":
		if value = s.operations(0); s.take(")") == "" {
			return nil
		}
	case sign == "√":
		value = root(s.operand())
	case sign != "":
		return operate(new(big.Rat), sign, s.operations(len(levels)-1)) // -2² is -4
	case len(s.tokens) > 0:
		value, s.tokens = numeral(s.tokens[0], s.lang), s.tokens[1:]
	}
	if value != nil && s.take("%") != "" {
		value.Quo(value, big.NewRat(100, 1))
	}
	return value
}

func operate(a *big.Rat, sign string, b *big.Rat) *big.Rat {
	switch {
	case b == nil, sign == "∘" && a.IsInt(): // "1/2 of 6" is a product, but "3 of 6" is not
		return nil
	case sign == "+":
		return a.Add(a, b)
	case sign == "-":
		return a.Sub(a, b)
	case sign == "*", sign == "∘":
		return a.Mul(a, b)
	case sign == "^":
		return power(a, b)
	case b.Sign() == 0:
		return nil
	}
	return a.Quo(a, b)
}

func power(base, exponent *big.Rat) *big.Rat {
	const mostBits, mostExponentBits = 256, 7
	if !exponent.IsInt() || exponent.Num().BitLen() > mostExponentBits || base.Num().BitLen()+base.Denom().BitLen() > mostBits {
		return nil
	}
	n := new(big.Int).Abs(exponent.Num())
	value := new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), n, nil), new(big.Int).Exp(base.Denom(), n, nil))
	if exponent.Sign() < 0 {
		return operate(big.NewRat(1, 1), "/", value)
	}
	return value
}

// root is nil unless it is exact.
func root(square *big.Rat) *big.Rat {
	if square == nil || square.Sign() < 0 {
		return nil
	}
	value := new(big.Rat).SetFrac(new(big.Int).Sqrt(square.Num()), new(big.Int).Sqrt(square.Denom()))
	if new(big.Rat).Mul(value, value).Cmp(square) != 0 {
		return nil
	}
	return value
}

// numeral reads digits with a decimal point or comma. Only where three digits follow does the language decide.
// 007 is a name, and nobody writes 1.000 for one.
func numeral(digits, lang string) *big.Rat {
	if groups := thousands.FindStringSubmatch(digits); groups != nil {
		mark := groups[1]
		lone := strings.Count(digits, ".")+strings.Count(digits, ",") == 1
		switch {
		case lone && groups[0] != digits: // 3.1416
		case !lone || mark != vocabularies()[lang].Decimal || strings.HasSuffix(digits, "000"):
			digits = strings.ReplaceAll(groups[0], mark, "") + digits[len(groups[0]):]
		}
	}
	if digits = strings.NewReplacer(" ", "", ",", ".").Replace(digits); !decimal.MatchString(digits) {
		return nil
	}
	value, _ := new(big.Rat).SetString(digits)
	return value
}
