package domain

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FoldCode normalises a coupon's or a presale's code for matching. It ignores case, padding, composed
// or decomposed accents, full-width forms, and the invisible marks that pasting brings. Upper-case
// ASCII is unchanged. Its results are stored, so it must never change.
func FoldCode(code string) string {
	if !strings.ContainsFunc(code, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToUpper(strings.TrimSpace(code))
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, code)
	return norm.NFKC.String(strings.ToUpper(cases.Fold().String(norm.NFKD.String(strings.TrimSpace(visible)))))
}
