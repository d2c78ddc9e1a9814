package mail

import "onsale/adapters/language"

// Letter is what a mail says. Every mail is one, so all have the same layout, in text and in HTML.
type Letter struct {
	language.Language
	Subject string
	Blocks  []Block
}

// Write lays a letter out, as a mail with no recipient. Blocks that are nil are left out.
func (s Stationery) Write(l Letter) Message {
	var blocks []Block
	for _, b := range l.Blocks {
		if b != nil {
			blocks = append(blocks, b)
		}
	}
	l.Blocks = blocks
	seller := s.look(l.Language)
	return Message{FromName: seller.Name, Language: l.Tag(), Subject: l.Subject, Text: textOf(l, seller), HTML: htmlOf(l, seller)}
}
