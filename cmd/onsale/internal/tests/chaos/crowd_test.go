package chaos

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

const (
	arrivalGap = 200 * time.Millisecond
	retryGap   = 250 * time.Millisecond
	crowdLimit = 40 // fans at once
	crowdRows  = 2000
)

// crowd is fans who go the whole way: they sign in, join the line, take a pass, hold seats and pay.
// They keep arriving during an outage, and each keeps all that they were told.
type crowd struct {
	t      *testing.T
	id     string // of the show
	fronts []front
	mail   *mailtest.Server

	closing, abandoned atomic.Bool
	excuse500          atomic.Bool // a node is known to be broken, and fans try another
	running            sync.WaitGroup

	mu        sync.Mutex
	fans      []*fan
	sales     []time.Time // when each payment was acknowledged
	surprises []string    // answers that no fault excuses
}

// fan has a zero value for each step that was not acknowledged.
type fan struct {
	*crowd
	n                  int
	email, fanID, pass string
	token              string
	place              fanapi.Place
	order              web.Order
}

// roomShow describes a show in which no call, pass or hold lapses during a test.
func roomShow(rows int) M {
	return M{"plan": nodetest.Plan(rows, rowLength), "hold_seconds": 3600,
		"room": M{"challenge": false, "claim_seconds": 3600, "pass_seconds": 3600}}
}

func newCrowd(t *testing.T, mail *mailtest.Server, fronts ...front) *crowd {
	c := &crowd{t: t, fronts: fronts, mail: mail, id: fronts[0].site().CreateShow(roomShow(crowdRows))}
	for _, f := range fronts {
		awaitShow(t, f, c.id)
	}
	t.Cleanup(c.abandon)
	c.running.Go(func() {
		present := make(chan struct{}, crowdLimit)
		for n := 0; !c.closing.Load(); n++ {
			present <- struct{}{}
			c.running.Go(func() { (&fan{crowd: c, n: n}).visit(); <-present })
			time.Sleep(arrivalGap)
		}
	})
	return c
}

// abandon sends the fans home in mid-visit.
func (c *crowd) abandon() {
	c.closing.Store(true)
	c.abandoned.Store(true)
	c.running.Wait()
}

// finish lets the fans who are there end their visits.
func (c *crowd) finish() {
	c.closing.Store(true)
	guard := time.AfterFunc(2*time.Minute, func() { c.t.Error("some fans never finished"); c.abandoned.Store(true) })
	defer guard.Stop()
	c.running.Wait()
}

// goOn waits for a good number of further sales, and returns the longest time without one since from.
func (c *crowd) goOn(from time.Time) (pause time.Duration) {
	c.t.Helper()
	now := time.Now()
	within(c.t, 2*time.Minute, "more fans have tickets", func() bool { return len(c.salesSince(now)) >= crowdLimit/2 })
	for _, at := range c.salesSince(from) {
		pause, from = max(pause, at.Sub(from)), at
	}
	return pause.Round(100 * time.Millisecond)
}

func (c *crowd) salesSince(from time.Time) []time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	first, _ := slices.BinarySearchFunc(c.sales, from, time.Time.Compare)
	return slices.Clone(c.sales[first:])
}

// Of eight fans, one only signs in, one only joins and one does not pay.
func (f *fan) visit() {
	signIn := f.signInAtTheVenue
	if f.n%3 == 0 {
		signIn = f.signInByMail
	}
	if !signIn() {
		return
	}
	if f.n%8 != 0 && f.join() && f.n%8 != 1 && f.takePass() && f.hold() && f.n%8 != 2 {
		f.pay()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fans = append(f.fans, f)
}

// send repeats a request on any node until one answers. A fan hangs up early, which makes the node
// cancel a commit that waits for the standby.
func (f *fan) send(request func(*nodetest.Client) nodetest.Answer) nodetest.Answer {
	for patience := 2 * time.Second; ; patience += retryGap {
		client := f.fronts[rand.IntN(len(f.fronts))].site().Public.Within(patience)
		if f.token != "" {
			client = client.As(f.token).With("X-Pass", f.pass)
		}
		a := request(client)
		if again := unanswered(a) || a.Status == 500 && f.excuse500.Load(); !again || f.abandoned.Load() {
			return a
		}
		time.Sleep(retryGap)
	}
}

// got reports whether an answer has the status, and notes any other as a surprise.
func (f *fan) got(status int, verb string, a nodetest.Answer) bool {
	if a.Status != status && !f.abandoned.Load() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.surprises = append(f.surprises, fmt.Sprintf("%s: %d %.300s", verb, a.Status, a.Body))
	}
	return a.Status == status
}

