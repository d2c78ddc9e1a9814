package fanapi

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// from is the same node, as another client meets it.
func (d door) from(client int) door {
	d.client = fmt.Sprintf("203.0.%d.%d", client/256, client%256)
	return d
}

// latestTo is the last mail that has reached an address.
func (d door) latestTo(email string) (latest mailtest.Message) {
	for _, m := range d.smtp.Messages() {
		if m.To == email {
			latest = m
		}
	}
	return latest
}

var longCode = regexp.MustCompile(`(\d{5} ){3}\d{5}`)

func TestOneStrangerCannotDisturbASignIn(t *testing.T) {
	d := newDoor(t)
	stranger := d.from(1)
	for range 7 {
		d.atOnce(6, 0, func() doorAnswer { return stranger.ask(ann) })
		d.pass(11 * time.Minute)
	}
	d.refuses(stranger.ask(ann), domain.RateLimited)
	code := d.mailed(ann)
	for client := range 10 {
		d.refuses(d.from(client).guess(ann, otherThan(code)), commands.WrongCode)
	}
	d.refuses(d.from(10).guess(ann, code), commands.WrongCode) // all others have had their five guesses
	d.answers(d.guess(ann, code), http.StatusOK)
}

func TestACodeWorksAfterItsAskerHasChangedNetwork(t *testing.T) {
	d := newDoor(t)
	d.answers(d.from(1).guess(ann, d.mailed(ann)), http.StatusOK)
}

// The strangers have any number of client addresses, the owner's among them, and
// send what they can to a tagged address whose mail the owner never sees.
func TestTheOwnerAlwaysGetsInWhileStrangersFloodAndGuessAllDay(t *testing.T) {
	d := newDoor(t)
	clients := 0
	for step := range 24 * 3 {
		for _, to := range []string{"ann+lost@example.com", ann} {
			for clients++; d.from(clients).ask(to).Code == http.StatusAccepted; {
				clients++
			}
		}
		if step%23 == 0 {
			for range 5 {
				d.guess(ann, "00000000")
				d.from(0).guess(ann, "00000000")
				d.guess(ann, strings.Repeat("0", 20))
			}
			d.refuses(d.ask(ann), domain.RateLimited)
			code := longCode.FindString(d.latestTo(ann).Text)
			d.answers(d.guess(ann, code), http.StatusOK)
			d.refuses(d.guess(ann, code), commands.WrongCode)
			d.answers(d.guess(ann, d.mailed(ann)), http.StatusOK) // a second device
		}
		d.pass(20 * time.Minute)
	}
	if n := len(d.smtp.Messages()); n > 136 {
		t.Errorf("the mailbox got %d mails in a day", n)
	}
}

func TestTheMailsLinkSignsInOnceWithinAnHour(t *testing.T) {
	d := newDoor(t)
	const typed = "Ann+a&b=c@example.com"
	link := func() url.Values {
		d.mailed(typed)
		m := d.latestTo(typed)
		fragment := regexp.MustCompile(`\nhttps://tickets.example.org/sign-in#(\S+)\n`).FindStringSubmatch(m.Text)[1]
		values, err := url.ParseQuery(fragment)
		d.must(err)
		expect.Equal(t, "the link's address", values.Get("email"), typed)
		expect.Equal(t, "the HTML has the link", strings.Contains(m.HTML, `href="https://tickets.example.org/sign-in#code=`+values.Get("code")), true)
		return values
	}
	early := link()
	d.pass(time.Minute)
	late := link()
	d.pass(59 * time.Minute)
	d.refuses(d.guess(typed, early.Get("code")), commands.WrongCode)
	d.refuses(d.guess("bob@example.com", late.Get("code")), commands.WrongCode)
	d.answers(d.guess(typed, late.Get("code")), http.StatusOK)
	d.refuses(d.guess(typed, late.Get("code")), commands.WrongCode)
}

func TestAHangingMailServerDelaysTheCodeAndNotTheAnswer(t *testing.T) {
	d := newDoor(t).nodeWith(func(c *commands.SignInConfig) { c.Patience = time.Millisecond })
	d.smtp.Refuse(ann, 451)
	resume := d.smtp.Stall(func(string) bool { return true })
	expect.Equal(t, "the answer says delayed", d.answers(d.ask(ann), http.StatusAccepted).fields.Delayed, true)

	resume()
	expect.Eventually(t, "the fan was told to expect it, so it is tried again", func() bool { return d.smtp.Sessions() > 1 })
	d.smtp.Refuse(ann, 0)
	d.answers(d.guess(ann, longCode.FindString(d.smtp.Wait(ann, 1).Text)), http.StatusOK)
}

func TestEachFormOfADomainOpensTheAccountThatIsStoredForIt(t *testing.T) {
	d := newDoor(t)
	signIn := func(typed, mailedTo string) string {
		d.answers(d.ask(typed), http.StatusAccepted)
		return d.answers(d.guess(typed, longCode.FindString(d.latestTo(mailedTo).Text)), http.StatusOK).fields.FanID
	}
	const ascii = "@xn--hme-qla.example"
	expect.Equal(t, "a new fan's second spelling", signIn("new@häme.example", "new"+ascii), signIn("new"+ascii, "new"+ascii))

	_, err := d.pool.Exec(t.Context(), `INSERT INTO personal.fans (id, email, mailbox) SELECT gen_random_uuid(), m, m FROM unnest($1::text[]) m`,
		[]string{"old" + ascii, "both" + ascii, "both@häme.example", "old@\uff45xample.com"})
	d.must(err)
	for _, c := range []struct{ typed, mailedTo, stored string }{
		{"old@häme.example", "old" + ascii, "old" + ascii},
		{"both@häme.example", "both" + ascii, "both@häme.example"},
		{"both" + ascii, "both" + ascii, "both" + ascii},
		{"old@\uff45xample.com", "old@example.com", "old@\uff45xample.com"},
	} {
		expect.Equal(t, "the fan behind "+c.typed, signIn(c.typed, c.mailedTo), d.value(`SELECT id FROM personal.fans WHERE mailbox = '`+c.stored+`'`))
	}
	d.refuses(d.ask("new@\uff45xample.com"), commands.MailRefused)
}
