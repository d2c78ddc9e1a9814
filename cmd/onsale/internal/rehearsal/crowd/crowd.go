package crowd

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Behaviour is how fans act. Each share is from 0 to 1.
type Behaviour struct {
	NoShow   float64       // of those called, who never ask for their pass
	Watch    float64       // of those inside, who open the live map
	HandPick float64       // of those watching, who pick seats on it and so fight over the best
	Abandon  float64       // of baskets, which are left to lapse
	Decline  float64       // of first cards
	Think    time.Duration // the mean time from getting in to paying
	Poll     time.Duration // between a waiting fan's looks at the status
}

// Crowd is some fans of one phase of a show's sale, on a server that has the sandbox for payments.
// A fan's id and every choice that they make follow from Seed and their index; what
// they get also depends on who is quicker.
type Crowd struct {
	Addr, ShowID string
	Seed         uint64
	// Presale is empty for the general sale. Codes has one for each fan, by index.
	Presale string
	Codes   []string
	Behaviour
	// Token signs a fan in. Signing in is not part of the rehearsal.
	Token func(fanID string) string
	Tally *Tally // crowds may share one; Start makes it if need be

	polls        chan *Conn // separate connections, like a CDN's, so polls never wait behind fans' requests
	conns        chan *Conn
	sections     []section
	standing     []string // the standing sections
	mostSeats    int      // in one fan's order
	visits       sync.WaitGroup
	inside       atomic.Int64
	buyers, sold atomic.Int64
	progress     progress

	choosing     sync.WaitGroup  // visits that have yet to hold seats or give up
	open         context.Context // ends at StopChoosing
	stopChoosing context.CancelFunc

	sockets atomic.Int64

	mu       sync.Mutex
	byNumber []int32 // for each number in line: our fan's index plus one, or zero
	called   int     // the last position that has been looked at
	shuffle  *line.Shuffle
}

// connections is how many of the fans' requests may be in flight, as through a proxy's pool.
const connections = 256

func (c *Crowd) pool(size int) chan *Conn {
	pool := make(chan *Conn, size)
	for range size {
		pool <- &Conn{Addr: c.Addr}
	}
	return pool
}

// Start reads the plan. Call Close afterwards, whether or not it fails.
func (c *Crowd) Start(ctx context.Context) error {
	c.conns, c.polls = c.pool(connections), c.pool(2)
	c.Tally = cmp.Or(c.Tally, &Tally{})
	c.progress.sectionOf, c.progress.refused = map[string]string{}, map[Refusal]Asked{}
	c.open, c.stopChoosing = context.WithCancel(context.WithoutCancel(ctx))
	return c.readVenue(ctx)
}

// StopChoosing sends home the fans who hold no seats, as the close of a presale does, and returns
// when they have gone. The others go on to pay. Call SendIn no more.
func (c *Crowd) StopChoosing() {
	c.stopChoosing()
	c.choosing.Wait()
}

// Bought counts our fans who have paid, and their seats.
func (c *Crowd) Bought() (fans, seats int) { return int(c.buyers.Load()), int(c.sold.Load()) }

// Wait returns when the fans who are inside have gone, so end their context first.
func (c *Crowd) Wait() { c.visits.Wait() }

// Close waits as Wait does, and hangs up.
func (c *Crowd) Close() (err error) {
	c.Wait()
	c.stopChoosing()
	for _, pool := range []chan *Conn{c.conns, c.polls} {
		for range cap(pool) {
			err = errors.Join(err, (<-pool).Close())
		}
	}
	return err
}

// Inside counts our fans who have been called and are not done, and their open sockets.
func (c *Crowd) Inside() (fans, sockets int) { return int(c.inside.Load()), int(c.sockets.Load()) }

func (c *Crowd) token(index int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d", c.Seed, index))
	return c.Token(uuid.UUID(sum[:16]).String())
}

