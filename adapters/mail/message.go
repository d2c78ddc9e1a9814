package mail

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	netmail "net/mail"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// Message is one mail to one recipient.
type Message struct {
	// ID is the Message-ID up to its "@", in letters, digits, dots and dashes; it is
	// random if empty. Mail programs show a repeat under one ID once.
	ID      string
	To      string
	Subject string
	Text    string
	HTML    string // optional
	Images  []Image
}

// Image is shown in the HTML part by <img src="cid:NAME">.
type Image struct {
	Name string // such as "ticket-1.png"; the extension gives the type
	Data []byte
}

func (m *Message) compose(from *netmail.Address) (*gomail.Msg, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	msg.FromMailAddress(from)
	if msg.To(m.To) != nil {
		return nil, fmt.Errorf("%w: the recipient is not an e-mail address", ErrRejected)
	}
	_, host, _ := strings.Cut(from.Address, "@")
	msg.SetMessageIDWithValue(cmp.Or(m.ID, rand.Text()) + "@" + host)
	msg.Subject(strings.Join(strings.Fields(m.Subject), " "))
	msg.SetGenHeader("Auto-Submitted", "auto-generated") // asks for no out-of-office replies
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	if m.HTML != "" {
		msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)
	}
	for _, image := range m.Images {
		msg.EmbedReadSeeker(image.Name, bytes.NewReader(image.Data))
	}
	return msg, nil
}
