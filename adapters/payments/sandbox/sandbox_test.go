package sandbox_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func newProcessor(t *testing.T) *sandbox.Processor {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.Migrated(t))
	if err == nil {
		t.Cleanup(pool.Close)
		err = postgres.Migrate(t.Context(), pool)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &sandbox.Processor{Pool: pool}
}

func attempt(order, method string) show.Attempt {
	return show.Attempt{ID: "s." + order + ".p1", Amount: 1999, Currency: "USD", Method: method}
}

func TestEachMethodHasItsOutcomeAndOnlyAnOpenChargeCanBeCancelled(t *testing.T) {
	p := newProcessor(t)
	for method, want := range map[string][2]show.AttemptState{
		sandbox.OK:       {show.Succeeded, show.Succeeded},
		sandbox.Timeout:  {show.Succeeded, show.Succeeded},
		sandbox.Declined: {show.Declined, show.Declined},
		sandbox.Redirect: {show.Open, show.Abandoned},
	} {
		a := attempt(method, method)
		answer, startErr := p.Start(t.Context(), a)
		charge, err := p.Fetch(t.Context(), a)
		if lost := method == sandbox.Timeout; err != nil || charge.State != want[0] || lost != (startErr != nil) || !lost && answer != charge {
			t.Errorf("%s: started as %+v, %v; stands as %+v, %v", method, answer, startErr, charge, err)
		}
		_, _ = p.Start(t.Context(), a) // a repeat makes no new charge
		if ended, err := p.Cancel(t.Context(), a); err != nil || ended != (commands.Charge{State: want[1], Reference: charge.Reference}) {
			t.Errorf("%s: ended as %+v, %v", method, ended, err)
		}
	}
}

func TestCancelOfAnUnseenKeyStopsItsLateStart(t *testing.T) {
	p, a := newProcessor(t), attempt("a", sandbox.OK)
	if _, err := p.Fetch(t.Context(), a); !errors.Is(err, commands.ErrNoCharge) {
		t.Fatalf("got %v", err)
	}
	cancelled, cancelErr := p.Cancel(t.Context(), a)
	if late, err := p.Start(t.Context(), a); errors.Join(cancelErr, err) != nil || late != cancelled || late.State != show.Abandoned {
		t.Errorf("got %+v, %v and then %+v, %v", cancelled, cancelErr, late, err)
	}
}

func TestRacingRefundsPayOncePerIDAndNeverMoreThanWasTaken(t *testing.T) {
	p, paid, declined := newProcessor(t), attempt("a", sandbox.OK), attempt("b", sandbox.Declined)
	var granted atomic.Int64
	var references sync.Map
	var calls sync.WaitGroup
	for _, a := range []show.Attempt{paid, declined} {
		if _, err := p.Start(t.Context(), a); err != nil {
			t.Fatal(err)
		}
		for n := range 12 {
			calls.Go(func() {
				if reference, err := p.Refund(t.Context(), a, show.Refund{ID: fmt.Sprint(a.ID, n%4), Amount: 700}); err == nil {
					if _, repeat := references.LoadOrStore(reference, true); !repeat {
						granted.Add(700)
					}
				}
			})
		}
	}
	calls.Wait()
	var refunded int64
	err := p.Pool.QueryRow(t.Context(), `SELECT sum(refunded) FROM sandbox.charges`).Scan(&refunded)
	if err != nil || refunded != 1400 || granted.Load() != 1400 {
		t.Errorf("the ledger says %d and the answers %d, want 1400: %v", refunded, granted.Load(), err)
	}
}

func TestMethodDefaultsToTheBankPageAndAnUnknownOneIsRefused(t *testing.T) {
	var p sandbox.Processor
	if method, err := p.Method(""); method != sandbox.Redirect || err != nil {
		t.Errorf("got %q, %v", method, err)
	}
	if _, err := p.Method("cash"); domain.CodeOf(err) != domain.Invalid {
		t.Errorf("got %v", err)
	}
}

func TestCallsThatShareACommitOnTwoNodesEachGetTheirOwnAnswer(t *testing.T) {
	p := newProcessor(t)
	nodes, methods := []*sandbox.Processor{p, {Pool: p.Pool}}, []string{sandbox.OK, sandbox.Declined, sandbox.Redirect}
	states := []show.AttemptState{show.Succeeded, show.Declined, show.Open}
	var calls sync.WaitGroup
	for n := range 120 {
		calls.Go(func() {
			node, order := nodes[n%2], n/2 // both nodes make each call
			a := attempt(fmt.Sprint(order), methods[order%3])
			charge, err := node.Start(t.Context(), a)
			stored, _ := node.Fetch(t.Context(), a)
			if err != nil || charge != stored || charge.State != states[order%3] {
				t.Errorf("%s: started as %+v, %v; stands as %+v", a.Method, charge, err, stored)
			}
			report, err := node.Refund(t.Context(), a, show.Refund{ID: a.ID + ".r1", Amount: a.Amount})
			paid, _ := node.Refunds(t.Context(), a)
			if taken := a.Method == sandbox.OK; taken != (err == nil) || taken != (len(paid) == 1) || taken && paid[0] != report {
				t.Errorf("%s: refunded as %+v, %v; the ledger has %+v", a.Method, report, err, paid)
			}
		})
	}
	calls.Wait()
	var refunded int64
	if err := p.Pool.QueryRow(t.Context(), `SELECT sum(refunded) FROM sandbox.charges`).Scan(&refunded); err != nil || refunded != 20*1999 {
		t.Errorf("the ledger has %d refunded: %v", refunded, err)
	}
}
