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

	textLayout = text.Must(text.New("").Funcs(text.FuncMap{"trim": strings.TrimSpace}).Parse(textSource))
	htmlLayout = html.Must(html.New("").Parse(htmlSource))
)

// Letter is what a mail says. Every mail is one, so all have the same layout, in text and in HTML.
type Letter struct {
	language.Language
	Subject string
	Blocks  []Block
}

// sheet is what the templates read. A block's template has its block as B.
type sheet struct {
	Letter
	Look look
	B    Block
	Text []string
	HTML []html.HTML
}

// Write lays a letter out, as a mail with no recipient. Blocks that are nil are left out.
func (s Stationery) Write(l Letter) (Message, error) {
	page := sheet{Letter: l, Look: s.look(l.Language)}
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
	return Message{FromName: page.Look.Name, Language: l.Tag(), Subject: l.Subject, Text: textPart, HTML: htmlPart}, err
}

func (s *sheet) execute(name string) (textPart, htmlPart string, err error) {
	var t, h strings.Builder
	if err := errors.Join(textLayout.ExecuteTemplate(&t, name, s), htmlLayout.ExecuteTemplate(&h, name, s)); err != nil {
		return "", "", fmt.Errorf("write a mail: %w", err)
	}
	return t.String(), h.String(), nil
}
