package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/language"
	"onsale/adapters/language/languagetest"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func speaking(c *nodetest.Client, tag string) *nodetest.Client { return c.With("Accept-Language", tag) }

// storedLanguage returns a fan's language and the row's version, or "" if the fan has no account.
func storedLanguage(t *testing.T, c node.Config, fanID string) (tag, version string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), c.DatabaseURL)
	expect.OK(t, err)
	defer func() { expect.OK(t, conn.Close(t.Context())) }()
	expect.OK(t, conn.QueryRow(t.Context(), `SELECT coalesce(max(language), ''), coalesce(max(xmin::text), '') FROM personal.fans WHERE id = $1`, fanID).Scan(&tag, &version))
	return tag, version
}

func awaitLanguage(t *testing.T, c node.Config, fanID, want string) {
	t.Helper()
	expect.Eventually(t, "the fan's language is "+want, func() bool {
		tag, _ := storedLanguage(t, c, fanID)
		return tag == want
	})
}

func TestMailFollowsAFansLastLanguageAcrossTwoNodes(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fan := site.CreateShow(M{"name": "Gala"}), site.Fan() // a venue's site issued the token, so no language came with it
		awaitShow(t, id, other)
		order, mails := speaking(fan, "de-AT,en;q=0.5").Buy(id, "C-1-1", "C-1-2"), 1
		expect.Equal(t, "the tickets' mail", post.Wait(fan.Email, 1).Subject, "Ihre Tickets: Gala")
		resent := func() string {
			site.Admin.Post("/admin/orders/"+order.ID+"/resend", nil).Want(204)
			mails++
			return post.Wait(fan.Email, mails).Subject
		}

		speaking(fan.On(other), "es").Order(order.ID)
		awaitLanguage(t, c, fan.FanID, "es")
		expect.Equal(t, "after reading the order in Spanish", resent(), "Tus entradas: Gala")

		speaking(fan, "de").Order(order.ID) // the language in which this node last saw the fan
		awaitLanguage(t, c, fan.FanID, "de")

		fan.Get("/me?lang=en").Want(200)
		awaitLanguage(t, c, fan.FanID, "en")
		fan.On(other).Get("/?lang=fr").Want(200)
		awaitLanguage(t, c, fan.FanID, "fr")
		fan.Order(order.ID) // a program states no language, and changes none
		expect.Equal(t, "after switching a page to French", resent(), "Vos billets : Gala")

		speaking(fan, "de").Post("/tickets/"+order.Tickets[0].ID+"/transfer", M{"email": "new@example.com"}).Want(201)
		expect.Equal(t, "to someone who has never been here", post.Wait("new@example.com", 1).Subject, "Ein Ticket für Sie: Gala")

		site.Admin.With("X-Reason", "asked").Delete("/admin/fans/" + fan.FanID).Want(200)
		awaitLanguage(t, c, fan.FanID, "")
	})
}

