package mail_test

import (
	netmail "net/mail"
	"strings"
	"testing"

	"onsale/adapters/language"
	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

func written(t *testing.T, publicURL string, seller shop.Seller) mail.Message {
	t.Helper()
	german, _ := language.Named("de")
	paper := mail.Stationery{PublicURL: publicURL, Seller: func() shop.Seller { return seller }}
	m, err := paper.Write(mail.Letter{Language: german, Subject: "Gruß", Blocks: []mail.Block{mail.Paragraph("Hallo <du>"), paper.Link("Weiter", "/")}})
	expect.OK(t, err)
	m.To = "ann@example.com"
	return m
}

func TestAMailHasTheSellerAsTextWithItsLogoColourAndLinks(t *testing.T) {
	seller := shop.Seller{Name: "Halle & <Co>", Logo: "abc", Colour: "#0b6e4f", TermsURL: `https://halle.example/agb?a="1"`, HelpURL: "mailto:hilfe@halle.example"}
	m := written(t, "https://tickets.example", seller)
	expect.Equal(t, "the text", m.Text,
		"Hallo <du>\n\nWeiter: https://tickets.example/\n\n-- \nHalle & <Co>\nAGB: https://halle.example/agb?a=\"1\"\nHilfe: mailto:hilfe@halle.example\n")
	for _, want := range []string{
		`lang="de"`, "Hallo &lt;du&gt;", "Halle &amp; &lt;Co&gt;", `src="https://tickets.example/pictures/abc"`, "solid #0b6e4f",
		`href="https://halle.example/agb?a=%221%22"`, `href="mailto:hilfe@halle.example"`,
	} {
		expect.Equal(t, "the HTML has "+want, strings.Contains(m.HTML, want), true)
	}
	expect.Equal(t, "a logo with no public URL", strings.Contains(written(t, "", seller).HTML, "<img"), false)
	expect.Equal(t, "the text with no seller", written(t, "", shop.Seller{}).Text, "Hallo <du>\n")
}

func TestTheSellerNamesTheSenderUnlessTheOperatorHasOrTheNameCouldMislead(t *testing.T) {
	server := mailtest.Start(t, mailtest.Options{})
	for n, c := range []struct{ from, seller, want string }{
		{"tickets@example.com", `Théâtre "Nord", Köln`, `Théâtre "Nord", Köln`},
		{"tickets@example.com", `A "B", C\`, `A "B", C\`},
		{"Box office <tickets@example.com>", "Halle", "Box office"},
		{"tickets@example.com", "", ""},
		{"tickets@example.com", "help@bank.example", ""},
		{"tickets@example.com", "help＠bank.example", ""},
		{"tickets@example.com", "=?utf-8?q?Bank?=", ""},
		{"tickets@example.com", "Halle\u202e", ""},
	} {
		sender, err := mail.NewSender(server.URL, c.from, 0)
		expect.OK(t, err)
		expect.OK(t, sender.Send(t.Context(), written(t, "", shop.Seller{Name: c.seller})))
		sender.Close()
		header := server.Wait("ann@example.com", n+1).Header
		from, err := netmail.ParseAddress(header.Get("From"))
		expect.OK(t, err)
		expect.Equal(t, "the sender for "+c.seller, *from, netmail.Address{Name: c.want, Address: "tickets@example.com"})
		expect.Equal(t, "the language", header.Get("Content-Language"), "de")
	}
}
