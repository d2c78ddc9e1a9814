package mail_test

import (
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/commands"
	"onsale/domain/testkit/expect"
)

func TestASignInMailHasBothCodesAndALinkIfThereIsAPublicURL(t *testing.T) {
	const codes = `Your sign-in code is 12345678

Type it on the page where you asked for it. It works once, within 10 minutes.

If the page refuses it, type this long code in its place. It works once, within 60 minutes:
11111 22222 33333 44444

`
	const warning = `Show this mail to nobody: it opens your tickets and your place in line.
If you did not ask for it, you can ignore it.
`
	for publicURL, link := range map[string]string{
		"": "",
		"https://tickets.example": `Or sign in with this link, which lasts as long:
https://tickets.example/sign-in#code=11111222223333344444&email=ann%2Btour%40example.com

`,
	} {
		server := mailtest.Start(t, mailtest.Options{})
		mailer := mail.CodeMailer{Sender: sender(t, server.URL), Stationery: mail.Stationery{PublicURL: publicURL}}
		expect.OK(t, mailer.SendCode(t.Context(), commands.CodeMail{To: "ann+tour@example.com", Code: "12345678", LongCode: "11111222223333344444"}))
		got := server.Wait("ann+tour@example.com", 1)
		expect.Equal(t, "the subject", got.Subject, "Your sign-in code")
		expect.Equal(t, "the text", got.Text, codes+link+warning)
		expect.Equal(t, "the HTML has both codes", strings.Contains(got.HTML, ">12345678<") && strings.Contains(got.HTML, ">11111 22222 33333 44444<"), true)
		expect.Equal(t, "the HTML has a link", strings.Contains(got.HTML, "<a href="), link != "")
	}
}
