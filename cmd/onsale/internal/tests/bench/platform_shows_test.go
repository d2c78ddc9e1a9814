package bench

import (
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"fmt"
	random "math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/tokens"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// A platform has so many of each for every show. Acts and venues grow in number with it, so each has as many shows on any platform.
const (
	platformOrdersPerShow = 10
	platformFansPerShow   = 6
	platformShowsPerAct   = 10
	platformShowsPerVenue = 100
)

var platformGenres = strings.Fields("Jazz Opera Ballet Comedy Rock Folk Techno Drama Circus Choir Blues Cabaret Soul Punk Musical Quartet")

// madeUpName is a different word for each number.
func madeUpName(n int) string {
	const consonants, vowels = "bdfghjklmnprstvz", "aeiou"
	var name []byte
	for n = n * 7919 % (80 * 80 * 80 * 80); len(name) < 8; n /= 80 {
		name = append(name, consonants[n%16], vowels[n/16%5])
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:])
}

func platformAct(n int) string   { return madeUpName(2*n + 1) }
func platformVenue(n int) string { return madeUpName(2*n+2) + " Hall" }

// platformFan is the nth account. Its id is spread as random ones are.
func platformFan(n int) (id uuid.UUID, email string) {
	return uuid.NewSHA1(uuid.Nil, binary.BigEndian.AppendUint64(nil, uint64(n))), fmt.Sprintf("fan%d@mail%d.example", n, n%20)
}

// platformShow is one show's history, which the domain decides with no store.
type platformShow struct {
	id     string
	state  *show.Show
	now    time.Time
	dice   *random.Rand
	signer *tokens.Signer
	fans   int // of the platform
	err    error

	records          []domain.Record
	appends          [][2]int // the records of each, as bounds of a slice
	charges, refunds [][]any  // rows of the sandbox's ledger
}

// newPlatformShow plays the nth of so many shows. Half of them are past, and one in twenty has yet to go on sale, with a
// presale and a room. Of every thousand, nine are in a theatre and one is in an arena.
func newPlatformShow(n, shows int, signer *tokens.Signer, today time.Time) (*platformShow, error) {
	s := &platformShow{
		id: strings.ToLower(platformAct(n/platformShowsPerAct)) + "-" + strconv.Itoa(n), state: show.New(),
		dice: random.New(random.NewPCG(uint64(n), 1)), signer: signer, fans: shows * platformFansPerShow,
	}
	const halfAYear = 182 * 24 * time.Hour
	start := today.Add(24*time.Hour + time.Duration(s.dice.Int64N(int64(halfAYear)))).Truncate(15 * time.Minute)
	onsale := today.Add(-30*24*time.Hour - time.Duration(s.dice.Int64N(int64(halfAYear)))).Truncate(time.Hour)
	if s.dice.IntN(2) == 0 {
		start, onsale = start.Add(-halfAYear-48*time.Hour), onsale.Add(-halfAYear-48*time.Hour)
	}
	s.now = onsale.Add(-24 * time.Hour)
	genre := platformGenres[n/platformShowsPerAct%len(platformGenres)]
	settings := show.Changes{
		Name: new(platformAct(n/platformShowsPerAct) + ": a Night of " + genre), Venue: new(platformVenue(s.dice.IntN(max(shows/platformShowsPerVenue, 1)))),
		Currency: new("EUR"), TimeZone: new("Europe/Helsinki"), OnsaleAt: &onsale, StartsAt: &start,
		Prices: map[string]int64{"Front": 4500, "Back": 2900}, Fee: &show.Fee{Amount: 150},
		Description: new("An evening of " + genre + ", with one interval.\n\n" + strings.Repeat("The bar is open from an hour before the start. ", 8)),
	}
	rows, width, paid := 6, 10, 3+n/20%8
	switch {
	case n%1000 == 500:
		rows, width, paid = 100, 60, 2110
	case n%100 == 0:
		rows, width, paid = 25, 30, 200
	case n%20 == 1:
		paid, start = 0, today.Add(90*24*time.Hour+time.Duration(s.dice.Int64N(int64(halfAYear/2)))).Truncate(15*time.Minute)
		onsale = start.AddDate(0, -1, 0)
		settings.Room = &show.RoomChanges{OpensAt: new(onsale.Add(-time.Hour))}
		settings.Presales = &[]show.PresaleChange{{
			ID: "club", Name: "Fan club", OpensAt: onsale.AddDate(0, 0, -2), ClosesAt: onsale, Allocations: []show.Allocation{show.GeneralAllocation},
		}}
	}
	if s.create(settings, rows, width); s.err != nil || paid == 0 {
		return s, s.err
	}
	s.now = onsale
	for seats, sold := s.state.Plan.Seats, 0; sold < paid && s.err == nil; {
		s.now = s.now.Add(time.Duration(1+s.dice.IntN(300)) * time.Second)
		if s.order([]string{seats[2*sold].ID, seats[2*sold+1].ID}) {
			sold++
		}
	}
	s.now = s.now.Add(time.Hour)
	s.recordDue()
	return s, s.err
}