func refusedWith(a nodetest.Answer, code string) bool {
	return a.Status >= 400 && string(nodetest.As[web.Problem](a).Code) == code
}

func (f *fan) signInAtTheVenue() bool {
	f.email = fmt.Sprintf("fan-%s-%d@example.com", f.id, f.n)
	a := f.send(func(c *nodetest.Client) nodetest.Answer {
		return c.As(nodetest.AdminKey).Post("/admin/fans/tokens", M{"emails": []string{f.email}})
	})
	if !f.got(200, "token", a) {
		return false
	}
	issued := nodetest.As[staffapi.FanTokens](a).Fans[0]
	f.fanID, f.token = issued.FanID, issued.Token
	return true
}

var signInCode = regexp.MustCompile(`\b\d{8}\b`)

// signInByMail gives up if a try that got no answer has used the code.
func (f *fan) signInByMail() bool {
	tries := 0
	a := f.send(func(c *nodetest.Client) nodetest.Answer {
		tries++ // one address gets only a few codes
		f.email = fmt.Sprintf("fan-%s-%d-%d@example.com", f.id, f.n, tries)
		return c.Post("/auth/codes", M{"email": f.email})
	})
	if !f.got(202, "code", a) {
		return false
	}
	code := ""
	for ; code == "" && !f.abandoned.Load(); time.Sleep(retryGap) {
		mails := f.mail.Messages()
		if i := slices.IndexFunc(mails, func(m mailtest.Message) bool { return m.To == f.email }); i >= 0 {
			code = signInCode.FindString(mails[i].Text)
		}
	}
	tries = 0
	a = f.send(func(c *nodetest.Client) nodetest.Answer {
		tries++
		return c.Post("/auth/sessions", M{"email": f.email, "code": code})
	})
	if tries > 1 && refusedWith(a, "wrong_code") || !f.got(200, "session", a) {
		return false
	}
	session := nodetest.As[struct {
		FanID string `json:"fan_id"`
		Token string
	}](a)
	f.fanID, f.token = session.FanID, session.Token
	return true
}

func (f *fan) join() bool {
	a := f.send(func(c *nodetest.Client) nodetest.Answer { return c.Join(f.id) })
	if !f.got(200, "join", a) {
		return false
	}
	f.place = a.Place()
	return true
}

func (f *fan) takePass() bool {
	for {
		time.Sleep(retryGap)
		a := f.send(func(c *nodetest.Client) nodetest.Answer { return c.Claim(f.id, f.place.Ticket) })
		if refusedWith(a, "not_your_turn") && !f.abandoned.Load() {
			continue
		}
		if f.got(200, "pass", a) {
			f.pass = nodetest.As[fanapi.Pass](a).Pass
		}
		return f.pass != ""
	}
}

// hold asks for a pair in a row that three fans share, so that some lose.
func (f *fan) hold() bool {
	first := 1 + rand.New(rand.NewPCG(*seed, uint64(f.n))).IntN(rowLength-1)
	seat := func(n int) string { return fmt.Sprintf("C-%d-%d", f.n/3%crowdRows+1, n) }
	a := f.send(func(c *nodetest.Client) nodetest.Answer { return c.Hold(f.id, seat(first), seat(first+1)) })
	if refusedWith(a, "seats_taken") || !f.got(201, "hold", a) {
		return false
	}
	f.order = a.Order()
	return true
}

func (f *fan) pay() {
	pay := func(c *nodetest.Client) nodetest.Answer { return c.Pay(f.order.ID, "sandbox_ok") }
	a := f.send(pay)
	for (a.Status == 202 || a.Status == 402) && !f.abandoned.Load() { // 402: the sweeper gave an attempt up
		time.Sleep(retryGap)
		a = f.send(pay)
	}
	if f.got(200, "pay", a) {
		f.order = a.Order()
		f.mu.Lock()
		defer f.mu.Unlock()
		f.sales = append(f.sales, time.Now())
	}
}
