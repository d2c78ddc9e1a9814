package notices

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/readmodels"
)

const stream = "show-tour"

var firstNight = time.Date(2100, 6, 1, 17, 0, 0, 0, time.UTC)

// sale runs real commands on a show, and is every dependency of its Notices.
type sale struct {
	t       *testing.T
	notices *Notices
	now     time.Time
	state   *show.Show
	seats   *readmodels.SeatMap
	lines   map[string]*line.Line // by phase
	log     *memlog.Log
	orders  int

	languages map[string]string // by fan

	reacted int // records that the reactions have seen
	queued  []queuedJob
	sent    []mail.Message
	failure error // of every Send
}

type queuedJob struct {
	reaction string
	domain.Record
}

// newSale has seats A1 and A2 at €95, and A3 at €40.
func newSale(t *testing.T) *sale {
	s := &sale{t: t, now: firstNight.AddDate(0, 0, -7), state: show.New(), seats: readmodels.NewSeatMap(), lines: map[string]*line.Line{}, log: memlog.New()}
	s.notices = &Notices{
		Sender: s, Sales: s, Memory: s, Log: s.log, Fans: s, Queue: s, Stationery: mail.Stationery{PublicURL: "https://tickets.example"},
		TicketCode: func(id string, _ bool) string { return "CODE-" + id }, Now: func() time.Time { return s.now },
	}
	var seats []seating.Seat
	for i, category := range []string{"Gold", "Gold", "Silver"} {
		seats = append(seats, seating.Seat{ID: fmt.Sprint("A", i+1), Section: "Stalls", Row: "A", Number: fmt.Sprint(i + 1), Category: category, X: float64(i)})
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(t, err)
	draft, err := show.NewDraft("tour", show.Changes{
		Name: new("Rock & <Roll>"), Venue: new("Old Hall"), Currency: new("EUR"), TimeZone: new("Europe/Helsinki"),
		OnsaleAt: new(s.now), StartsAt: new(firstNight), Prices: map[string]int64{"Gold": 9500, "Silver": 4000}, OfferSeconds: new(1800),
	}, plan, seating.Selection{})
	expect.OK(t, err)
	parts, create := draft.Commands("")
	for _, part := range parts {
		s.do(part)
	}
	s.do(create)
	return s
}

type command interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
}

// do carries out commands, each with whatever then falls due.
func (s *sale) do(commands ...command) {
	s.t.Helper()
	for _, c := range commands {
		events, err := c.Decide(s.state, s.now)
		expect.OK(s.t, err)
		s.record(events)
	}
}

func (s *sale) record(events []domain.Event) {
	s.t.Helper()
	for ; len(events) > 0; events = s.state.Due(s.now) {
		for _, e := range events {
			expect.OK(s.t, s.state.Apply(e, s.now))
		}
		expect.OK(s.t, s.seats.Apply(s.log.Add(s.t, stream, s.now, events...)...))
	}
}

func (s *sale) wait(d time.Duration) {
	s.now = s.now.Add(d)
	s.record(s.state.Due(s.now))
}

func (s *sale) newOrderID() string {
	s.orders++
	return fmt.Sprint("tour.", s.orders)
}

func (s *sale) hold(fanID string, seatIDs ...string) (orderID string) {
	s.t.Helper()
	orderID = s.newOrderID()
	s.do(show.Hold{OrderID: orderID, FanID: fanID, Choice: show.Choice{SeatIDs: seatIDs}})
	return orderID
}

func (s *sale) buy(fanID string, seatIDs ...string) (orderID string) {
	s.t.Helper()
	orderID = s.hold(fanID, seatIDs...)
	s.do(pay(orderID), succeed(orderID+".p1"))
	return orderID
}

func (s *sale) joinWaitlist(fanID string, quantity int) {
	s.t.Helper()
	s.do(show.JoinWaitlist{OrderID: s.newOrderID(), FanID: fanID, Party: show.Party{Quantity: quantity}})
}

func pay(orderID string) show.Pay { return show.Pay{OrderID: orderID, Processor: "bank"} }

func succeed(attemptID string) show.Settle {
	return show.Settle{AttemptID: attemptID, State: show.Succeeded}
}

// react gives each new record to the reactions that ask for its type, as the router would.
func (s *sale) react() {
	s.t.Helper()
	records := s.log.Records(stream)
	for _, r := range records[s.reacted:] {
		for _, reaction := range s.notices.Reactions() {
			if slices.Contains(reaction.Types, r.Type) {
				expect.OK(s.t, reaction.Handle(s.t.Context(), r))
			}
		}
	}
	s.reacted = len(records)
}

func (s *sale) run(job queuedJob) error {
	reactions := s.notices.Reactions()
	i := slices.IndexFunc(reactions, func(r messaging.Reaction) bool { return r.Name == job.reaction })
	return reactions[i].Handle(s.t.Context(), job.Record)
}

// deliver runs the reactions and their queued jobs, and returns the mail sent since its last call.
func (s *sale) deliver() (sent []mail.Message) {
	s.t.Helper()
	for s.react(); len(s.queued) > 0; s.queued = s.queued[1:] {
		expect.OK(s.t, s.run(s.queued[0]))
	}
	sent, s.sent = s.sent, nil
	return sent
}

func (s *sale) Send(_ context.Context, m mail.Message) error {
	s.sent = append(s.sent, m)
	return s.failure
}

func (s *sale) ListedOrder(_ context.Context, orderID string) (show.ListedOrder, error) {
	read := show.ReadListedOrder{ReadOrder: show.ReadOrder{OrderID: orderID}}
	if _, err := read.Decide(s.state, s.now); err != nil {
		return show.ListedOrder{}, err
	}
	return read.Answer(s.state), nil
}

func (s *sale) Audience(context.Context, string) (show.Audience, error) {
	return show.ReadAudience{}.Answer(s.state), nil
}

func (s *sale) SeatMap(context.Context, string) (*readmodels.SeatMap, error) { return s.seats, nil }

func (s *sale) ReadLine(_ context.Context, phaseID string, read func(*line.Line)) error {
	read(cmp.Or(s.lines[phaseID], line.New()))
	return nil
}

func (s *sale) Contact(_ context.Context, fanID string) (commands.Contact, bool, error) {
	return commands.Contact{Address: fanID + "@example.com", Language: s.languages[fanID]}, true, nil
}

// Add does not merge jobs that have the same id, as the real queue does.
func (s *sale) Add(_ context.Context, reaction string, event domain.Record, parts []messaging.Part) error {
	for _, part := range parts {
		event.ID, event.Data = part.ID, part.Data
		s.queued = append(s.queued, queuedJob{reaction, event})
	}
	return nil
}
