package domain_test

import (
	"strings"
	"testing"

	"onsale/domain"
)

func TestSpellingsOfAnAddressShareAMailboxAndKeepTheirOwnForm(t *testing.T) {
	for typed, mailbox := range map[string]string{
		" Fan@Example.COM\n":      "fan@example.com",
		"fan+a+b@example.com":     "fan@example.com",
		"+fan@example.com":        "+fan@example.com",
		"Äiti.O'x@häme.example":   "äiti.o'x@häme.example",
		"A.Fan+x@GoogleMail.com":  "afan@gmail.com",
		"a.fan@gmail.com.example": "a.fan@gmail.com.example",
		"fan@gma\u0130l.com":      "fan@gma\u0130l.com",
		"\u212aim@example.com":    "\u212aim@example.com",
	} {
		want := domain.Email{Address: strings.TrimSpace(typed), Mailbox: mailbox}
		if got, err := domain.ParseEmail(typed); err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", typed, got, err, want)
		}
	}
}

func TestAnythingButABareAddressIsRefused(t *testing.T) {
	for _, typed := range []string{
		"", "fan", "fan@example", "a..b@example.com", "Fan <fan@example.com>", "a@example.com, b@example.com",
		"a@example.com\r\nBcc: b@example.com", "a\x00@example.com", "\xff@example.com",
		strings.Repeat("a", domain.MaxEmailLength) + "@example.com",
	} {
		if _, err := domain.ParseEmail(typed); domain.CodeOf(err) != domain.Invalid {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestATextMentionsAMailboxInAnySpellingButNotItsNeighbours(t *testing.T) {
	for text, want := range map[string]bool{
		"asked by J.Smith+x@GoogleMail.com.": true,
		"<jsmith@gmail.com> complained":      true,
		"email='jsmith@gmail.com'":           true,
		"a@example.com/jsmith@gmail.com- ok": true,
		"anna.jsmith@gmail.com":              false,
		"a_jsmith@gmail.com":                 false,
		"jsmith@gmail.com.au":                false,
		"jsmith at gmail.com":                false,
	} {
		if got := domain.Mentions(text, "jsmith@gmail.com"); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}
