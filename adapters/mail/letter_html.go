package mail

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
)

// htmlPage is the HTML part of a mail. Styles are inline, since many mail programs drop a style sheet.
// It is written without templates, which took a quarter of the time of a mail with tickets.
type htmlPage struct {
	language.Language
	linkColour string
	out        strings.Builder
}

// markup is HTML. Only a constant becomes markup without a conversion, so text cannot pass for it by mistake.
type markup string

// put is the only way to write to the page. It replaces each %s by the next value, escaped. A %s may stand
// in an element's text or in an attribute between double quotes. A URL must go through safeURL first.
func (p *htmlPage) put(m markup, values ...string) {
	rest := string(m)
	for _, value := range values {
		var before string
		before, rest, _ = strings.Cut(rest, "%s")
		p.out.WriteString(before)
		p.out.WriteString(html.EscapeString(value))
	}
	p.out.WriteString(rest)
}

func (p *htmlPage) putUnlessEmpty(m markup, value string) {
	if value != "" {
		p.put(m, value)
	}
}

func (p *htmlPage) join(values []string, between markup) {
	for n, value := range values {
		if n > 0 {
			p.put(between)
		}
		p.put("%s", value)
	}
}

// safeURL percent-encodes what a URL cannot hold. It gives "#" for one that is not a web or a mail address.
func safeURL(url string) string {
	if scheme, _, _ := strings.Cut(url, ":"); !slices.Contains([]string{"http", "https", "mailto"}, strings.ToLower(scheme)) {
		return "#"
	}
	safe := make([]byte, 0, len(url))
	for _, c := range []byte(url) {
		if c <= ' ' || c > '~' || strings.IndexByte("\"'()<>\\^`{|}", c) >= 0 {
			safe = fmt.Appendf(safe, "%%%02x", c)
		} else {
			safe = append(safe, c)
		}
	}
	return string(safe)
}

func htmlOf(l Letter, seller look) string {
	p := &htmlPage{Language: l.Language, linkColour: seller.LinkColour}
	p.out.Grow(6144)
	p.put(`<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
</head>
<body style="font: 16px/1.5 system-ui, sans-serif; max-width: 32em; margin: 0 auto; padding: 24px 16px; color: #1b1f27; overflow-wrap: anywhere; word-break: break-word">
`, l.Tag(), l.Subject)
	if seller.Name != "" {
		p.put(`<p style="margin: 0 0 24px; padding-bottom: 12px; border-bottom: 4px solid %s; font-weight: bold">`, cmp.Or(seller.Accent, "#c9ced8"))
		if seller.LogoURL != "" {
			p.put(`<img src="%s" alt="" height="40" style="max-width: 100%; object-fit: contain; margin-right: 12px; vertical-align: middle; background: #fff">`, safeURL(seller.LogoURL))
		}
		p.put("%s</p>\n", seller.Name)
	}
	for _, b := range l.Blocks {
		b.html(p)
		p.put("\n")
	}
	if seller.Name != "" {
		p.put(`<p style="margin-top: 32px; padding-top: 12px; border-top: 1px solid #c9ced8; font-size: 12px; color: #555c69">%s`, seller.Name)
		for _, link := range seller.Links {
			p.put(` · <a href="%s" style="color: #555c69">%s</a>`, safeURL(link.URL), link.Text)
		}
		p.put("</p>\n")
	}
	p.put("</body>\n</html>\n")
	return p.out.String()
}

func (b Heading) html(p *htmlPage) {
	p.put(`<h1 style="font-size: 20px; line-height: 1.3; margin: 0; -webkit-hyphens: auto; hyphens: auto">%s</h1>
<p style="margin: 0 0 24px; color: #555c69">`, b.Show)
	p.putUnlessEmpty("%s<br>", b.Venue)
	p.put("%s", b.When)
	p.putUnlessEmpty("<br>%s", b.Doors)
	p.put("</p>")
}

func (b Paragraph) html(p *htmlPage) { p.put("<p>%s</p>", string(b)) }

func (b Note) html(p *htmlPage) {
	p.put(`<p style="font-size: 12px; color: #555c69">%s</p>`, string(b))
}

func (b Verbatim) html(p *htmlPage) {
	p.put(`<pre style="font: 11px ui-monospace, monospace; color: #555c69; white-space: pre-wrap; word-break: break-all">%s</pre>`, string(b))
}

