package e2e

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web"
	"onsale/adapters/web/challenge"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// mailSite is a node that sends its codes to a real SMTP server.
type mailSite struct {
	*nodetest.Site
	inbox *mailtest.Server
}

func startWithMail(t *testing.T) mailSite {
	t.Helper()
	inbox, c := mailtest.Start(t, mailtest.Options{}), nodetest.Config(t)
	c.SMTPURL, c.MailFrom = inbox.URL, "tickets@example.com"
	return mailSite{nodetest.Start(t, c), inbox}
}

var mailedCode = regexp.MustCompile(`\d{4}[ -]?\d{4}`)

// code asks for a code, and reads it from the first mail to an address.
func (s mailSite) code(typed, mailedTo string) string {
	s.Public.Post("/auth/codes", M{"email": typed}).Want(202)
	return mailedCode.FindString(s.inbox.Wait(mailedTo, 1).Text)
}

func (s mailSite) signIn(typed, mailedTo string) *nodetest.Client {
	session := nodetest.As[web.FanToken](s.Public.Post("/auth/sessions", M{"email": typed, "code": s.code(typed, mailedTo)}).Want(200))
	fan := s.Public.As(session.Token)
	fan.FanID = session.FanID
	return fan
}

func TestMailedCodeGivesACookieThatOtherSitesCannotWriteWith(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	site := startWithMail(t)
	id := roomShow(site.Site, M{"challenge": false}, nil)
	expect.Equal(t, "the code in the answer", nodetest.As[fanapi.CodeSent](site.Public.Post("/auth/codes", M{"email": "other@example.com"}).Want(202)).Code, "")

	session := M{"email": email, "code": site.code(email, email)}
	cookie, err := http.ParseSetCookie(site.Public.Post("/auth/sessions", session).Want(200).Header.Get("Set-Cookie"))
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the cookie", []any{cookie.HttpOnly, cookie.SameSite, time.Duration(cookie.MaxAge) * time.Second}, []any{true, http.SameSiteLaxMode, 30 * 24 * time.Hour})
	expect.Equal(t, "the code used again", nodetest.As[web.Problem](site.Public.Post("/auth/sessions", session)).Code, "wrong_code")

	browser := site.Public.With("Cookie", cookie.Name+"="+cookie.Value)
	browser.With("Sec-Fetch-Site", "cross-site").Join(id).Refused(403, "cross_site")
	browser.With("Origin", "https://elsewhere.example").Join(id).Refused(403, "cross_site")
	browser.With("Origin", site.URL).Enter(id).MustHold(id, "C-1-1")
}

func TestOneMailboxIsOneFanHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	site := startWithMail(t)
	id := roomShow(site.Site, M{"challenge": false}, M{"max_per_order": 1, "max_per_fan": 1})
	issued := nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", M{"emails": []string{"FAN+shop@example.com"}}).Want(200)).Fans[0]
	first := site.Public.As(issued.Token)
	place := first.MustJoin(id)

	var others []*nodetest.Client
	for typed, mailedTo := range map[string]string{
		"  fan@example.com\t": "fan@example.com", "Fan@Example.COM": "Fan@Example.COM", "fan+second@example.com": "fan+second@example.com",
	} {
		fan := site.signIn(typed, mailedTo)
		expect.Equal(t, "the fan behind "+typed, fan.FanID, issued.FanID)
		expect.Equal(t, "the place of "+typed, fan.MustJoin(id), place)
		others = append(others, fan.Enter(id))
	}
	first.Enter(id).Buy(id, "C-1-1")
	for _, fan := range others {
		fan.Hold(id, "C-1-2").Refused(409, "fan_limit")
	}
}

func TestOnlyTheFirstJoinOfAnEmailAccountNeedsAProofOfWork(t *testing.T) {
	t.Parallel()
	site := startWithMail(t)
	id, other := roomShow(site.Site, nil, nil), roomShow(site.Site, nil, nil)
	fan, second := site.signIn("a@example.com", "a@example.com"), site.signIn("b@example.com", "b@example.com")
	join := func(fan *nodetest.Client, id, payload string) nodetest.Answer {
		return fan.Post("/events/"+id+"/queue", M{"challenge": payload})
	}
	fan.Join(id).Refused(403, "challenge_required")
	join(fan, id, "no work").Refused(403, "challenge_failed")

	payload, err := challenge.Solve(t.Context(), nodetest.As[challenge.Challenge](fan.Get("/events/"+id+"/queue/challenge").Want(200)))
	if err != nil {
		t.Fatal(err)
	}
	join(second, id, payload).Refused(403, "challenge_failed")
	join(fan, other, payload).Refused(403, "challenge_failed")
	place := join(fan, id, payload).Want(200).Place()
	expect.Equal(t, "the place on joining again with no work", fan.MustJoin(id), place)
	expect.Equal(t, "the number of a fan whom staff signed in", site.Fan().MustJoin(id).Number, 2)
}
