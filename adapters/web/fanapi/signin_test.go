package fanapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// door is a node that serves sign-in, with its database and its mail server.
type door struct {
	*testing.T
	pool   *pgxpool.Pool
	smtp   *mailtest.Server
	server http.Handler
	client string // as the trusted proxy reports it
}

func newDoor(t *testing.T) door {
	t.Parallel()
	d := door{T: t, smtp: mailtest.Start(t, mailtest.Options{}), client: "198.51.100.1"}
	var err error
	d.pool, err = postgres.Open(t.Context(), pgtest.Migrated(t))
	d.must(err)
	t.Cleanup(d.pool.Close)
	d.must(postgres.Migrate(t.Context(), d.pool))
	return d.node([]byte("key"))
}

// node is another node on the same database.
func (d door) node(keys ...[]byte) door {
	return d.nodeWith(func(c *commands.SignInConfig) { c.Keys = keys })
}

// nodeWith is another node, whose sign-in is set up otherwise.
func (d door) nodeWith(change func(*commands.SignInConfig)) door {
	sender, err := mail.NewSender(d.smtp.URL, "tickets@example.org", mail.MaxRate)
	d.must(err)
	d.Cleanup(sender.Close)
	config := commands.SignInConfig{
		Codes: &postgres.SignInCodes{Pool: d.pool}, Keys: [][]byte{[]byte("key")}, Patience: time.Minute,
		Mailer: mail.CodeMailer{Sender: sender, Stationery: mail.Stationery{PublicURL: "https://tickets.example.org"}},
	}
	change(&config)
	signer := tokens.NewSigner(config.Keys, config.Keys, time.Now)
	guard := web.NewGuard(web.GuardConfig{
		Signer: signer, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}, // where httptest's requests come from
	})
	s, err := web.NewServer(web.Config{Guard: guard})
	d.must(err)
	bans, err := commands.NewBans(d.Context(), postgres.Bans{Pool: d.pool})
	d.must(err)
	Register(s, Config{Guard: guard, SignIn: commands.NewSignIn(config), Bans: bans, Signer: signer})
	d.server = s.Handler()
	return d
}

func (d door) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

type doorAnswer struct {
	*httptest.ResponseRecorder
	fields struct {
		web.FanToken
		Code    string // a refusal's, or the demo's sign-in code
		Delayed bool
	}
}

func (d door) call(method, path string, in any, cookies ...*http.Cookie) (a doorAnswer) {
	text, _ := json.Marshal(in)
	r := httptest.NewRequestWithContext(d.Context(), method, path, bytes.NewReader(text))
	r.Header.Set("X-Forwarded-For", d.client)
	for _, cookie := range cookies {
		r.AddCookie(cookie)
	}
	a.ResponseRecorder = httptest.NewRecorder()
	d.server.ServeHTTP(a, r)
	_ = json.Unmarshal(a.Body.Bytes(), &a.fields) // some answers have no body
	return a
}

func (d door) ask(email string) doorAnswer {
	return d.call(http.MethodPost, "/auth/codes", CodeRequest{Email: email})
}

func (d door) guess(email, code string) doorAnswer {
	return d.call(http.MethodPost, "/auth/sessions", SessionRequest{Email: email, Code: code})
}

// mailed asks for a code and reads it in the mail.
func (d door) mailed(email string) string {
	d.Helper()
	d.answers(d.ask(email), http.StatusAccepted)
	all := d.smtp.Messages()
	m := all[len(all)-1]
	code := regexp.MustCompile(`\d{8}`).FindString(m.Text)
	if m.To != strings.TrimSpace(email) || code == "" || !strings.Contains(m.HTML, code) {
		d.Fatalf("the mail is %+v", m)
	}
	return code
}

func (d door) answers(a doorAnswer, status int) doorAnswer {
	d.Helper()
	if a.Code != status {
		d.Fatalf("got %d %s, want %d", a.Code, a.Body, status)
	}
	return a
}

