package line_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
)

// TestMain seeds the property tests. -rapid.seed=0 draws a new seed instead.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const (
	claimFor = 2 * time.Minute
	passFor  = 15 * time.Minute
)

var (
	onsale = time.Date(2027, 1, 15, 10, 0, 0, 0, time.UTC)
	early  = onsale.Add(-time.Microsecond)
	seed   = line.Seed{1, 2, 3}
	opened = &line.Opened{Commitment: seed.Commitment()}
)

type command interface {
	Decide(*line.Line, time.Time) ([]domain.Event, error)
}

// failer is what a test and a property have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// room is a line and its clock. Events reach the line as they would from a store.
type room struct {
	*line.Line
	t   failer
	now time.Time
}

// given folds events at the on-sale.
func given(t failer, events ...domain.Event) *room {
	t.Helper()
	r := &room{Line: line.New(), t: t, now: onsale}
	r.fold(events...)
	return r
}

func (r *room) fold(events ...domain.Event) {
	r.t.Helper()
	for _, e := range events {
		data, err := json.Marshal(e)
		if err != nil {
			r.t.Fatalf("%v", err)
		}
		fact, err := line.Codec.Decode(domain.Record{Type: e.EventType(), Data: data})
		if err == nil {
			err = r.Apply(fact.Event, r.now)
		}
		if err != nil {
			r.t.Fatalf("%s %s: %v", e.EventType(), data, err)
		}
	}
}

// at moves the clock, and records what falls due.
func (r *room) at(now time.Time) *room {
	r.now = now
	r.fold(r.Due(now)...)
	return r
}

// when wants a command to decide exactly these events, and folds them.
func (r *room) when(c command, then ...domain.Event) *room {
	r.t.Helper()
	got, err := c.Decide(r.Line, r.now)
	if err != nil || describe(got) != describe(then) {
		r.t.Fatalf("%+v decided %s (error: %v), want %s", c, describe(got), err, describe(then))
	}
	r.fold(got...)
	return r
}

func (r *room) refuses(c command, code domain.Code) *room {
	r.t.Helper()
	if got, err := c.Decide(r.Line, r.now); len(got) > 0 || err == nil || domain.CodeOf(err) != code {
		r.t.Fatalf("%+v decided %s (error: %v), want the refusal %q", c, describe(got), err, code)
	}
	return r
}

func describe(events []domain.Event) (text string) {
	for _, e := range events {
		data, _ := json.Marshal(e) // fold reports one that cannot be encoded
		text += e.EventType() + string(data)
	}
	return text
}

func want[T any](t failer, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func fan(n int) uuid.UUID { return uuid.UUID{byte(n), byte(n >> 8), byte(n >> 16), 15: 1} }

func fans(first, last int) (ids []uuid.UUID) {
	for n := first; n <= last; n++ {
		ids = append(ids, fan(n))
	}
	return ids
}

// inOrder is a line whose n fans came after the shuffle, so fan i stands at i.
func inOrder(t failer, n int) *room {
	return given(t, opened, &line.Shuffled{Seed: seed.String()}, &line.FansJoined{FirstNumber: 1, FanIDs: fans(1, n)})
}

func place(n int) line.Place          { return line.Place{FanID: fan(n), Number: n, Position: n} }
func claim(n int) line.Claim          { return line.Claim{FanID: fan(n), Number: n, PassFor: passFor} }
func join(ids ...uuid.UUID) line.Join { return line.Join{FanIDs: ids, OnsaleAt: onsale} }

// admit has a rate and seats to spare.
func admit(capacity int) line.Admit {
	return line.Admit{OnsaleAt: onsale, Capacity: capacity, RatePerSecond: 1e6, ClaimFor: claimFor, FreeSeats: 1e6}
}

// calls wants an admission to call these latecomers, and positions up to one.
func (r *room) calls(c line.Admit, upTo int, latecomers ...int) *room {
	r.t.Helper()
	then := &line.FansCalled{Latecomers: latecomers, UpTo: upTo, ClaimUntil: r.now.Add(claimFor), Capacity: c.Capacity}
	if got, _ := c.Decide(r.Line, r.now); len(got) == 1 {
		then.PacedUntil = got[0].(*line.FansCalled).PacedUntil // the tests of the rate show its effect
	}
	return r.when(c, then)
}

func (r *room) enters(n int) *room {
	r.t.Helper()
	return r.when(claim(n), &line.PassIssued{Place: place(n), Until: r.now.Add(passFor)})
}