func TestSignInMailMessagesReceiptsAndTheBankAreInEachLanguageWithNoEnglishLeft(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	c.MailLanguage, _ = language.Named("es")
	site := nodetest.Start(t, c)
	site.Admin.Patch("/admin/seller", M{"name": "Halle", "help_url": "https://halle.example/faq", "colour": "#0b6e4f"}).Want(200)
	id := site.CreateShow(M{"name": "Gala", "venue": "Halle", "fee": M{"amount": 150}, "tax": M{"name": "USt", "percent": 7.5, "included": true}})
	line := roomShow(site, M{"challenge": false}, M{"name": "Gala", "venue": "Halle", "onsale_at": time.Now().Add(time.Hour)})
	others := language.All()[1:]
	for n, l := range others {
		address := l.Tag() + "@example.com"
		visitor := speaking(site.Public, l.Tag())
		visitor.Post("/auth/codes", M{"email": address}).Want(202)
		code := post.Wait(address, 1)
		languagetest.NoEnglish(t, l, code.Subject+"\n"+code.Text+languagetest.TextOf(code.HTML))
		session := nodetest.As[web.FanToken](visitor.Post("/auth/sessions", M{"email": address, "code": mailedCode.FindString(code.Text)}).Want(200))
		awaitLanguage(t, c, session.FanID, l.Tag())

		fan := visitor.As(session.Token)
		fan.MustJoin(line)
		order := fan.MustHold(id, fmt.Sprint("C-1-", n+1))
		bank, err := url.Parse(fan.Pay(order.ID, "sandbox_redirect").Want(202).Order().RedirectURL)
		expect.OK(t, err)
		page := site.Public.Get(bank.RequestURI()).Want(200) // with no header, as from a frame whose language is not the browser's
		wantText(t, string(page.Body), l.T("bank.approve"))
		languagetest.NoEnglish(t, l, languagetest.TextOf(string(page.Body)))
		fan.Delete("/orders/" + order.ID + "/payment").Want(200)
		fan.Pay(order.ID, "sandbox_ok").Want(200)
		wantText(t, post.Wait(address, 2).Calendar, "Halle")
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "ill"}).Want(201)
		post.Wait(address, 3)

		receipt := fan.Get("/orders/" + order.ID + "/receipt").Want(200)
		expect.Equal(t, "the receipt's language", receipt.Header.Get("Content-Language"), l.Tag())
		wantText(t, string(receipt.Body), l.T("receipt.credit_note"), l.Money(9650, "EUR"), "https://halle.example/faq", "/colours/")
		languagetest.NoEnglish(t, l, languagetest.TextOf(string(receipt.Body)))
		wantText(t, string(speaking(site.Admin, l.Tag()).Get("/admin/orders/"+order.ID+"/receipt").Want(200).Body), "Credit note")
	}

	silent, joiner := site.Fan(), site.Fan()
	silent.MustJoin(line)
	speaking(joiner, "de").MustJoin(line)
	awaitLanguage(t, c, joiner.FanID, "de")
	sendMessage(site.Admin, line, M{"subject": "Bring a coat", "text": "It will rain.", "to": []string{"line"}, "reason": "rain"})
	for _, l := range others {
		message := post.Wait(l.Tag()+"@example.com", 4)
		wantText(t, message.Text, "It will rain.", l.T("mail.message.to_line"))
		languagetest.NoEnglish(t, l, message.Subject+"\n"+message.Text+languagetest.TextOf(message.HTML), "Bring a coat", "It will rain.")
	}
	wantText(t, post.Wait(joiner.Email, 1).Text, "Warteschlange")
	wantText(t, post.Wait(silent.Email, 1).Text, "Recibes este correo")
}

