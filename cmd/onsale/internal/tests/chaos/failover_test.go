package chaos

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestSaleGoesOnAtThePromotedStandbyWithNothingAcknowledgedLost(t *testing.T) {
	onlyInFull(t)
	t.Parallel()
	primary := newCluster(t)
	standby, replication := primary.newStandby()
	a := &member{t: t, name: "a", url: primary.urlAt(primary.address, standby.address) + "&target_session_attrs=read-write"}
	b := &member{t: t, name: "b", url: primary.urlAt(primary.address, standby.address)}
	c := &member{t: t, name: "c", url: primary.urlAt(standby.address, primary.address)}
	nodes := []*member{a, b, c}
	for _, m := range nodes {
		m.start()
	}
	// Node b does not load this show until it has an event that will be lost.
	side, fans := a.site().CreateShow(nil), a.site().Fans(3)
	awaitShow(t, a, side)
	awaitShow(t, c, side)
	for _, m := range []*member{a, c} { // a map that is first loaded after the cut refuses a hold before the writer sees it
		fans[0].On(m.site()).Get("/events/" + side + "/seats").Want(200)
	}
	s := newSale(primary, nodes...).open()
	reader := followFeed(t, c)
	s.goOn()

	replication.cut()
	stopInterrupting := interruptCommits(primary)
	safe := primary.head(side)
	fans[0].Hold(side, "C-1-1").Refused(503, "unavailable")
	primary.await("the primary shows a hold that the standby lacks, and the feed has numbered it",
		`EXISTS (SELECT FROM appends WHERE stream = 'show-' || $1 AND last > $2 AND position IS NOT NULL)`, side, safe)
	fans[0].On(c.site()).Hold(side, "C-1-1").Refused(503, "unavailable") // not 201
	fans[1].On(c.site()).Hold(side, "C-1-1").Refused(503, "unavailable") // not 409
	for _, m := range nodes {
		if got := m.site().Admin.Get("/admin/events/" + side + "/seats"); !unanswered(got) {
			expect.Equal(t, "the version of the map on "+m.name, nodetest.As[web.SeatMap](got.Want(200)).Version, safe)
		}
	}
	stopInterrupting()

	died := time.Now()
	primary.losePower()
	expect.Equal(t, "promoted", ask[bool](standby, `pg_promote()`), true)
	expect.Equal(t, "the show's version after the failover", standby.head(side), safe)
	s.goOn()
	t.Logf("fans had tickets again %.1f s after the primary died", time.Since(died).Seconds())

	// The lost hold's version is used again, and the writer on c had read the lost one.
	insist(t, func() nodetest.Answer { return fans[2].Hold(side, "C-2-1") }).Want(201)
	insist(t, func() nodetest.Answer { return fans[2].Hold(side, "C-2-2") }).Want(201)
	insist(t, func() nodetest.Answer { return fans[1].On(c.site()).Hold(side, "C-1-1", "C-1-2") }).Want(201)
	for _, m := range nodes {
		seats := slices.DeleteFunc(currentMap(standby, m, side), func(s web.SeatView) bool { return s.Status == "available" })
		expect.Equal(t, "seats held on "+m.name, len(seats), 3)
	}
	s.check(standby)
	reader.wantLogOf(standby)
}

// interruptCommits ends every wait for the standby, as a time-out or an operator may.
// Such a commit becomes visible, though a failover will lose it.
func interruptCommits(db *database) (stop func()) {
	return inBackground(db.t, func(ctx context.Context) {
		_, _ = db.pool.Exec(ctx, `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`) // the next round makes up for it
	})
}

// inBackground repeats work until the test ends or calls stop.
func inBackground(t *testing.T, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
			work(ctx)
		}
	})
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

// feedReader is an analyst's program, which keeps one cursor throughout.
type feedReader struct {
	mu  sync.Mutex
	ids []string
}

func followFeed(t *testing.T, f front) *feedReader {
	r, cursor := &feedReader{}, ""
	inBackground(t, func(context.Context) {
		if t.Failed() {
			return
		}
		a := f.site().Admin.Get("/admin/feed?after=" + url.QueryEscape(cursor))
		if a.Status != 200 {
			if !unanswered(a) {
				t.Errorf("the feed answered %d %s", a.Status, a.Body)
			}
			return
		}
		page := nodetest.As[struct {
			Events []struct{ ID string }
			Next   string
		}](a)
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, e := range page.Events {
			r.ids = append(r.ids, e.ID)
		}
		cursor = page.Next
	})
	return r
}

func (r *feedReader) wantLogOf(db *database) {
	rows, _ := db.pool.Query(db.t.Context(), `SELECT id::text FROM events ORDER BY id`)
	stored, err := pgx.CollectRows(rows, pgx.RowTo[string])
	expect.OK(db.t, err)
	expect.Eventually(db.t, "the feed has given each stored event once, and no other", func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return slices.Equal(slices.Sorted(slices.Values(r.ids)), stored)
	})
}

func TestNodesLeaveARunningPrimaryOnlyOnceItIsReplacedAndCanConfirmNothing(t *testing.T) {
	onlyInFull(t)
	t.Parallel()
	primary := newCluster(t)
	standby, _ := primary.newStandby()
	url := primary.urlAt(primary.address, standby.address)
	a := (&member{t: t, name: "a", url: url}).start()
	show, fans := a.site().CreateShow(nil), a.site().Fans(3)
	awaitShow(t, a, show)
	hold := func(fan *nodetest.Client, m *member, seat string) {
		t.Helper()
		insist(t, func() nodetest.Answer { return fan.On(m.site()).Within(5*time.Second).Hold(show, seat) }).Want(201)
	}
	waitFor := func(standbys string) {
		primary.exec(`ALTER SYSTEM SET synchronous_standby_names = '` + standbys + `'`)
		primary.exec(`SELECT pg_reload_conf()`)
		primary.await("the setting holds", `current_setting('synchronous_standby_names') = $1`, standbys)
	}

	// A standby that is promoted by mistake draws no node away, even when a slow write makes the node look around.
	waitFor("")
	expect.Equal(t, "promoted", ask[bool](standby, `pg_promote()`), true)
	forked := standby.head(show)
	time.AfterFunc(3*time.Second, primary.obstruct("events"))
	hold(fans[0], a, "C-1-1")
	expect.Equal(t, "the show's version on the promoted server", standby.head(show), forked)

	waitFor("*")
	hold(fans[1], a, "C-2-1")
	b := (&member{t: t, name: "b", url: url}).start()
	hold(fans[2], b, "C-3-1")
	expect.Equal(t, "holds on the promoted server", ask[int](standby, `count(*) FROM events WHERE type LIKE 'SeatsHeld%'`), 2)
}
