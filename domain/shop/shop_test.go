package shop_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

// contrast follows the text of WCAG 2, and shares no code with the palette.
func contrast(light, dark string) float64 {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			n, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			if c := float64(n) / 255; c <= 0.04045 {
				sum += weight * c / 12.92
			} else {
				sum += weight * math.Pow((c+0.055)/1.055, 2.4)
			}
		}
		return sum
	}
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

func TestEveryColourGivesAReadablePalette(t *testing.T) {
	for n := range 6 * 6 * 6 {
		colour := fmt.Sprintf("#%02x%02x%02x", n/36*51, n/6%6*51, n%6*51)
		p := shop.PaletteOf(colour)
		for _, pair := range [][2]string{{"#ffffff", p.Accent}, {"#f6f6fa", p.Accent}, {"#ffffff", p.Hover}, {"#f6f6fa", p.Text}, {p.Pale, p.Text}, {p.Pale, "#5b5a70"}} {
			if c := contrast(pair[0], pair[1]); c < 4.5 {
				t.Errorf("for %s, %s on %s has a contrast of %.2f", colour, pair[1], pair[0], c)
			}
		}
		expect.Equal(t, colour+" is darkened", p.Darkened, contrast("#f6f6fa", colour) < 4.5)
	}
}

func TestTextNeverLooksLikeAWarning(t *testing.T) {
	for colour, like := range map[string]bool{"#8f1627": true, "#c00000": true, "#7a4a10": true, "#0b6e4f": false, "#0055aa": false, "#5b3df5": false} {
		p := shop.PaletteOf(colour)
		expect.Equal(t, colour, []any{p.LikeWarning, p.Text == "#14122b", p.Accent}, []any{like, like, colour})
	}
	expect.Equal(t, "the background for yellow, which a warning has", shop.PaletteOf("#ffcc00").Pale, "#ebebf1")
}

func TestASellerIsTidiedAndChangesFieldByField(t *testing.T) {
	s, err := shop.Seller{}.With(shop.Changes{Name: new(" The Hall "), Colour: new("F0A"), HelpURL: new("mailto:help@venue.example"), TermsURL: new("http://venue.example/t")})
	expect.OK(t, err)
	s, err = s.With(shop.Changes{TermsURL: new("")})
	expect.OK(t, err)
	expect.Equal(t, "the seller", s, shop.Seller{Name: "The Hall", Colour: "#ff00aa", HelpURL: "mailto:help@venue.example"})
}

func TestABadFieldOfASellerIsRefusedByName(t *testing.T) {
	for field, changes := range map[string][]shop.Changes{
		"name":   {{Name: new(" ")}, {Name: new("A\r\nBcc: b")}, {Name: new(strings.Repeat("x", 81))}},
		"colour": {{Colour: new("red")}, {Colour: new("#fff;}")}},
		"logo":   {{Logo: new("logo.png")}, {Logo: new(strings.Repeat("A", 64))}},
		"terms_url": {
			{TermsURL: new("javascript:alert(1)")}, {TermsURL: new("//venue.example")}, {TermsURL: new("venue.example/terms")}, {TermsURL: new("https:///terms")},
			{TermsURL: new("mailto:a@venue.example")}, {TermsURL: new("https://a:b@venue.example")}, {TermsURL: new("https://venue.example/a b")},
		},
		"privacy_url": {{PrivacyURL: new("data:text/html,x")}, {PrivacyURL: new("https://venue.example/" + strings.Repeat("x", 500))}},
		"help_url":    {{HelpURL: new("mailto:")}, {HelpURL: new("tel:123")}},
	} {
		for n, c := range changes {
			_, err := shop.Seller{Name: "The Hall", Colour: "#000000"}.With(c)
			if domain.CodeOf(err) != domain.Invalid || !strings.HasPrefix(err.Error(), field+" ") {
				t.Errorf("%s, case %d: got %v", field, n, err)
			}
		}
	}
}
