package chaos

import (
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"golang.org/x/sync/errgroup"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const (
	buyers       = 12 // at once
	visitsPerRow = 5
	visitGap     = 100 * time.Millisecond // so that the show lasts for minutes
)

// front is where fans send requests: a node, or a balancer.
type front interface{ site() *nodetest.Site }

// sale is fans who fight over one show's seats through any node, and note all that they are told.
type sale struct {
	t      *testing.T
	id     string
	rows   int
	fronts []front
	signer *tokens.Signer
	began  time.Time

	visits, tickets, retries atomic.Int64
	closing, abandoned       atomic.Bool
	buying                   sync.WaitGroup

	mu        sync.Mutex
	history   []porcupine.Operation
	orders    []*visit
	surprises []string // answers that no fault excuses
}

func newSale[F front](db *database, fronts ...F) *sale {
	t := db.t
	s := &sale{t: t, rows: 2000, began: time.Now()}
	if *full {
		s.rows = 8000
	}
	for _, f := range fronts {
		s.fronts = append(s.fronts, f)
	}
	store, err := node.OpenStore(t.Context(), configOf(db.url).StoreConfig)
	expect.OK(t, err)
	keys, err := store.SigningKeys(t.Context())
	expect.OK(t, errors.Join(err, store.Close()))
	s.signer = keys.Signer(time.Now)

	// No hold lapses during a test, unless a node believes a clock that is a day ahead.
	s.id = s.fronts[0].site().CreateShow(M{"plan": nodetest.Plan(s.rows, rowLength), "hold_seconds": 3600})
	for _, f := range s.fronts {
		awaitShow(t, f, s.id)
	}
	return s
}

// open lets the fans in.
func (s *sale) open() *sale {
	s.t.Cleanup(s.abandon)
	for i := range buyers {
		dice, gap := rand.New(rand.NewPCG(*seed, uint64(i))), time.Tick(visitGap)
		s.buying.Go(func() {
			for ; !s.closing.Load(); <-gap {
				s.newVisit(dice).run()
			}
		})
	}
	return s
}

func awaitShow(t *testing.T, f front, showID string) {
	t.Helper()
	expect.Eventually(t, "a node knows the show", func() bool { return f.site().Public.Get("/events/"+showID).Status == 200 })
}

// goOn returns once more fans have got tickets.
func (s *sale) goOn() {
	s.t.Helper()
	enough := s.tickets.Load() + 3
	if *full {
		enough += buyers
	}
	expect.Eventually(s.t, "more fans have tickets", func() bool { return s.tickets.Load() >= enough || s.surprised() })
	if s.surprised() {
		s.abandon()
		s.t.Fatalf("fans were told %q", s.surprises)
	}
}

func (s *sale) surprised() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.surprises) > 0
}

// abandon sends the fans home in mid-visit.
func (s *sale) abandon() {
	s.closing.Store(true)
	s.abandoned.Store(true)
	s.buying.Wait()
}

func (s *sale) now() int64 { return int64(time.Since(s.began)) }

func (s *sale) note(what step, call, answered int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.history = append(s.history, porcupine.Operation{Input: what, Call: call, Return: answered})
}

// check lets the fans finish, and compares all that they were told with what is left.
func (s *sale) check(db *database) {
	s.t.Helper()
	s.goOn()
	s.closing.Store(true)
	guard := time.AfterFunc(2*time.Minute, func() { s.t.Error("some fans never finished"); s.abandoned.Store(true) })
	defer guard.Stop()
	s.buying.Wait()

	var readers errgroup.Group
	readers.SetLimit(4 * buyers)
	for _, v := range s.orders {
		readers.Go(func() error { v.read(); return nil })
	}
	expect.OK(s.t, readers.Wait())
	s.readMaps(db)
	expect.Equal(s.t, "answers that no fault excuses", s.surprises, nil)
	if story := illegalRow(s.t, s.history); story != "" {
		s.t.Errorf("the history is not linearizable:%s", story)
	}
	nodetest.CheckBooks(s.t, configOf(db.url).StoreConfig)
	expect.Equal(s.t, "charges", ask[int64](db, `count(*) FROM sandbox.charges WHERE state = 'succeeded' AND starts_with(key, $1)`, s.id), s.tickets.Load())
	s.t.Logf("seed %d: %d fans, %d orders, %d paid, %d steps checked, %d requests sent again",
		*seed, s.visits.Load(), len(s.orders), s.tickets.Load(), len(s.history), s.retries.Load())
}

// readMaps adds each node's last map to the history.
func (s *sale) readMaps(db *database) {
	for _, f := range s.fronts {
		call := s.now()
		seats := currentMap(db, f, s.id)
		for n := range min(s.rows, int(s.visits.Load())/visitsPerRow+rowLength) {
			letters := ""
			for _, seat := range seats[n*rowLength:][:rowLength] {
				letters += seat.Status[:1]
			}
			s.note(step{verb: "map", row: n, outcome: letters}, call, s.now())
		}
	}
}

// currentMap waits until a node's map has reached the end of the show's stream.
func currentMap(db *database, f front, showID string) []web.SeatView {
	db.t.Helper()
	var m web.SeatMap
	expect.Eventually(db.t, "a node's map is at the log's version", func() bool {
		a := f.site().Admin.Get("/admin/events/" + showID + "/seats")
		if !unanswered(a) {
			m = nodetest.As[web.SeatMap](a.Want(200))
		}
		return m.Version == db.head(showID)
	})
	return m.Seats
}
