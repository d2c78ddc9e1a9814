package mail

import (
	_ "embed" // the templates
	"errors"
	"fmt"
	html "html/template"
	"strings"
	text "text/template"

	"onsale/adapters/language"
)

var (
	//go:embed letter.txt
	textSource string
	//go:embed letter.html
	htmlSource string

	textLayout = text.Must(text.New("").Parse(textSource))
	htmlLayout = html.Must(html.New("").Parse(htmlSource))
)

// Letter is what a mail says. Every mail is one, so all have the same layout, in text and in HTML.
type Letter struct {
	language.Language
	Subject string
	Blocks  []Block
}

// Stationery is what all of an installation's mails share.
type Stationery struct {
	// PublicURL is where links lead. Without it a mail has none.
	PublicURL string
	// Language is that of mail to a fan who has never stated one.
	Language language.Language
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

// sheet is what the templates read. A block's template has its block as B.
type sheet struct {
	Letter
	B    Block
	Text []string
	HTML []html.HTML
}

// Write lays a letter out, as a mail with no recipient. Blocks that are nil are left out.
func (s Stationery) Write(l Letter) (Message, error) {
	page := sheet{Letter: l}
	for _, page.B = range l.Blocks {
		if page.B == nil {
			continue
		}
		textPart, htmlPart, err := page.execute(page.B.template())
		if err != nil {
			return Message{}, err
		}
		page.Text, page.HTML = append(page.Text, textPart), append(page.HTML, html.HTML(htmlPart)) // html/template has escaped it
	}
	textPart, htmlPart, err := page.execute("letter")
	return Message{Language: l.Tag(), Subject: l.Subject, Text: textPart, HTML: htmlPart}, err
}

func (s *sheet) execute(name string) (textPart, htmlPart string, err error) {
	var t, h strings.Builder
	if err := errors.Join(textLayout.ExecuteTemplate(&t, name, s), htmlLayout.ExecuteTemplate(&h, name, s)); err != nil {
		return "", "", fmt.Errorf("write a mail: %w", err)
	}
	return t.String(), h.String(), nil
}
