package mail

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"io"
	netmail "net/mail"
	"slices"
	"strings"
	"unicode"

	gomail "github.com/wneessen/go-mail"
	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

// Message is one mail to one recipient.
type Message struct {
	// ID is the Message-ID up to its "@", in letters, digits, dots and dashes; it is
	// random if empty. Many mail programs show a repeat under one ID once, but some
	// mail servers, such as Amazon SES, replace the ID.
	ID       string
	Priority Priority
	To       string
	// FromName is shown as the sender, if the Sender has no name of its own and this one cannot pass for an address.
	FromName string
	Language string // its tag; optional
	Subject  string
	Text     string
	HTML     string // optional
	Images   []Image

	Attachments []Attachment
}

// Attachment is a file that comes with a mail.
type Attachment struct {
	Name, MediaType string
	Data            []byte
}

// Image is shown in the HTML part by <img src="cid:NAME">.
type Image struct {
	Name string // such as "ticket-1.png"; the extension gives the type
	Data []byte
}

// envelope is a mail as SMTP carries it. Its addresses are in angle brackets.
type envelope struct {
	from, to string
	content  io.WriterTo
}

func (m *Message) compose(from *netmail.Address) (*envelope, error) {
	to, err := parseAddress(m.To)
	if err != nil {
		return nil, fmt.Errorf("%w: it is not an e-mail address", ErrRejected)
	}
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	msg.FromMailAddress(named(from, m.FromName))
	msg.ToMailAddress(to)
	_, host, _ := strings.Cut(from.Address, "@")
	msg.SetMessageIDWithValue(cmp.Or(m.ID, rand.Text()) + "@" + host)
	msg.Subject(headerText(m.Subject))
	msg.SetGenHeader("Auto-Submitted", "auto-generated") // asks for no out-of-office replies
	if m.Language != "" {
		msg.SetGenHeader(gomail.HeaderContentLang, m.Language)
	}
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	if m.HTML != "" {
		msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)
	}
	for _, image := range m.Images {
		msg.EmbedReadSeeker(image.Name, bytes.NewReader(image.Data))
	}
	for _, file := range m.Attachments {
		msg.AttachReadSeeker(file.Name, bytes.NewReader(file.Data), gomail.WithFileContentType(gomail.ContentType(file.MediaType)))
	}
	return &envelope{from: bracketed(from), to: bracketed(to), content: msg}, nil
}

// named gives the sender a name, unless a mail program could show that name as another sender.
func named(from *netmail.Address, name string) *netmail.Address {
	misleading := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if from.Name != "" || strings.ContainsAny(norm.NFKC.String(name), "@<>") || strings.Contains(name, "=?") || strings.ContainsFunc(name, misleading) {
		return from
	}
	return &netmail.Address{Name: name, Address: from.Address}
}

// headerText puts text on one line. Text that looks like an encoded word (RFC 2047) is itself
// encoded, or mail programs would decode it. The library encodes only what is not ASCII.
func headerText(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if !strings.Contains(text, "=?") {
		return text
	}
	var words []string
	for runes := range slices.Chunk([]rune(text), 11) { // so that no word is over 75 bytes
		words = append(words, "=?UTF-8?b?"+base64.StdEncoding.EncodeToString([]byte(string(runes)))+"?=")
	}
	return strings.Join(words, " ")
}

// parseAddress gives the domain its ASCII form, which every mail server takes.
func parseAddress(text string) (*netmail.Address, error) {
	a, err := netmail.ParseAddress(text)
	if err != nil {
		return nil, err
	}
	at := strings.LastIndexByte(a.Address, '@') + 1
	if host := a.Address[at:]; !isASCII(host) {
		host, err = idna.Lookup.ToASCII(host)
		a.Address = a.Address[:at] + host
	}
	return a, err
}

func bracketed(a *netmail.Address) string { return (&netmail.Address{Address: a.Address}).String() }

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
