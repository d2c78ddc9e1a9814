package simulation

import (
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/logtest"
	"onsale/domain/testkit/memlog"
)

var (
	seed   = flag.Uint64("seed", 1, "of the simulation")
	orders = flag.Int("orders", 3000, "to sell, at least")

	raceDetector bool
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler)) // every fault would be a line
	debug.SetGCPercent(400)
	os.Exit(m.Run())
}

func simulate(t *testing.T, seed uint64, orders int, s sabotage) (w *world) {
	synctest.Test(t, func(t *testing.T) {
		w = &world{
			ctx: context.WithoutCancel(t.Context()), rand: rand.New(rand.NewPCG(seed, 0)), sabotage: s,
			log: memlog.New(), stripe: stripetest.New(), fired: map[string]int{}, settlements: map[string]show.Settlement{},
		}
		w.nodes = [2]*node{w.startNode(), w.startNode()}
		w.sell(orders)
		for _, n := range w.nodes {
			n.close()
		}
		w.checkOrders()
		w.checkTotals()
		w.checkSettlements()
	})
	return w
}

func TestEveryPaymentEndsInTicketsOrARefund(t *testing.T) {
	t.Parallel()
	w := simulate(t, *seed, *orders, "")
	if n := len(w.problems); n > 0 {
		t.Fatalf("%d problems; repeat the run with -seed %d -orders %d\n%s", n, *seed, *orders, strings.Join(w.problems[:min(n, 10)], "\n"))
	}
	faults := 0
	for _, step := range slices.Concat(appendSteps, requestSteps) {
		for _, f := range faultsAt(step) {
			if faults += w.fired[step+": "+string(f)]; w.fired[step+": "+string(f)] == 0 {
				t.Errorf("%s never met the fault %q", step, f)
			}
		}
	}
	for _, what := range []string{
		"webhook lost", "webhook repeated", "webhook reordered", "webhook failed", "request repeated",
		"order ends paid", "order ends refunded", "order ends expired", "order ends released", "order ends cancelled",
		"refund for staff", "refund for lost_seats", "refund for show_cancelled", "refund for at_processor",
		"refund for bulk", "refund for cheaper_seats", "free upgrade", "offer ends paid", "offer ends expired", "offer ends released",
		"refund for fan", "own refund refused: refunds_closed", "own refund refused: ticket_transferred", "own refund refused: not_refundable",
		"transfer accepted", "transfer overtaken",
		"refund in parts", "refund ends disputed", "dispute won", "dispute lost",
		"refund for goodwill", "types changed while held", "types changed while paying", "settlement with several types", "settlement with fees", "settlement with tax",
		"settlement with fees kept", "settlement with money owed", "settlement with money paid outside", "settlement with disputed money",
	} {
		if t.Logf("%s: %d", what, w.fired[what]); w.fired[what] == 0 {
			t.Errorf("it never came to this: %s", what)
		}
	}
	events, _ := logtest.Drain(t, w.log, domain.FeedQuery{Limit: 1000})
	t.Logf("%d orders, %d events, %d requests to Stripe, %d faults, digest %s", len(w.fans), len(events), w.stripe.Calls(), faults, w.digest())
}

func TestASeedRepeatsExactly(t *testing.T) {
	t.Parallel()
	first, again, other := simulate(t, 7, 50, "").digest(), simulate(t, 7, 50, "").digest(), simulate(t, 8, 50, "").digest()
	if first != again || first == other {
		t.Errorf("one seed gave %s and %s, and another %s", first, again, other)
	}
}

// sabotage is a guard taken out.
type sabotage string

const (
	noIdempotencyKeys sabotage = "requests have no idempotency key"
	noExpiry          sabotage = "a cancelled Session is left open"
	keysLastForEver   sabotage = "a day-old refund is sent again unchecked"
)

type sabotaged struct {
	commands.Processor
	sabotage
}

func (s sabotage) wrap(p commands.Processor) commands.Processor { return sabotaged{p, s} }

func (p sabotaged) Cancel(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	if p.sabotage == noExpiry {
		return commands.Charge{State: show.Abandoned}, nil
	}
	return p.Processor.Cancel(ctx, a)
}

func (p sabotaged) Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error) {
	if p.sabotage == keysLastForEver {
		r.OrderedAt = time.Now()
	}
	return p.Processor.Refund(ctx, a, r)
}

func TestTheSimulationFailsWithAGuardTakenOut(t *testing.T) {
	if raceDetector {
		t.Skip("it sells thousands of orders; make test runs it without -race")
	}
	t.Parallel()
	for s, want := range map[sabotage]string{
		noIdempotencyKeys: "a ticket without money", noExpiry: "charged twice", keysLastForEver: "a ticket without money",
	} {
		found := false
		for seed := uint64(1); seed <= 200 && !found; seed++ {
			found = slices.ContainsFunc(simulate(t, seed, 2*ordersPerShow, s).problems, func(p string) bool { return strings.HasPrefix(p, want) })
		}
		if !found {
			t.Errorf("when %s, no seed finds %q", s, want)
		}
	}
}
