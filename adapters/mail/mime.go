package mail

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"
)

const (
	lineEnd = "\r\n"
	// longestLine is the most that RFC 2045 allows in a body, and RFC 2047 in a header with encoded words.
	longestLine = 76
)

// mimeWriter writes one mail in MIME (RFC 2045 and 2046).
type mimeWriter struct {
	bytes.Buffer
	unique string // for the boundaries
}

func newMIMEWriter(m *Message, unique string) *mimeWriter {
	size := len(m.Text) + len(m.HTML) + 1000
	for _, image := range m.Images {
		size += len(image.Data) + 200
	}
	for _, file := range m.Attachments {
		size += len(file.Data) + 200
	}
	w := &mimeWriter{unique: unique}
	w.Grow(size * 4 / 3)
	return w
}

func (w *mimeWriter) write(texts ...string) {
	for _, text := range texts {
		w.WriteString(text)
	}
}

// header folds a long value at its spaces. The value must have no line break.
func (w *mimeWriter) header(name, value string) {
	w.write(name, ":")
	column := len(name) + 1
	for n, word := range strings.Split(value, " ") {
		if n > 0 && word != "" && column+1+len(word) > longestLine {
			w.write(lineEnd)
			column = 0
		}
		w.write(" ", word)
		column += 1 + len(word)
	}
	w.write(lineEnd)
}

// A part writes its own headers, an empty line and its content.
type part func()

// body nests a mail's parts as mail programs expect: mixed(related(alternative(text, HTML), images), attachments).
func (w *mimeWriter) body(m *Message) {
	versions := []part{w.text("text/plain", m.Text)}
	if m.HTML != "" {
		versions = append(versions, w.text("text/html", m.HTML))
	}
	shown := []part{w.multipart("alternative", versions)}
	for _, image := range m.Images {
		shown = append(shown, w.file("inline", Attachment{Name: image.Name, MediaType: "image/png", Data: image.Data}))
	}
	all := []part{w.multipart("related", shown)}
	for _, file := range m.Attachments {
		all = append(all, w.file("attachment", file))
	}
	w.multipart("mixed", all)()
}

// multipart leaves a single part as it is. Neither encoding of a content can produce the "=_" that a boundary begins with.
func (w *mimeWriter) multipart(kind string, parts []part) part {
	if len(parts) == 1 {
		return parts[0]
	}
	return func() {
		boundary := "=_" + kind + "_" + w.unique
		w.header("Content-Type", "multipart/"+kind+`; boundary="`+boundary+`"`)
		for _, write := range parts {
			w.write(lineEnd, "--", boundary, lineEnd)
			write()
		}
		w.write(lineEnd, "--", boundary, "--", lineEnd)
	}
}

func (w *mimeWriter) text(mediaType, text string) part {
	return func() {
		w.write("Content-Type: ", mediaType, "; charset=UTF-8", lineEnd, "Content-Transfer-Encoding: quoted-printable", lineEnd, lineEnd)
		encoder := quotedprintable.NewWriter(w)
		_, _ = io.WriteString(encoder, text) // a buffer takes everything
		_ = encoder.Close()
	}
}

func (w *mimeWriter) file(disposition string, f Attachment) part {
	return func() {
		w.header("Content-Type", f.MediaType+`; name="`+f.Name+`"`)
		w.header("Content-Disposition", disposition+`; filename="`+f.Name+`"`)
		if disposition == "inline" {
			w.header("Content-ID", "<"+f.Name+">")
		}
		w.write("Content-Transfer-Encoding: base64", lineEnd, lineEnd)
		for line := range slices.Chunk(f.Data, base64.StdEncoding.DecodedLen(longestLine)) {
			w.Write(append(base64.StdEncoding.AppendEncode(w.AvailableBuffer(), line), lineEnd...))
		}
	}
}