func TestAProblemIsInTheFansLanguageAndStaffsInEnglish(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, early := site.CreateShow(nil), site.CreateShow(M{"onsale_at": "2099-03-01T09:00:00Z", "starts_at": "2099-06-01T18:00:00Z"})
	site.Fan().MustHold(id, "C-1-1")
	holds := "/events/" + id + "/holds"
	requests := map[string]func(fan *nodetest.Client) nodetest.Answer{
		"a lost race":      func(fan *nodetest.Client) nodetest.Answer { return fan.Hold(id, "C-1-1") },
		"too early":        func(fan *nodetest.Client) nodetest.Answer { return fan.Hold(early, "C-1-1") },
		"no token":         func(fan *nodetest.Client) nodetest.Answer { return fan.As("").Get("/orders") },
		"no route":         func(fan *nodetest.Client) nodetest.Answer { return fan.Get("/nowhere") },
		"the wrong method": func(fan *nodetest.Client) nodetest.Answer { return fan.Patch("/events/"+id+"/queue", nil) },
		"no show":          func(fan *nodetest.Client) nodetest.Answer { return fan.Get("/events/none/queue/status") },
		"no body":          func(fan *nodetest.Client) nodetest.Answer { return fan.Post("/auth/codes", nil) },
		"broken JSON":      func(fan *nodetest.Client) nodetest.Answer { return fan.Post(holds, "{") },
		"wrong fields":     func(fan *nodetest.Client) nodetest.Answer { return fan.Post(holds, M{"seat_ids": 1, "x_y": 2}) },
		"a long wrong body": func(fan *nodetest.Client) nodetest.Answer {
			return fan.Post(holds, M{"seat_ids": strings.Repeat("x", 300)})
		},
		"a large body": func(fan *nodetest.Client) nodetest.Answer {
			return fan.Post(holds, M{"x_y": strings.Repeat("x", 40_000)})
		},
		"a wrong parameter": func(fan *nodetest.Client) nodetest.Answer { return fan.Get("/me?lookup=maybe") },
	}
	for _, l := range language.All()[1:] {
		fan := site.Fan()
		for name, request := range requests {
			english, answer := nodetest.As[web.Problem](request(fan)), request(speaking(fan, l.Tag()))
			problem := answer.Refused(english.Status, string(english.Code))
			expect.Equal(t, name+" has the same detail in "+l.Tag(), problem.Detail == english.Detail, false)
			expect.Equal(t, name+": the language and the caching", answer.Header.Get("Content-Language")+" "+answer.Header.Get("Cache-Control"), l.Tag()+" no-store")
			languagetest.NoEnglish(t, l, problem.Detail, "body:", "body\u00a0:", "GET", "POST", "DELETE")
		}
	}
	fan := speaking(site.Fan(), "fr")
	expect.Equal(t, "with ?lang=", fan.Post("/events/"+early+"/holds?lang=de", M{"seat_ids": []string{"C-1-1"}}).Refused(409, "not_on_sale_yet").Detail,
		"Der Verkauf beginnt am 1. März 2099, 09:00 Uhr UTC.")
	wantText(t, fan.Post(holds, M{"seat_ids": 1}).Refused(422, "invalid_request").Detail, "body.seat_ids\u00a0: Une liste est attendue")
	wantText(t, fan.Post("/auth/codes", M{}).Refused(422, "invalid_request").Detail, "Le champ obligatoire email est absent")

	staff := speaking(site.Admin, "de")
	wantText(t, staff.Get("/admin/orders/none.1").Refused(404, "not_found").Detail, "there is no")
	wantText(t, staff.Post("/admin/fans/tokens", M{"emails": 1}).Refused(422, "invalid_request").Detail, "expected array")
	wantText(t, staff.Get("/admin/nowhere").Refused(404, "not_found").Detail, "there is no such route")

	entry := fan.Get("/events/" + id + "/calendar.ics").Want(200).Header
	expect.Equal(t, "a cached answer", entry.Get("Content-Language")+"; "+entry.Get("Vary"), "fr; "+language.Vary)
}

func TestALanguageIsWrittenOnlyWhenItChangesAndNeverForAHoldOrAWaitingFan(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	direct, queries := c, nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	id, line, fan := site.CreateShow(nil), roomShow(site, M{"challenge": false}, nil), speaking(site.Fan(), "de")
	fan.MustJoin(line)
	awaitLanguage(t, direct, fan.FanID, "de")
	_, version := storedLanguage(t, direct, fan.FanID)

	var order web.Order
	for statement := range queries.During(func() {
		fan.MustJoin(line)
		for _, path := range []string{"/me", "/orders", "/tickets", "/events/" + line + "/queue", "/shows/" + line} {
			fan.With("Accept", "application/json").Get(path).Want(200)
		}
		fan.With("Cookie", language.Cookie+"=de").Get("/shows/" + line + "?lang=de").Want(200)
		order = fan.MustHold(id, "C-1-1")
		time.Sleep(600 * time.Millisecond) // a noted language would be written within this time
	}) {
		if strings.Contains(statement, "language") {
			t.Errorf("a waiting fan or a hold caused %s", statement)
		}
	}
	fan.Pay(order.ID, "sandbox_ok").Want(200)
	_, now := storedLanguage(t, direct, fan.FanID)
	expect.Equal(t, "the account's row after paying in the same language", now, version)
}

func TestStripesPageIsInTheFansLanguage(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(M{"fee": M{"amount": 150}})
	forms := make(chan url.Values, 10)
	s.fake.Intercept(func(call stripetest.Call) (none stripetest.Fault) {
		if call.Form.Has("client_reference_id") {
			forms <- call.Form
		}
		return none
	})
	for n, c := range []struct{ stated, want string }{{"de-CH", "de Gebühren"}, {"", " Fees"}} {
		fan := speaking(s.Fan(), c.stated)
		fan.Pay(fan.MustHold(id, fmt.Sprint("C-1-", n+1)).ID, "").Want(202)
		form := <-forms
		expect.Equal(t, "the locale and a line", form.Get("locale")+" "+form.Get("line_items[1][price_data][product_data][name]"), c.want)
	}
}
