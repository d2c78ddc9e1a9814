package mail

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"mime"
	netmail "net/mail"
	"slices"
	"strings"
	"time"
	"unicode"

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

// Attachment is a file that comes with a mail. Its Name is in letters, digits, dots and dashes.
type Attachment struct {
	Name, MediaType string
	Data            []byte
}

// Image is a PNG, which is shown in the HTML part by <img src="cid:NAME">.
type Image struct {
	Name string // such as "ticket-1.png", in letters, digits, dots and dashes
	Data []byte
}

// envelope is a mail as SMTP carries it. Its addresses are in angle brackets.
type envelope struct {
	from, to string
	data     []byte // as it follows DATA, up to and with the line that ends it
}

func (m *Message) compose(from *netmail.Address) (*envelope, error) {
	to, err := parseAddress(m.To)
	if err != nil {
		return nil, fmt.Errorf("%w: it is not an e-mail address", ErrRejected)
	}
	_, host, _ := strings.Cut(from.Address, "@")
	unique := rand.Text()
	mail := m.body(unique).
		with("Date", time.Now().Format(time.RFC1123Z)).
		with("From", named(from, m.FromName).String()).
		with("To", to.String()).
		with("Subject", headerText(m.Subject)).
		with("Message-ID", "<"+cmp.Or(m.ID, unique)+"@"+host+">").
		with("Auto-Submitted", "auto-generated"). // asks for no out-of-office replies
		with("MIME-Version", "1.0")
	if m.Language != "" {
		mail = mail.with("Content-Language", m.Language)
	}
	return &envelope{from: bracketed(from), to: bracketed(to), data: forDATA(mail.asMail(m.encodedSize()))}, nil
}

// forDATA doubles each dot that begins a line, and adds the line that ends a mail (RFC 5321, 4.5.2).
func forDATA(mail []byte) []byte {
	if dotted := []byte("\n."); bytes.Contains(mail, dotted) {
		mail = bytes.ReplaceAll(mail, dotted, []byte("\n.."))
	}
	if !bytes.HasSuffix(mail, []byte(lineEnd)) {
		mail = append(mail, lineEnd...)
	}
	return append(mail, "."+lineEnd...)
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
// encoded, or mail programs would decode it.
func headerText(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if !strings.Contains(text, "=?") {
		return mime.QEncoding.Encode("UTF-8", text) // which leaves plain ASCII as it is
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
