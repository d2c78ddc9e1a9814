package mail_test

import (
	"html"
	netmail "net/mail"
	"strings"
	"testing"

	"onsale/adapters/internal/receipt"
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
	m := paper.Write(mail.Letter{Language: german, Subject: "Gruß", Blocks: []mail.Block{mail.Paragraph("Hallo <du>"), paper.Link("Weiter", "/")}})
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

func TestNoTextOfABlockBecomesMarkup(t *testing.T) {
	const x = `<x a="%s">`
	entries := []receipt.Entry{{Label: x, Value: x}}
	paper := mail.Stationery{PublicURL: "https://" + x, Seller: func() shop.Seller { return shop.Seller{Name: x, Logo: x, HelpURL: "javascript:alert(1)"} }}
	m := paper.Write(mail.Letter{Subject: x, Blocks: []mail.Block{
		mail.Heading{Show: x, Venue: x, When: x, Doors: x}, mail.Paragraph(x), mail.Quote{x, x}, mail.Code{Sentence: x + "1" + x, Code: "1" + x},
		mail.Seats{{Place: x, Type: x, Price: x}, {Place: x, Type: x, Price: x, Code: x, Image: x}}, paper.Link(x, x), mail.Note(x), mail.Verbatim(x),
		mail.Paper{Document: &receipt.Document{
			Title: x, Number: x, Seller: receipt.Seller{Name: x, TaxID: x, Address: []string{x}}, Facts: entries, Sums: entries, Total: entries[0], Notes: entries,
			Tickets: []receipt.Ticket{{Seat: x, Type: x, Parts: entries, Total: x}},
		}},
	}})
	for _, unsafe := range []string{"<x", `a="`, "javascript"} {
		expect.Equal(t, "the HTML has "+unsafe, strings.Contains(m.HTML, unsafe), false)
	}
	// The text part has a link's URL as well. The HTML has the title, the seller once more, and the picture's name.
	expect.Equal(t, "texts in the HTML", strings.Count(html.UnescapeString(m.HTML), x), strings.Count(m.Text, x)-2+3)
}