func (d door) refuses(a doorAnswer, code domain.Code) {
	d.Helper()
	if a.fields.Code != string(code) || a.Header().Get("Set-Cookie") != "" {
		d.Fatalf("got %d %s, want %s", a.Code, a.Body, code)
	}
}

// atOnce makes n calls together, and counts the answers with a status.
func (d door) atOnce(n, status int, call func() doorAnswer) (count int) {
	answers := make([]doorAnswer, n)
	var calls sync.WaitGroup
	for i := range answers {
		calls.Go(func() { answers[i] = call() })
	}
	calls.Wait()
	for _, a := range answers {
		if a.Code >= http.StatusInternalServerError {
			d.Errorf("got %d %s", a.Code, a.Body)
		}
		if a.Code == status {
			count++
		}
	}
	return count
}

func (d door) pass(t time.Duration) {
	_, err := d.pool.Exec(d.Context(), `UPDATE personal.signin_codes SET created_at = created_at - $1::interval`, t)
	d.must(err)
}

func (d door) value(sql string) (text string) {
	d.must(d.pool.QueryRow(d.Context(), `SELECT (`+sql+`)::text`).Scan(&text))
	return text
}

// otherThan is a well-formed code that is not the given one.
func otherThan(code string) string { return string(code[0]^1) + code[1:] }

const ann = "ann@example.com"

func TestAMailedCodeSignsInOnceOnAnyNode(t *testing.T) {
	d := newDoor(t)
	code := d.mailed(ann)
	other := d.node([]byte("newer key"), []byte("key"))
	d.refuses(d.node([]byte("another key")).guess(ann, code), commands.WrongCode)
	d.refuses(other.guess("bob@example.com", code), commands.WrongCode)
	a := d.answers(other.guess(ann, " "+code[:4]+"\u00a0- "+code[4:]+"\n"), http.StatusOK)
	d.refuses(d.guess(ann, code), commands.WrongCode)

	cookie, err := http.ParseSetCookie(a.Header().Get("Set-Cookie"))
	d.must(err)
	if cookie.Value != a.fields.Token || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != 30*24*3600 {
		t.Errorf("the cookie is %v", cookie)
	}
	if me := d.answers(other.call(http.MethodGet, "/me", nil, cookie), http.StatusOK); me.fields.FanID != a.fields.FanID {
		t.Errorf("signed in as %s, not %s", me.fields.FanID, a.fields.FanID)
	}
	out := d.answers(d.call(http.MethodDelete, "/auth/sessions", nil, cookie), http.StatusNoContent)
	cleared, err := http.ParseSetCookie(out.Header().Get("Set-Cookie"))
	d.must(err)
	if cleared.Name != cookie.Name || cleared.Path != cookie.Path || cleared.MaxAge >= 0 {
		t.Errorf("signing out sets %v", cleared)
	}
	if known, unknown := d.ask(ann), d.ask("bob@example.com"); known.Body.String() != unknown.Body.String() || known.fields.Code != "" {
		t.Errorf("a fan is told %s and a stranger %s", known.Body, unknown.Body)
	}
}

func TestSpellingsAreOneFanWhoseAddressIsTheLastProved(t *testing.T) {
	d := newDoor(t)
	first := d.answers(d.guess(ann, d.mailed(ann)), http.StatusOK)
	code := d.mailed("  Ann+Tour@Example.com ")
	later := d.mailed("ann+unread@example.com")
	second := d.answers(d.guess("ANN+typed@example.com", code), http.StatusOK)
	if got := d.value(`SELECT email FROM personal.fans`); got != "Ann+Tour@Example.com" || first.fields.FanID != second.fields.FanID {
		t.Errorf("fans %s and %s, at %s", first.fields.FanID, second.fields.FanID, got)
	}
	d.refuses(d.guess(ann, later), commands.WrongCode)
}

func TestACodeLapsesAfterTenMinutes(t *testing.T) {
	d := newDoor(t)
	early := d.mailed(ann)
	d.pass(time.Minute)
	late := d.mailed(ann)
	d.pass(9 * time.Minute)
	d.refuses(d.guess(ann, early), commands.WrongCode)
	d.answers(d.guess(ann, late), http.StatusOK)
}

