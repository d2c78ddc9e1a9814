package bench

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands/snapshot"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/packed"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

var noSnapshots = snapshot.Policy{FirstBytes: math.MaxInt}

// A restart is what a new process has used by the time that it has served a show.
type restart struct {
	seconds, megabytes float64
	processor, first   float64 // seconds of the server's processor time: from its start, and of the first requests alone
}

func BenchmarkRestartAfterChurn(b *testing.B) {
	fmt.Println("\nThe first hold on a stadium after kill -9, when most holds were replaced, released or ran out")
	var with, without [2]restart
	for n, events := range []int64{30_000, 290_000} {
		c := nodetest.Config(b)
		site := nodetest.Start(b, c)
		id := stadiumAt(b, site)
		churn(b, site, id, events)
		fans, next := site.Fans(1000), 0
		hold := func(server *nodetest.Process) {
			fans[next].On(server.Site).MustHold(id, pairs()[orders-1-next]...)
			next++
		}
		site.CatchUp()
		site.Stop()
		with[n], without[n] = restarts(b, c, hold, func(server *nodetest.Process) {
			for range 500 { // the snapshots lack these
				hold(server)
			}
		})
		fmt.Printf("  with %d events\n", events)
		figure("  baseline: the hold's processor time without snapshots", without[n].first, "s")
		figure("  with them", with[n].first, "s")
		figure("  and from the start of the process", with[n].processor, "s")
		figure("  peak memory without them", without[n].megabytes, "MB")
		figure("  with them", with[n].megabytes, "MB")
		figure("  the writer's pause for a snapshot", pauseForSnapshot(b, c, id), "ms")
	}
	figure("baseline: the longer sale to the shorter, without snapshots", without[1].first/without[0].first, "times")
	under("with them", with[1].first/with[0].first, 2, "times")
}

// restartSoldOut measures a stadium that has been sold out.
func restartSoldOut(b *testing.B, c node.Config, id string, buyer *nodetest.Client) {
	with, without := restarts(b, c, func(server *nodetest.Process) {
		buyer.On(server.Site).Get("/events/" + id + "/seats?section=101").Want(200)
		buyer.On(server.Site).Hold(id, pairs()[1]...).Refused(409, "seats_taken")
	}, func(*nodetest.Process) {})
	figure("baseline: a start until map and writer answer, no snapshots", without.seconds, "s")
	figure("  its peak memory", without.megabytes, "MB")
	under("the same from snapshots, after kill -9", with.seconds, 0.5, "s")
	under("  its peak memory", with.megabytes, 150, "MB")
	figure("  the writer's pause for a snapshot", pauseForSnapshot(b, c, id), "ms")
}

// pauseForSnapshot is the longest of a few times that packing a show takes, in milliseconds.
func pauseForSnapshot(b *testing.B, c node.Config, id string) float64 {
	store, err := node.OpenStore(b.Context(), c.StoreConfig)
	expect.OK(b, err)
	defer func() { expect.OK(b, store.Close()) }()
	pause, err := writer.Do(b.Context(), store.Sales().Writers, id, domain.Meta{Actor: domain.System}, timePacking{b: b})
	expect.OK(b, err)
	return pause
}

type timePacking struct {
	show.ReadListing
	b *testing.B
}

func (c timePacking) Answer(s *show.Show) float64 {
	pack := func(room int) int {
		state, err := packed.Append(make([]byte, 0, room), s)
		if err != nil {
			c.b.Error(err)
		}
		return len(state)
	}
	size := pack(0)
	figure("  the writer's state, packed", float64(size)/1e6, "MB")
	return slowest(rounds, func(int) { pack(size) })
}

