package mail

import (
	"bytes"
	"encoding/base64"
	"io"
	"maps"
	"mime/multipart"
	"mime/quotedprintable"
	"net/textproto"
	"slices"
	"strings"
)

const (
	lineEnd = "\r\n"
	// longestLine is the most that RFC 2045 allows in a body, and RFC 2047 in a header with encoded words.
	longestLine = 76
)

// A part is a mail's body, or a piece of one. Its content goes into a buffer, so no write fails.
type part struct {
	header  textproto.MIMEHeader
	content func(*bytes.Buffer)
}

// with adds a header, and folds a long value at its spaces. The value must have no line break.
func (p part) with(name, value string) part {
	if column := len(name) + len(": "); column+len(value) > longestLine {
		words := strings.Split(value, " ")
		for n, word := range words {
			if n > 0 && word != "" && column+len(word) > longestLine {
				words[n-1], column = words[n-1]+lineEnd, 1
			}
			column += len(word) + 1
		}
		value = strings.Join(words, " ")
	}
	p.header[name] = []string{value}
	return p
}

// asMail returns the part's headers, an empty line and its content.
func (p part) asMail(size int) []byte {
	mail := bytes.NewBuffer(make([]byte, 0, size))
	for _, name := range slices.Sorted(maps.Keys(p.header)) {
		mail.WriteString(name + ": " + p.header[name][0] + lineEnd)
	}
	mail.WriteString(lineEnd)
	p.content(mail)
	return mail.Bytes()
}

// body nests a mail's parts as mail programs expect: mixed(related(alternative(text, HTML), images), attachments).
func (m *Message) body(unique string) part {
	versions := []part{textPart("text/plain", m.Text)}
	if m.HTML != "" {
		versions = append(versions, textPart("text/html", m.HTML))
	}
	shown := []part{nested("alternative", unique, versions)}
	for _, image := range m.Images {
		shown = append(shown, filePart("inline", Attachment{Name: image.Name, MediaType: "image/png", Data: image.Data}).with("Content-ID", "<"+image.Name+">"))
	}
	all := []part{nested("related", unique, shown)}
	for _, file := range m.Attachments {
		all = append(all, filePart("attachment", file))
	}
	return nested("mixed", unique, all)
}

// encodedSize is an estimate.
func (m *Message) encodedSize() int {
	size := len(m.Text) + len(m.HTML) + 1000
	for _, image := range m.Images {
		size += len(image.Data) + 200
	}
	for _, file := range m.Attachments {
		size += len(file.Data) + 200
	}
	return size * 4 / 3
}

// nested leaves a single part as it is. Neither encoding of a content can produce the "=_" that a boundary begins with.
func nested(kind, unique string, parts []part) part {
	if len(parts) == 1 {
		return parts[0]
	}
	boundary := "=_" + kind + "_" + unique
	return part{textproto.MIMEHeader{}, func(out *bytes.Buffer) {
		w := multipart.NewWriter(out)
		_ = w.SetBoundary(boundary) // it is a valid one
		for _, p := range parts {
			_, _ = w.CreatePart(p.header)
			p.content(out)
		}
		_ = w.Close()
	}}.with("Content-Type", "multipart/"+kind+`; boundary="`+boundary+`"`)
}

func textPart(mediaType, text string) part {
	return part{textproto.MIMEHeader{}, func(out *bytes.Buffer) {
		encoder := quotedprintable.NewWriter(out)
		_, _ = io.WriteString(encoder, text)
		_ = encoder.Close()
	}}.with("Content-Type", mediaType+"; charset=UTF-8").with("Content-Transfer-Encoding", "quoted-printable")
}

func filePart(disposition string, f Attachment) part {
	return part{textproto.MIMEHeader{}, func(out *bytes.Buffer) {
		for line := range slices.Chunk(f.Data, base64.StdEncoding.DecodedLen(longestLine)) {
			out.Write(append(base64.StdEncoding.AppendEncode(out.AvailableBuffer(), line), lineEnd...))
		}
	}}.with("Content-Type", f.MediaType+`; name="`+f.Name+`"`).
		with("Content-Disposition", disposition+`; filename="`+f.Name+`"`).
		with("Content-Transfer-Encoding", "base64")
}
