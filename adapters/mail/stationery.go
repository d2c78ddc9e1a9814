package mail

import (
	"slices"

	"onsale/adapters/language"
	"onsale/domain/shop"
)

// Stationery is what all of an installation's mails share.
type Stationery struct {
	// PublicURL is where links lead. Without it a mail has none of ours, and no logo.
	PublicURL string
	// Language is that of mail to a fan who has never stated one.
	Language language.Language
	// Seller must make no query. Nil is a shop with no seller.
	Seller func() shop.Seller
}

// SellerNow returns the seller, which is the zero value if there is none.
func (s Stationery) SellerNow() shop.Seller {
	if s.Seller == nil {
		return shop.Seller{}
	}
	return s.Seller()
}

// LanguageFor returns the language of mail to a fan whose last one has this tag, which may be empty.
func (s Stationery) LanguageFor(tag string) language.Language {
	if l, ok := language.Named(tag); ok {
		return l
	}
	return s.Language
}

// Link returns a link to a path of this site, or nil if there is no PublicURL.
func (s Stationery) Link(words, path string) Block {
	if s.PublicURL == "" {
		return nil
	}
	return Link{Text: words, URL: s.PublicURL + path}
}

// look is the seller, as it stands above and below a letter.
type look struct {
	Name string
	// LogoURL is the same for every fan, so loading it tells nobody who reads their mail.
	LogoURL            string
	Accent, LinkColour string // empty if the seller has no colour
	Links              []Link
}

func (s Stationery) look(l language.Language) look {
	seller := s.SellerNow()
	if seller.Name == "" {
		return look{}
	}
	k := look{Name: seller.Name, Links: slices.DeleteFunc([]Link{
		{Text: l.T("shop.terms"), URL: seller.TermsURL}, {Text: l.T("shop.privacy"), URL: seller.PrivacyURL}, {Text: l.T("shop.help"), URL: seller.HelpURL},
	}, func(link Link) bool { return link.URL == "" })}
	if seller.Logo != "" && s.PublicURL != "" {
		k.LogoURL = s.PublicURL + shop.PicturePath(seller.Logo)
	}
	if seller.Colour != "" {
		palette := seller.Palette()
		k.Accent, k.LinkColour = palette.Accent, palette.Text
	}
	return k
}
