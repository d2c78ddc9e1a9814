package telemetry

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"onsale/adapters/messaging"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/readmodels"
)

// MaxRooms is how many waiting rooms, the longest, have series of their own.
const MaxRooms = 20

const scrapeTimeout = 3 * time.Second

// State is where a scrape looks up how things stand.
type State struct {
	Views     readmodels.Views
	Feed      func(context.Context, domain.FeedQuery) (domain.Page, error)
	Reactions func(context.Context) ([]messaging.Progress, error)
	// Deliveries counts this node's attempts at webhooks.
	Deliveries func() (succeeded, failed int64)
	// Rooms must neither load a show nor keep one in memory.
	Rooms          func(now time.Time) map[string]readmodels.Status
	Sockets        func() int
	ProcessorFails func() bool
	// Writers has the Troubles of each kind of stream.
	Writers map[string]func(least time.Duration) []writer.Trouble
	Now     func() time.Time // the store's time
}

func gauge(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, labels, nil)
}

var (
	sockets       = gauge("onsale_sockets", "Live maps open on this node.")
	processorUp   = gauge("onsale_processor_up", "0 while this node cannot take payments.")
	fansWaiting   = gauge("onsale_waiting_fans", "Fans not yet called, in all the lines that this node has in memory.")
	lineLength    = newPhaseGauge("onsale_line_length", "Fans not yet called.")
	lineInside    = newPhaseGauge("onsale_line_inside", "Fans who are called or have a pass.")
	linePace      = newPhaseGauge("onsale_line_calls_per_second", "Fans called each second, over the last two minutes.")
	lineWait      = newPhaseGauge("onsale_line_wait_seconds", "The last fan's wait at that pace. Absent while the line stands still.")
	lineAdmitting = newPhaseGauge("onsale_line_admitting", "1 while the line should move: on sale, not paused, and with seats free.")
	projectionLag = gauge("onsale_projection_lag_seconds", "Age of the oldest event that the SQL views lack, or 0.")
	unsettled     = gauge("onsale_unsettled_payments", "Payments and refunds that wait for the processor.")
	unsettledAge  = gauge("onsale_unsettled_oldest_seconds", "Age of the oldest of them, or 0.")
	doubleSales   = gauge("onsale_double_sales", "Tickets issued for a seat that had a live one. It must be 0.")
	reactionLag   = gauge("onsale_reaction_lag_seconds", "Age of the oldest event that a reaction is working on, or 0.", "reaction")
	parkedJobs    = gauge("onsale_parked_jobs", "Events that a reaction has failed at and set aside.", "reaction")
	queuedJobs    = gauge("onsale_queued_jobs", "Jobs that wait for their first try, such as the mails about a new date.", "reaction")
	deliveries    = prometheus.NewDesc("onsale_webhook_attempts_total", "Events that this node has posted to webhooks, retries too.", []string{"result"}, nil)
	stoppedViews  = gauge("onsale_views_stopped_shows", "Shows whose SQL views stand still at an event that cannot be read or stored.")
	sourceUp      = gauge("onsale_source_up", "0 if this scrape could not read a source, whose metrics are then absent.", "source")
)

// report gives a gauge its value in one scrape.
type report func(gauge *prometheus.Desc, value float64, labels ...string)

// Describe names nothing, which leaves the collector unchecked.
func (State) Describe(chan<- *prometheus.Desc) {}

// Collect leaves out what it cannot read, since a zero would say that all is well.
func (s State) Collect(out chan<- prometheus.Metric) {
	set := func(gauge *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(gauge, prometheus.GaugeValue, value, labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	var reading sync.WaitGroup
	for source, read := range map[string]func(context.Context, report) error{
		"projections": s.projections, "payments": s.payments, "tickets": s.tickets, "reactions": s.reactions,
	} {
		reading.Go(func() {
			err := read(ctx, set)
			if set(sourceUp, oneIf(err == nil), source); err != nil {
				slog.WarnContext(ctx, "some metrics cannot be read", "source", source, "error", err)
			}
		})
	}
	set(sockets, float64(s.Sockets()))
	set(processorUp, oneIf(!s.ProcessorFails()))
	succeeded, failed := s.Deliveries()
	out <- prometheus.MustNewConstMetric(deliveries, prometheus.CounterValue, float64(succeeded), "succeeded")
	out <- prometheus.MustNewConstMetric(deliveries, prometheus.CounterValue, float64(failed), "failed")
	s.rooms(set)
	s.writers(set)
	reading.Wait()
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func (s State) rooms(set report) {
	rooms, total := s.Rooms(s.Now()), 0
	waiting := func(phaseID string) int { return rooms[phaseID].Joined - rooms[phaseID].AdmittedUpTo }
	for rank, id := range slices.SortedFunc(maps.Keys(rooms), func(a, b string) int { return cmp.Or(waiting(b)-waiting(a), cmp.Compare(a, b)) }) {
		if total += waiting(id); rank >= MaxRooms {
			continue
		}
		room := rooms[id]
		lineLength.set(set, float64(waiting(id)), id)
		lineInside.set(set, float64(room.Inside), id)
		linePace.set(set, room.Pace, id)
		lineAdmitting.set(set, oneIf(room.State == "admitting"), id)
		if room.Pace > 0 {
			lineWait.set(set, float64(waiting(id))/room.Pace, id)
		}
	}
	set(fansWaiting, float64(total))
}

// projections looks at the event after the checkpoint. The checkpoint's own age
// would grow whenever nothing is being sold.
func (s State) projections(ctx context.Context, set report) error {
	q := domain.FeedQuery{Kind: domain.ShowStreams, Limit: 1}
	if err := s.Views.Pool.QueryRow(ctx, `SELECT cursor FROM views.checkpoint`).Scan(&q.After); err != nil {
		return err
	}
	page, err := s.Feed(ctx, q)
	if err != nil {
		return err
	}
	var lag time.Duration
	if len(page.Entries) > 0 {
		lag = max(s.Now().Sub(page.Entries[0].At), 0)
	}
	set(projectionLag, lag.Seconds())
	stopped, err := s.Views.Stopped(ctx)
	if err == nil {
		set(stoppedViews, float64(len(stopped)))
	}
	return err
}

func (s State) payments(ctx context.Context, set report) error {
	var count int
	var oldest time.Duration
	err := s.Views.Pool.QueryRow(ctx, `SELECT count(*), now() - least(min(since), now()) FROM views.unsettled`).Scan(&count, &oldest)
	if err == nil {
		set(unsettled, float64(count))
		set(unsettledAge, oldest.Seconds())
	}
	return err
}

func (s State) tickets(ctx context.Context, set report) error {
	count, err := s.Views.DoubleSales(ctx)
	if err == nil {
		set(doubleSales, float64(count))
	}
	return err
}

func (s State) reactions(ctx context.Context, set report) error {
	progress, err := s.Reactions(ctx)
	for _, p := range progress {
		set(reactionLag, p.Lag.Seconds(), p.Reaction)
		set(parkedJobs, float64(p.Parked), p.Reaction)
		set(queuedJobs, float64(p.Queued), p.Reaction)
	}
	return err
}
