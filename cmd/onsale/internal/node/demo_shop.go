package node

import (
	"context"
	_ "embed"
	"net/http"
	"strings"

	"onsale/adapters/files/picture"
	"onsale/domain/shop"
)

var (
	//go:embed demo/logo.png
	demoLogo []byte
	//go:embed demo/show.jpg
	demoPicture []byte
	//go:embed demo/about.html
	demoAbout []byte
)

const (
	demoVenue     = "Lanternfield Stadium"
	demoAboutPath = "/demo/about"

	demoDescription = "One night under the lanterns, with 50,000 seats, a stage at one end and every song that you know.\n\n" +
		"The show lasts about two and a half hours, with no interval. The roof stays open, so bring a coat.\n\n" +
		"The stadium and the show are invented, and no money moves."
)

// serveDemoAbout serves the page that the demo's seller links to, so that no link leaves the demo.
func serveDemoAbout(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'")
	_, _ = w.Write(demoAbout) // it fails only if the client has gone
}

func (n *Node) addPicture(ctx context.Context, kind shop.PictureKind, file []byte) (digest string, err error) {
	p, err := picture.Prepare(ctx, kind, file)
	if err != nil {
		return "", err
	}
	return p.Digest().String(), n.Shop.AddPicture(ctx, p)
}

// setDemoSeller leaves alone what a visitor to the console has changed. The demo's own links
// follow its origin, which may differ from one run to the next.
func (n *Node) setDemoSeller(ctx context.Context) error {
	seller := n.Shop.Seller()
	link := func(stored, section string) *string {
		if page := demoAboutPath + "#" + section; seller.Name == "" || strings.HasSuffix(stored, page) {
			return new(n.Origin + page)
		}
		return nil
	}
	changes := shop.Changes{TermsURL: link(seller.TermsURL, "terms"), PrivacyURL: link(seller.PrivacyURL, "privacy"), HelpURL: link(seller.HelpURL, "help")}
	if seller.Name == "" {
		logo, err := n.addPicture(ctx, shop.Logo, demoLogo)
		if err != nil {
			return err
		}
		changes.Name, changes.Logo, changes.Colour = new(demoVenue), &logo, new("#16324f")
	}
	_, err := n.Shop.ChangeSeller(ctx, changes)
	return err
}
