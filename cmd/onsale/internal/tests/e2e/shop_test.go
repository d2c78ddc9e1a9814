package e2e

import (
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

func sellerAt(site *nodetest.Site) web.SellerProfile {
	return nodetest.As[web.SellerProfile](site.Public.Get("/seller").Want(200))
}

func TestTheSellerReachesEveryNodeAndGoesOnRecord(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site, other := nodetest.Start(t, c), nodetest.Start(t, c)
	plain := sellerAt(other)

	logo := site.Upload(shop.Logo, nodetest.NoisePNG(40, 20))
	other.Admin.Patch("/admin/seller", M{"colour": "#ff0"}).Refused(422, "invalid_request")
	other.Admin.With("X-Reason", "new%20look").Patch("/admin/seller", M{"name": "The Hall", "logo": logo, "colour": "#FF0"}).Want(200)
	site.Admin.Patch("/admin/seller", M{"help_url": "mailto:help@venue.example"}).Want(200)
	site.Admin.Patch("/admin/seller", M{"terms_url": "javascript:alert(1)"}).Refused(422, "invalid_request")
	site.Admin.Patch("/admin/seller", M{"logo": site.Upload(shop.ShowPicture, nodetest.NoisePNG(40, 20))}).Refused(422, "invalid_request")
	seller := sellerAt(site)
	expect.Equal(t, "the seller", []any{seller.Name, seller.Logo, seller.Colour, seller.HelpURL, seller.TermsURL, seller.Palette.Darkened},
		[]any{"The Hall", logo, "#ffff00", "mailto:help@venue.example", "", true})
	expect.Eventually(t, "the other node has it", func() bool { return sellerAt(other) == seller })
	wantText(t, string(site.Admin.Get("/admin/actions").Want(200).Body), "uploadPicture", "changeSeller", "new look", "The Hall")

	other.Stop()
	other = nodetest.Start(t, c)
	expect.Equal(t, "the seller after a restart", sellerAt(other), seller)
	site.Admin.Delete("/admin/seller").Want(204)
	expect.Eventually(t, "the other node is plain again", func() bool { return sellerAt(other) == plain })
}

func TestPicturesAreServedByDigestAndAnUnknownOneTakesNoQuery(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	queries := nodetest.CountQueries(t, &c)
	other := nodetest.Start(t, c)

	site.Admin.Post("/admin/pictures", M{"kind": "logo", "file_base64": []byte("<svg onload='alert(1)'/>")}).Refused(422, "invalid_request")
	digest := site.Upload(shop.ShowPicture, nodetest.NoisePNG(60, 40))
	path := shop.PicturePath(digest)
	header := other.Public.Get(path).Want(200).Header
	expect.Equal(t, "the headers", []string{header.Get("Content-Type"), header.Get("Cache-Control"), header.Get("X-Content-Type-Options")},
		[]string{"image/jpeg", "public, max-age=31536000, immutable", "nosniff"})
	expect.Equal(t, "the same file again", site.Upload(shop.ShowPicture, nodetest.NoisePNG(60, 40)), digest)
	queries.Without(func() {
		other.Public.Get(path + "/small").Want(200)
		other.Public.Get("/pictures/poster.svg").Refused(404, "not_found")
		unknown := other.Public.Get("/pictures/" + strings.Repeat("0", 64)).Want(404)
		expect.Equal(t, "a miss is cached", unknown.Header.Get("Cache-Control"), "no-store")
	})

	id := site.CreateShow(M{"picture": digest})
	site.Admin.Delete("/admin"+path).Refused(409, "picture_in_use")
	site.Admin.Patch("/admin/events/"+id, M{"picture": ""}).Want(200)
	site.Admin.Delete("/admin" + path).Want(204)
	site.Admin.Patch("/admin/events/"+id, M{"picture": digest}).Refused(422, "invalid_request")
	expect.Eventually(t, "the other node forgets it", func() bool { return other.Public.Get(path).Status == 404 })
}
