// Package shop is how an installation looks to fans: its seller, the colours that follow from the
// seller's, and the names of its pictures. None of it is in the log.
package shop

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"onsale/domain"
)

// Limits of a seller, in characters.
const (
	MaxNameLength = 80
	MaxLinkLength = 500
)

// Seller is whom fans see as running the shop. The zero value is a shop with no seller, which
// looks like onsale itself. The seller on a receipt is the show's own, in its tariff.
type Seller struct {
	Name       string `json:"name,omitempty"`
	Logo       string `json:"logo,omitempty"`   // a picture's digest
	Colour     string `json:"colour,omitempty"` // #rrggbb, as it was chosen; draw with Palette
	TermsURL   string `json:"terms_url,omitempty"`
	PrivacyURL string `json:"privacy_url,omitempty"`
	HelpURL    string `json:"help_url,omitempty"`
}

// Changes names what to change about the seller. Nil leaves a field as it is, and "" removes it.
type Changes struct {
	Name, Logo, Colour, TermsURL, PrivacyURL, HelpURL *string
}

// With returns s changed by c, or refuses the result.
func (s Seller) With(c Changes) (_ Seller, err error) {
	for field, to := range map[*string]*string{
		&s.Name: c.Name, &s.Logo: c.Logo, &s.Colour: c.Colour, &s.TermsURL: c.TermsURL, &s.PrivacyURL: c.PrivacyURL, &s.HelpURL: c.HelpURL,
	} {
		if to != nil {
			*field = strings.TrimSpace(*to)
		}
	}
	s.Name = norm.NFC.String(s.Name)
	if s.Colour, err = ParseColour(s.Colour); err != nil {
		return Seller{}, err
	}
	return s, cmp.Or(
		s.checkName(), CheckDigest("logo", s.Logo),
		checkLink("terms_url", s.TermsURL, false), checkLink("privacy_url", s.PrivacyURL, false), checkLink("help_url", s.HelpURL, true),
	)
}

// Palette returns the colours to draw the shop with.
func (s Seller) Palette() Palette { return PaletteOf(s.Colour) }

// checkName wants one line, since the name goes into titles and mail headers.
func (s Seller) checkName() error {
	switch {
	case s.Name == "" && s != (Seller{}):
		return domain.Refuse(domain.Invalid, "name is required")
	case strings.ContainsAny(s.Name, "\t\r\n\u2028\u2029"):
		return domain.Refuse(domain.Invalid, "name is more than one line")
	}
	return domain.CheckText("name", s.Name, MaxNameLength)
}

var (
	pageLink = regexp.MustCompile(`^(?i:https?)://([\pL\pN][\pL\pM\pN._-]*|\[[0-9a-fA-F:.]+\])(:\d+)?([/?#].*)?$`)
	mailLink = regexp.MustCompile(`^(?i:mailto):[^@?]+@[^@?]+(\?.*)?$`)
)

func checkLink(field, link string, mayBeMail bool) error {
	if err := domain.CheckText(field, link, MaxLinkLength); err != nil || link == "" {
		return err
	}
	if !strings.ContainsFunc(link, unicode.IsSpace) && (pageLink.MatchString(link) || mayBeMail && mailLink.MatchString(link)) {
		return nil
	}
	if mayBeMail {
		return domain.Refuse(domain.Invalid, "%s is %.80q; write a link such as https://venue.example/help or mailto:help@venue.example", field, link)
	}
	return domain.Refuse(domain.Invalid, "%s is %.80q; write a link that starts with https:// or http://, with no spaces and no user name", field, link)
}
