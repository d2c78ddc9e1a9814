package mailtest

import (
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"
)

// Message is a mail as its recipient sees it. The standard library parses it, so a bug in the
// sending library cannot be hidden by the same bug in parsing.
type Message struct {
	From, To   string // of the envelope
	Header     mail.Header
	Subject    string
	Text, HTML string            // with "\n" for line ends
	Images     map[string][]byte // by Content-ID, less its brackets
	Calendar   string            // the attached iCalendar file
}

func parse(r io.Reader) (Message, error) {
	raw, err := mail.ReadMessage(r)
	if err != nil {
		return Message{}, err
	}
	m := Message{Header: raw.Header, Images: map[string][]byte{}}
	m.Subject, err = new(mime.WordDecoder).DecodeHeader(raw.Header.Get("Subject"))
	if err != nil {
		return Message{}, err
	}
	err = m.read(textproto.MIMEHeader(raw.Header), raw.Body)
	return m, err
}

func (m *Message) read(header textproto.MIMEHeader, body io.Reader) error {
	kind, params, err := mime.ParseMediaType(header.Get("Content-Type"))
	if err != nil {
		return err
	}
	if strings.HasPrefix(kind, "multipart/") {
		return m.readParts(multipart.NewReader(body, params["boundary"]))
	}
	switch header.Get("Content-Transfer-Encoding") {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	content, err := io.ReadAll(body)
	switch {
	case kind == "text/plain":
		m.Text = strings.ReplaceAll(string(content), "\r\n", "\n")
	case kind == "text/html":
		m.HTML = strings.ReplaceAll(string(content), "\r\n", "\n")
	case kind == "text/calendar":
		m.Calendar = string(content)
	case strings.HasPrefix(kind, "image/"):
		m.Images[strings.Trim(header.Get("Content-ID"), "<>")] = content
	}
	return err
}

func (m *Message) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := m.read(part.Header, part); err != nil {
			return err
		}
	}
}