// restarts starts a server without snapshots, and lets it take them. After goOn it
// kills and starts the server several times. first makes the requests that are measured.
func restarts(b *testing.B, c node.Config, first, goOn func(*nodetest.Process)) (with, without restart) {
	start := func() (*nodetest.Process, restart) {
		cmd := nodetest.Command(b, c, "serve", "--payments", "sandbox")
		began := time.Now()
		server := nodetest.Spawn(b, cmd)
		idle := processorTime(b, cmd.Process.Pid)
		first(server)
		took, used := time.Since(began), processorTime(b, cmd.Process.Pid)
		return server, restart{took.Seconds(), peakMegabytes(b, server), used.Seconds(), (used - idle).Seconds()}
	}
	conn, err := pgx.Connect(b.Context(), c.DatabaseURL)
	expect.OK(b, err)
	defer func() { _ = conn.Close(b.Context()) }() // it has written nothing
	await := func(what, query string) {
		expect.Eventually(b, what, func() (done bool) {
			expect.OK(b, conn.QueryRow(b.Context(), query).Scan(&done))
			return done
		})
	}

	_, err = conn.Exec(b.Context(), `DELETE FROM views.snapshots`)
	expect.OK(b, err)
	server, without := start()
	await("both snapshots are stored", `SELECT count(*) = 2 FROM views.snapshots`)
	goOn(server)
	newMeter(b, c, server) // it waits for the work that the sale has left, such as mail
	var all []restart
	for range 2*rounds - 1 {
		server.Kill()
		server, with = start()
		all = append(all, with)
	}
	server.Kill()
	of := func(part func(restart) float64) float64 {
		var figures []float64
		for _, r := range all {
			figures = append(figures, part(r))
		}
		return middle(figures)
	}
	return restart{
		of(func(r restart) float64 { return r.seconds }), of(func(r restart) float64 { return r.megabytes }),
		of(func(r restart) float64 { return r.processor }), of(func(r restart) float64 { return r.first }),
	}, without
}

// churn brings new fans until the show has this many events. Each holds two seats and changes them up
// to twice. Then nine in ten release them, and the rest let them run out.
func churn(b *testing.B, site *nodetest.Site, id string, events int64) {
	sales := site.Node.Sales
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"hold_seconds": 1}).Want(200)
	var holds atomic.Int64
	visit := func(i int) (err error) {
		if sales.Writers.Confirmed(id).Version >= events {
			return nil
		}
		fan, order := uuid.NewString(), show.Order{}
		meta := domain.Meta{Actor: domain.FanActor(fan)}
		for n := 0; n <= i%3 && err == nil; n++ {
			choice := show.Choice{SeatIDs: pairs()[holds.Add(1)%orders]}
			order, err = sales.Hold(b.Context(), meta, show.Hold{OrderID: site.Node.Signer.NewOrderID(id, fan), FanID: fan, Choice: choice, Unchecked: true})
		}
		if err == nil && i%10 != 0 {
			err = sales.Release(b.Context(), meta, order.ID)
		}
		if domain.CodeOf(err) == show.SeatsTaken { // by a hold that has yet to run out
			return nil
		}
		return err
	}
	shareOut(b, int(events), slices.Repeat([]func(int) error{visit}, clients))
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"hold_seconds": 600}).Want(200)
	time.Sleep(time.Second) // the last holds run out
	site.Admin.Get("/admin/events/" + id + "/overview").Want(200)
}

func BenchmarkHoldsBesideSnapshots(b *testing.B) {
	fmt.Println("\n25,000 holds on a stadium, without snapshots and with one as often as a node allows, which is far more than by default")
	sell := func(policy snapshot.Policy) (perSecond, longest float64) {
		c := nodetest.Config(b)
		c.Snapshots = policy
		site := nodetest.Start(b, c)
		defer site.Stop()
		id, fans, waits := stadiumAt(b, site), site.Fans(orders), make([]float64, orders)
		perSecond = overHTTP(b, site.URL, orders, clients, func(conn *crowd.Conn, i int) error {
			began := time.Now()
			_, err := post(conn, "/events/"+id+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
			waits[i] = time.Since(began).Seconds() * 1000
			return err
		})
		return perSecond, slices.Max(waits)
	}
	base, longest := sell(noSnapshots)
	figure("baseline: without", base, "a second")
	figure("  the slowest hold", longest, "ms")
	often, longest := sell(snapshot.Policy{FirstBytes: 1, MoreBytes: 1, Quiet: 100 * time.Millisecond})
	figure("with them, to the baseline", often/base, "times")
	under("  the slowest hold", longest, 250, "ms")
}
