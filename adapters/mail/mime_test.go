package mail_test

import (
	"bytes"
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/domain/testkit/expect"
)

func TestAnyTextArrivesAsItWasInShortLinesOfASCII(t *testing.T) {
	taken := make(chan string, 1)
	parsing, keeping := mailtest.Start(t, mailtest.Options{}), mailtest.Start(t, mailtest.Options{Take: func(_ string, mail []byte) { taken <- string(mail) }})
	toParsing, toKeeping := sender(t, parsing.URL), sender(t, keeping.URL)
	for n, text := range []string{
		"", ".", "a\n.\n..\n.b", strings.Repeat("x", 75) + ".dot after a soft break", "space \n tab\t\n", "=_ =?UTF-8?q?x?= --",
		strings.Repeat("many words ", 200), strings.Repeat("Björk 𝄞 ", 200),
	} {
		sent := mail.Message{
			To: "ann@example.com", Subject: strings.Join(strings.Fields(text), " "), Text: text, HTML: text + "<p>",
			Images:      []mail.Image{{Name: "a.png", Data: []byte(text)}, {Name: "b.png", Data: []byte{0, 0xff}}},
			Attachments: []mail.Attachment{{Name: "calendar.ics", MediaType: "text/calendar; charset=utf-8", Data: []byte(text)}},
		}
		expect.OK(t, toParsing.Send(t.Context(), sent))
		got := parsing.Wait(sent.To, n+1)
		expect.Equal(t, "the subject, both parts and the attachment", []string{got.Subject, got.Text, got.HTML, got.Calendar}, []string{sent.Subject, text, sent.HTML, text})
		expect.Equal(t, "the pictures are whole", bytes.Equal(got.Images["a.png"], []byte(text)) && bytes.Equal(got.Images["b.png"], []byte{0, 0xff}), true)

		expect.OK(t, toKeeping.Send(t.Context(), sent))
		for line := range strings.SplitSeq(<-taken, "\r\n") {
			if len(line) > 78 && !strings.HasPrefix(line, "Subject:") && line[0] != ' ' || len(line) > 200 || strings.ContainsFunc(line, func(r rune) bool { return r > '~' || r == '\n' || r == '\r' }) {
				t.Errorf("a mail has the line %q", line)
			}
		}
	}
}
