package web

import "onsale/domain/shop"

// SellerProfile is whom fans see as running the shop. With no seller it has only onsale's own colours.
type SellerProfile struct {
	Name       string  `json:"name,omitempty"`
	Logo       string  `json:"logo,omitempty" doc:"A digest: the logo is at /pictures/DIGEST."`
	Colour     string  `json:"colour,omitempty" doc:"As it was chosen. The pages use the palette."`
	TermsURL   string  `json:"terms_url,omitempty"`
	PrivacyURL string  `json:"privacy_url,omitempty"`
	HelpURL    string  `json:"help_url,omitempty"`
	Palette    Palette `json:"palette"`
}

// Palette is the colours that are drawn for a seller's colour.
type Palette struct {
	Accent      string `json:"accent" doc:"Behind white text, and for focus rings."`
	Hover       string `json:"hover" doc:"A button under the pointer."`
	Text        string `json:"text" doc:"Links and other text."`
	Pale        string `json:"pale" doc:"A light background."`
	Darkened    bool   `json:"darkened" doc:"The chosen colour was too light to read, so accent is a darker one."`
	LikeWarning bool   `json:"like_warning" doc:"Text in the chosen colour would look like a warning, so text and pale are neutral."`
}

// SellerProfileOf adds the palette.
func SellerProfileOf(s shop.Seller) SellerProfile {
	return SellerProfile{
		Name: s.Name, Logo: s.Logo, Colour: s.Colour, TermsURL: s.TermsURL, PrivacyURL: s.PrivacyURL, HelpURL: s.HelpURL, Palette: Palette(s.Palette()),
	}
}