func (s *platformShow) create(settings show.Changes, rows, width int) {
	seats := make([]seating.Seat, rows*width)
	for i := range seats {
		row, category := i/width, "Front"
		if row >= rows/2 {
			category = "Back"
		}
		seats[i] = seating.Seat{Section: category, Row: strconv.Itoa(row + 1), Number: strconv.Itoa(i%width + 1), Category: category, X: float64(i % width), Y: float64(row)}
	}
	var draft show.Draft
	plan, err := seating.NewPlan(seats)
	if err == nil {
		draft, err = show.NewDraft(s.id, settings, plan, seating.Selection{})
	}
	if s.err = err; err != nil {
		return
	}
	operator := domain.StaffActor("admin")
	parts, create := draft.Commands("")
	for _, part := range parts {
		s.do(operator, part)
	}
	s.do(operator, create)
	if setup := draft.Setup(""); setup != nil {
		s.do(operator, setup)
	}
}

// order plays one fan's try, and reports whether they paid. Of ten holds, one lapses and one is given back. Of fifty
// payments, two are declined at first, and one is refunded.
func (s *platformShow) order(seatIDs []string) (paid bool) {
	fanID, _ := platformFan(s.dice.IntN(s.fans))
	fan, orderID := domain.FanActor(fanID.String()), s.signer.NewOrderID(s.id, fanID.String())
	hold := show.Hold{OrderID: orderID, FanID: fanID.String(), Choice: show.Choice{SeatIDs: seatIDs}}
	if s.do(fan, hold); domain.CodeOf(s.err) == show.FanLimit { // as on a small platform, whose fans are few
		s.err = nil
		return false
	}
	switch s.dice.IntN(10) {
	case 0:
		s.now = s.now.Add(time.Duration(s.state.Settings.HoldSeconds) * time.Second)
		return false
	case 1:
		s.do(fan, show.Release{OrderID: orderID})
		return false
	}
	fate := s.dice.IntN(50)
	if fate < 2 {
		s.pay(fan, orderID, sandbox.Declined, show.Declined)
	}
	attemptID := s.pay(fan, orderID, sandbox.OK, show.Succeeded)
	if fate == 2 {
		s.refund(orderID, attemptID)
	}
	return true
}

func (s *platformShow) pay(fan domain.Actor, orderID, method string, outcome show.AttemptState) (attemptID string) {
	s.now = s.now.Add(20 * time.Second)
	pay := show.Pay{OrderID: orderID, Processor: sandbox.Name, Test: true, Method: method, Key: domain.NewIdempotencyKey("pay "+orderID, rand.Text(), method)}
	if s.do(fan, pay); s.err != nil {
		return ""
	}
	attempt, reference := pay.Answer(s.state).Attempt, "ch_"+rand.Text()
	s.do(fan, show.Settle{AttemptID: attempt.ID, State: outcome, Reference: reference})
	s.charges = append(s.charges, []any{attempt.ID, reference, string(outcome), attempt.Amount, int64(0), attempt.Currency, s.now})
	return attempt.ID
}

func (s *platformShow) refund(orderID, attemptID string) {
	support, refund := domain.StaffActor("support"), show.RefundSeats{OrderID: orderID, Key: domain.NewIdempotencyKey("refund "+orderID, rand.Text(), nil)}
	if s.do(support, refund); s.err != nil {
		return
	}
	r := refund.Answer(s.state).Refund
	report := show.RefundReport{Key: r.Key(), Reference: "re_" + rand.Text(), Amount: r.Amount, State: show.RefundPaid}
	s.do(domain.System, show.Reconcile{AttemptID: attemptID, Refunds: []show.RefundReport{report}})
	s.refunds = append(s.refunds, []any{report.Key, report.Reference, attemptID, r.Amount, s.now})
	const refunded = 4 // its place in a row of charges
	s.charges[len(s.charges)-1][refunded] = r.Amount
}

// do carries out a command in an append of its own, as on a quiet show. It does nothing after an error.
func (s *platformShow) do(actor domain.Actor, c interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
},
) {
	if s.recordDue(); s.err != nil {
		return
	}
	var events []domain.Event
	if events, s.err = c.Decide(s.state, s.now); s.err == nil {
		s.record(domain.Meta{Actor: actor, Request: uuid.NewString()}, events)
	}
}

func (s *platformShow) recordDue() {
	for due := s.state.Due(s.now); due != nil && s.err == nil; due = s.state.Due(s.now) {
		s.record(domain.Meta{Actor: domain.System}, due)
	}
}

func (s *platformShow) record(meta domain.Meta, events []domain.Event) {
	first := len(s.records)
	encodedMeta, _ := json.Marshal(meta) // it is two strings
	for _, e := range events {
		var head domain.Head
		if len(s.records) > 0 {
			head = s.records[len(s.records)-1].Head()
		}
		data, err := json.Marshal(e)
		if err == nil {
			err = s.state.Apply(e, s.now)
		}
		if s.err = err; err != nil {
			return
		}
		s.records = append(s.records, domain.Record{
			Stream: domain.ShowStreams.Stream(s.id), ID: uuid.New(), Type: e.EventType(), Data: data, Meta: encodedMeta, At: s.now,
		}.After(head))
	}
	if len(events) > 0 {
		s.appends = append(s.appends, [2]int{first, len(s.records)})
	}
}