func (b Quote) html(p *htmlPage) {
	p.put(`<p dir="auto" style="overflow-wrap: anywhere">`)
	p.join(b, "<br>\n")
	p.put("</p>")
}

func (b Code) html(p *htmlPage) {
	style := "font-family: ui-monospace, monospace"
	if b.Large {
		style = "font: bold 32px/2 ui-monospace, monospace; letter-spacing: 4px"
	}
	before, after, _ := strings.Cut(b.Sentence, b.Code)
	p.put(`<p>%s<br><span style="%s">%s</span>%s</p>`, before, style, b.Code, after)
}

func (b Seats) html(p *htmlPage) {
	for _, seat := range b {
		if seat.Code == "" {
			p.put("\n"+`<p style="margin: 4px 0 4px 16px"><strong>%s</strong>%s</p>`, seat.Place, seat.inBrackets(p.Language))
			continue
		}
		p.put(`
<div style="border: 1px solid #c9ced8; border-radius: 12px; padding: 16px; margin: 16px 0; text-align: center; page-break-inside: avoid">
<p style="margin: 0"><strong>%s</strong><br>`, seat.Place)
		p.putUnlessEmpty("<strong>%s</strong>", seat.Type)
		if seat.Type != "" && seat.Price != "" {
			p.put("%s", p.Labelled("", ""))
		}
		p.put("%s</p>\n", seat.Price)
		if seat.Test {
			p.put(`<p style="margin: 8px 0 0; color: #a31515"><strong>%s</strong></p>`, p.T("mail.test_ticket"))
		}
		p.put(`
<img src="cid:%s" width="220" height="220" alt="%s">
<p style="margin: 0; font: 12px ui-monospace, monospace; word-break: break-all">%s</p>
</div>`, seat.Image, p.T("mail.qr_code"), seat.Code)
	}
}

func (b Link) html(p *htmlPage) {
	p.put(`<p style="margin-top: 24px"><a href="%s"`, safeURL(b.URL))
	p.putUnlessEmpty(` style="color: %s"`, p.linkColour)
	p.put(">%s</a></p>", b.Text)
}

func (b Paper) html(p *htmlPage) {
	p.put(`<div style="border-top: 1px solid #c9ced8; margin-top: 32px; font-size: 14px; page-break-inside: avoid">
<h2 style="font-size: 18px; margin: 24px 0 8px">%s %s</h2>
`, b.Title, b.Number)
	if b.Test {
		p.put(`<p style="color: #a31515"><strong>%s</strong></p>`, p.T("receipt.test"))
	}
	p.put("\n")
	if b.Seller.Name != "" {
		p.put("<p><strong>%s</strong>", b.Seller.Name)
		for _, line := range b.Seller.Address {
			p.put("<br>%s", line)
		}
		if b.Seller.TaxID != "" {
			p.put("<br>%s", p.T("receipt.tax_id", "id", b.Seller.TaxID))
		}
		p.put("</p>")
	}
	p.put("\n<p>")
	p.join(labelled(p.Language, b.Facts), "<br>")
	p.put("</p>\n" + `<table width="100%" cellpadding="4" cellspacing="0" style="font-size: 14px">` + "\n")
	for _, t := range b.Tickets {
		p.ticketRow(t)
	}
	p.rows(`<tr><td>%s</td><td align="right" style="white-space: nowrap">%s</td></tr>`, b.Sums...)
	p.rows(`<tr><td><strong>%s</strong></td><td align="right" style="white-space: nowrap"><strong>%s</strong></td></tr>`, b.Total)
	p.rows(`<tr style="color: #555c69"><td>%s</td><td align="right" style="white-space: nowrap">%s</td></tr>`, b.Notes...)
	p.put("</table>\n</div>")
}

func (p *htmlPage) ticketRow(t receipt.Ticket) {
	p.put(`<tr><td style="border-bottom: 1px solid #e3e6ec">%s`, t.Seat)
	p.putUnlessEmpty(" · %s", t.Type)
	p.putUnlessEmpty(`<br><small style="color: #555c69">%s</small>`, strings.Join(labelled(p.Language, t.Parts), ", "))
	p.put(`</td><td align="right" valign="top" style="border-bottom: 1px solid #e3e6ec; white-space: nowrap">%s</td></tr>`+"\n", t.Total)
}

func (p *htmlPage) rows(row markup, entries ...receipt.Entry) {
	for _, e := range entries {
		p.put(row, e.Label, e.Value)
		p.put("\n")
	}
}
