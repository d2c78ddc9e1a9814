package broadcast

import (
	"strings"

	"onsale/adapters/language"
	"onsale/adapters/mail"
	"onsale/domain/show"
)

// reasons are in the past tense, because a mail to a long line may go hours after its recipients were fixed.
var reasons = map[Group]string{Holders: "mail.message.to_holders", Waitlist: "mail.message.to_waitlist", Line: "mail.message.to_line"}

// compose writes the mail for a group, with no recipient. Only the frame is in l: the operator's words stay as they are.
func (m *Messages) compose(l language.Language, showID string, listing *show.Listing, d Draft, g Group) mail.Message {
	letter := m.Write(mail.Letter{Language: l, Subject: l.Labelled(d.Subject, listing.Settings.Name), Blocks: []mail.Block{
		mail.HeadingOf(l, listing),
		mail.Quote(strings.Split(d.Text, "\n")),
		m.Link(l.T("mail.message.link"), "/shows/"+showID),
		mail.Note(l.T(reasons[g])),
	}})
	letter.Priority = mail.Broadcast
	return letter
}
