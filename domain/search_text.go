package domain

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// SearchText is a name as a search compares it: in lower case, and without accents. The views store its results.
func SearchText(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f { // the combining accents. In other scripts, a mark makes another letter
			return -1
		}
		return r
	}, norm.NFD.String(strings.ToLower(text))))
}