// Join has the fans with indexes from first up to end join, at a steady rate. Each
// request is due at its own moment, however far behind the server is.
func (c *Crowd) Join(ctx context.Context, first, end int, perSecond float64) error {
	start := time.Now()
	var next atomic.Int64
	failures := make([]error, min(connections, end-first))
	var workers sync.WaitGroup
	for w := range failures {
		workers.Go(func() {
			for n := int(next.Add(1) - 1); first+n < end && failures[w] == nil; n = int(next.Add(1) - 1) {
				due := start.Add(time.Duration(float64(n) / perSecond * float64(time.Second)))
				failures[w] = wait.For(ctx, time.Until(due))
				if failures[w] == nil {
					failures[w] = c.join(ctx, first+n, due)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(failures...)
}

func (c *Crowd) join(ctx context.Context, index int, due time.Time) error {
	token := c.token(index)
	if c.Presale != "" {
		body, _ := json.Marshal(map[string]string{"code": c.Codes[index]}) // plain data
		unlock := Request{Method: http.MethodPost, Path: "/events/" + c.ShowID + "/presales/" + c.Presale + "/unlock", Token: token, Body: body}
		if _, err := c.request(ctx, Unlocking, due, unlock, nil, http.StatusOK); err != nil {
			return err
		}
		due = time.Now()
	}
	var p struct {
		Number int `json:"number"`
	}
	if _, err := c.request(ctx, Joining, due, Request{Method: http.MethodPost, Path: c.path("/queue"), Token: token}, &p, http.StatusOK); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.Number >= len(c.byNumber) {
		c.byNumber = append(c.byNumber, make([]int32, p.Number+1-len(c.byNumber))...)
	}
	c.byNumber[p.Number] = int32(index + 1)
	c.progress.joined.Add(1)
	if p.Number <= c.called { // it was called before the answer came
		c.send(ctx, p.Number)
	}
	return nil
}

// Status reads the line's status once, as a CDN does for all who wait.
func (c *Crowd) Status(ctx context.Context, due time.Time) (s readmodels.Status, err error) {
	_, err = c.request(ctx, Polling, due, Request{Method: http.MethodGet, Path: c.path("/queue/status")}, &s, http.StatusOK)
	return s, err
}

// SendIn starts a visit for each of our fans whom the status shows as newly called. A visit lasts
// until the fan is done or ctx ends.
func (c *Crowd) SendIn(ctx context.Context, s readmodels.Status) error {
	if s.Shuffle == nil || !s.PassRequired {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.learnShuffle(s); err != nil {
		return err
	}
	for c.called < s.AdmittedUpTo {
		c.called++
		c.send(ctx, c.shuffle.Number(c.called))
	}
	return nil
}

func (c *Crowd) learnShuffle(s readmodels.Status) error {
	if c.shuffle == nil {
		var seed line.Seed
		if _, err := hex.Decode(seed[:], []byte(s.Shuffle.Seed)); err != nil || seed.Commitment() != s.Commitment {
			return fmt.Errorf("the seed %s does not match the commitment %s", s.Shuffle.Seed, s.Commitment)
		}
		c.shuffle = line.NewShuffle(seed, s.Shuffle.Size)
	}
	return nil
}

func (c *Crowd) send(ctx context.Context, number int) {
	if number >= len(c.byNumber) || c.byNumber[number] == 0 {
		return // somebody else's, such as a visitor to the demo
	}
	f := c.newFan(int(c.byNumber[number]) - 1)
	c.inside.Add(1)
	c.choosing.Add(1)
	c.visits.Go(func() {
		defer c.inside.Add(-1)
		switch outcome, err := f.visit(ctx); {
		case ctx.Err() != nil:
			c.Tally.end(TooLate, nil)
		case err != nil:
			c.Tally.end(Failed, err)
		default:
			c.Tally.end(outcome, nil)
		}
	})
}

func (c *Crowd) path(rest string) string { return phasePath(show.PhaseID(c.ShowID, c.Presale), rest) }

func phasePath(phaseID, rest string) string {
	if presaleID := show.PresaleOf(phaseID); presaleID != "" {
		rest += "?presale=" + presaleID
	}
	return "/events/" + show.Of(phaseID) + rest
}

// request sends a request that was due at some moment, and decodes its answer. It
// tries again when the server sheds load, and fails on any status not expected.
func (c *Crowd) request(ctx context.Context, kind Kind, due time.Time, r Request, answer any, expected ...int) (status int, err error) {
	const tries = 30
	pool := c.conns
	if kind == Polling {
		pool = c.polls
	}
	for try := 1; ; try++ {
		var conn *Conn
		select {
		case conn = <-pool:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
		status, body, err := conn.Do(r)
		shed := status == http.StatusServiceUnavailable && bytes.Contains(body, []byte(`"`+domain.Overloaded+`"`))
		c.Tally.request(kind, status, shed, time.Since(due))
		switch {
		case err != nil:
		case !slices.Contains(expected, status):
			err = fmt.Errorf("%s: %d %.200s", kind, status, body)
		case answer != nil:
			err = json.Unmarshal(body, answer)
		}
		pool <- conn
		// A request with no answer is safe to repeat. The connection may just have idled out.
		if again := shed || status == 0 && try == 1; !again || try == tries {
			return status, err
		}
		if shed && wait.For(ctx, time.Second) != nil {
			return 0, ctx.Err()
		}
	}
}