func TestACodeAllowsFiveGuessesAndOneSuccessHoweverTheyRace(t *testing.T) {
	d := newDoor(t)
	code := d.mailed(ann)
	d.refuses(d.guess(ann, code[1:]), domain.Invalid) // which is no guess
	d.atOnce(4, 0, func() doorAnswer { return d.guess(ann, otherThan(code)) })
	if n := d.atOnce(20, http.StatusOK, func() doorAnswer { return d.guess(ann, code) }); n != 1 {
		t.Errorf("the code worked %d times", n)
	}
	for _, guesses := range []int{5, 40} {
		code = d.mailed(ann)
		d.atOnce(guesses, 0, func() doorAnswer { return d.guess(ann, otherThan(code)) })
		d.refuses(d.guess(ann, code), commands.WrongCode)
	}
}

func TestOneClientGetsFiveCodesAtATimeAndAfterThirtyOnlyOne(t *testing.T) {
	d := newDoor(t)
	for round, want := range []int{5, 5, 5, 5, 5, 5, 1} {
		if n := d.atOnce(12, http.StatusAccepted, func() doorAnswer { return d.ask(fmt.Sprintf("Ann+%d@example.com", round)) }); n != want {
			t.Fatalf("round %d: %d codes, want %d", round, n, want)
		}
		d.pass(time.Hour)
	}
	d.pass(17 * time.Hour)
	d.must((&postgres.SignInCodes{Pool: d.pool}).Purge(t.Context(), 24*time.Hour))
	if n := d.value(`SELECT count(*) FROM personal.signin_codes`); n != "26" {
		t.Errorf("%s codes are kept, want the last day's 26", n)
	}
}

func TestMailThatFailsIsReportedAndUsesNoQuota(t *testing.T) {
	d := newDoor(t)
	for reply, want := range map[int]domain.Code{451: domain.Unavailable, 554: domain.Unavailable, 550: commands.MailRefused} {
		d.smtp.Refuse(ann, reply)
		for range 6 {
			d.refuses(d.ask(ann), want)
		}
	}
	d.smtp.Refuse(ann, 0)
	code := d.mailed(ann)

	// A code that was guessed at stays, or a mail outage would give guesses without end.
	d.refuses(d.guess(ann, otherThan(code)), commands.WrongCode)
	stored := commands.Code{To: domain.Email{Mailbox: ann}, Guesses: 5}
	d.must(d.pool.QueryRow(t.Context(), `SELECT digest FROM personal.signin_codes`).Scan(&stored.Digest))
	d.must((&postgres.SignInCodes{Pool: d.pool}).Withdraw(t.Context(), stored))
	d.answers(d.guess(ann, code), http.StatusOK)
}

func TestOneClientsFloodLeavesOthersAlone(t *testing.T) {
	d := newDoor(t)
	for burst, call := range map[int]func(door) doorAnswer{
		clientCodes:   func(d door) doorAnswer { return d.ask("no address") },
		clientGuesses: func(d door) doorAnswer { return d.guess(ann, "no code") },
	} {
		allowed := 0
		for ; allowed < 2*burst && call(d).Code != http.StatusTooManyRequests; allowed++ {
		}
		if allowed < burst || allowed == 2*burst {
			t.Errorf("%d calls were allowed, want about %d", allowed, burst)
		}
		neighbour := d
		neighbour.client = "198.51.100.2"
		d.refuses(call(neighbour), domain.Invalid)
	}
}

func TestWithoutMailOnlyTheDemoSignsIn(t *testing.T) {
	d := newDoor(t).nodeWith(func(c *commands.SignInConfig) { c.Mailer = nil })
	d.refuses(d.ask(ann), commands.SignInOff)
	d.refuses(d.guess(ann, "12345678"), commands.SignInOff)
	d = d.nodeWith(func(c *commands.SignInConfig) { c.Mailer, c.ShowCodes = nil, true })
	d.answers(d.guess(ann, d.answers(d.ask(ann), http.StatusAccepted).fields.Code), http.StatusOK)
}
