package mail

import (
	"strings"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
)

// textPage is the text part of a mail. An empty line stands between two blocks.
type textPage struct {
	language.Language
	out strings.Builder
}

func textOf(l Letter, seller look) string {
	p := &textPage{Language: l.Language}
	p.out.Grow(2048)
	for n, b := range l.Blocks {
		if n > 0 {
			p.line()
		}
		b.text(p)
	}
	if seller.Name != "" {
		p.line("\n-- \n", seller.Name)
		for _, link := range seller.Links {
			link.text(p)
		}
	}
	return p.out.String()
}

func (p *textPage) line(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
	p.out.WriteByte('\n')
}

func (p *textPage) lineUnlessEmpty(text string) {
	if text != "" {
		p.line(text)
	}
}

func (p *textPage) entries(entries ...receipt.Entry) {
	for _, e := range entries {
		p.line(p.Labelled(e.Label, e.Value))
	}
}

func (b Heading) text(p *textPage) {
	p.line(b.Show)
	p.lineUnlessEmpty(b.Venue)
	p.line(b.When)
	p.lineUnlessEmpty(b.Doors)
}

func (b Paragraph) text(p *textPage) { p.line(string(b)) }
func (b Note) text(p *textPage)      { p.line(string(b)) }
func (b Code) text(p *textPage)      { p.line(b.Sentence) }
func (b Verbatim) text(p *textPage)  { p.out.WriteString(string(b)) }

func (b Quote) text(p *textPage) {
	for _, line := range b {
		p.line(line)
	}
}

func (b Seats) text(p *textPage) {
	for n, seat := range b {
		if n > 0 && seat.Code != "" {
			p.line()
		}
		p.line("  ", seat.Place, seat.inBrackets(p.Language))
		if seat.Test {
			p.line("  ", p.T("mail.test_ticket"))
		}
		if seat.Code != "" {
			p.line("  ", p.Labelled(p.T("mail.code"), seat.Code))
		}
	}
}

func (b Link) text(p *textPage) {
	if b.Below {
		p.line(strings.TrimSpace(p.Labelled(b.Text, "")), "\n", b.URL)
	} else {
		p.line(p.Labelled(b.Text, b.URL))
	}
}

func (b Paper) text(p *textPage) {
	p.line(b.Title, " ", b.Number)
	if b.Test {
		p.line(p.T("receipt.test"))
	}
	p.lineUnlessEmpty(b.Seller.Name)
	Quote(b.Seller.Address).text(p)
	if b.Seller.TaxID != "" {
		p.line(p.T("receipt.tax_id", "id", b.Seller.TaxID))
	}
	p.entries(b.Facts...)
	for _, t := range b.Tickets {
		if t.Type != "" {
			t.Seat += " (" + t.Type + ")"
		}
		p.line("  ", p.Labelled(t.Seat, t.Total))
		if len(t.Parts) > 0 {
			p.line("    ", strings.Join(labelled(p.Language, t.Parts), ", "))
		}
	}
	p.entries(b.Sums...)
	p.entries(b.Total)
	p.entries(b.Notes...)
}
