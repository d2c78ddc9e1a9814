package domain_test

import (
	"slices"
	"strings"
	"testing"

	"onsale/domain"
)

func TestSpellingsOfAnAddressShareAMailboxAndKeepTheirOwnForm(t *testing.T) {
	for typed, mailbox := range map[string]string{
		" Fan@Example.COM\n":             "fan@example.com",
		"fan+a+b@example.com":            "fan@example.com",
		"+fan@example.com":               "+fan@example.com",
		"Äiti.O'x@häme.example":          "äiti.o'x@häme.example",
		"A.Fan+x@GoogleMail.com":         "afan@gmail.com",
		"a.fan@gmail.com.example":        "a.fan@gmail.com.example",
		"fan@XN--HME-QLA.example":        "fan@häme.example",
		"fan@HA\u0308ME.example":         "fan@häme.example",
		"fan@xn--hme-qla.bücher.example": "fan@häme.bücher.example",
		"fan@xn--strae-oqa.example":      "fan@straße.example",
		"fan@gma\u0130l.com":             "fan@gma\u0130l.com",
		"\u212aim@example.com":           "\u212aim@example.com",
	} {
		want := domain.Email{Address: strings.TrimSpace(typed), Mailbox: mailbox}
		if got, err := domain.ParseEmail(typed); err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", typed, got, err, want)
		}
	}
}

func TestADomainThatOnlyLooksLikeAnotherIsAnotherMailbox(t *testing.T) {
	for typed, like := range map[string]string{
		"gma\u0130l.com": "gmail.com", "\uff47mail.com": "gmail.com", "gm\u0430il.com": "gmail.com", "xn--gmail-.com": "gmail.com",
		"\u212aim.example": "kim.example", "straße.example": "strasse.example", "häme.example": "hame.example",
		"\ufb01x.example": "fix.example", "h\ufe00ame.example": "hame.example",
	} {
		one, err := domain.ParseEmail("fan@" + typed)
		other, _ := domain.ParseEmail("fan@" + like)
		if err != nil || one.Mailbox == other.Mailbox || slices.Contains(one.Mailboxes(), other.Mailbox) || slices.Contains(other.Mailboxes(), one.Mailbox) {
			t.Errorf("%+q has the mailboxes %+q: %v", typed, one.Mailboxes(), err)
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
