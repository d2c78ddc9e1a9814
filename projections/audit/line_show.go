package audit

import (
	"context"
	"encoding/binary"
	"iter"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"onsale/domain"
)

// settingsLag is how long a line may still use settings that have been replaced. A show and its
// line share no lock, so a decision can race with a correction.
const settingsLag = time.Minute

type room struct {
	Capacity      int     `json:"capacity"`
	RatePerSecond float64 `json:"rate_per_second"`
	PassSeconds   int64   `json:"pass_seconds"`
	ClaimSeconds  int64   `json:"claim_seconds"`
}

// assumption is what an event of a line assumes about its show's settings.
type assumption struct {
	version int64
	at      time.Time
	rule    Rule
	detail  string
	holds   func(*showState) bool // called only with a state whose settings have a room
}

func (c *lineChecker) assume(rule Rule, detail string, holds func(*settings) bool) {
	c.assumeState(rule, detail, func(e *showState) bool { return holds(&e.Settings) })
}

func (c *lineChecker) assumeState(rule Rule, detail string, holds func(*showState) bool) {
	c.assumptions = append(c.assumptions, assumption{c.version, c.now, rule, detail, holds})
}

func (c *lineChecker) assumePeriod(name string, until time.Time, seconds func(*room) int64) {
	period := until.Sub(c.now)
	c.assume(RoomSettings, "the deadline does not follow from the room's "+name, func(s *settings) bool {
		return period == time.Duration(seconds(s.Room))*time.Second
	})
}

// purchase is an order that got tickets.
type purchase struct {
	OrderID string `json:"order_id"`
	FanID   string `json:"fan_id"`
}

// issued is a purchase, and the phase in which it was made.
type issued struct {
	purchase
	Presale string `json:"presale"`
}

// departure is a slot that was freed for a purchase.
type departure struct {
	purchase
	version int64
}

// showState is a show's settings as a line's phase has them, and whether it can sell, from a given time on.
type showState struct {
	Settings settings `json:"settings"`
	from     time.Time

	suspended, paymentsDown bool
	beacon                  bool
}

// in gives a presale's line that presale's opening and room. It has no room while the show lacks the presale.
func (s showState) in(all *phases, presaleID string) showState {
	s.beacon = all.Beacon
	switch p := all.presale(presaleID); {
	case p != nil:
		s.Settings.OnsaleAt, s.Settings.Room, s.beacon = p.OpensAt, p.Room, p.Beacon
	case presaleID != "":
		s.Settings.Room = nil
	}
	return s
}

// checkAgainstShow checks the line's assumptions. It reads the show after the line, so that
// during a sale it finds every event that the line depended on. The show's own audit reports
// unreadable events.
func (c *lineChecker) checkAgainstShow(ctx context.Context, log Log) error {
	var states []showState
	var present showState
	var presentPhases phases
	var hadShow, hadRoom bool
	purchases := map[purchase]bool{}
	_, showID, presaleID := domain.SplitStream(c.stream)
	err := log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error {
		hadShow = true
		switch r.Type {
		case "ShowCreated.v1", "ShowCorrected.v1":
			var e showState
			if json.Unmarshal(r.Data, &e) == nil {
				present.Settings = e.Settings
			}
		case "PhasesSet.v1":
			var e phases
			if json.Unmarshal(r.Data, &e) == nil {
				presentPhases = e
			}
		case "SalesSuspended.v1", "SalesResumed.v1":
			present.suspended = r.Type == "SalesSuspended.v1"
		case "PaymentsInterrupted.v1", "PaymentsRestored.v1":
			present.paymentsDown = r.Type == "PaymentsInterrupted.v1"
		case "TicketsIssued.v1", "TicketsIssued.v2":
			if e := (issued{}); json.Unmarshal(r.Data, &e) == nil && e.Presale == presaleID {
				purchases[e.purchase] = true
			}
			return ctx.Err()
		default:
			return ctx.Err()
		}
		present.from = r.At
		state := present.in(&presentPhases, presaleID)
		hadRoom = hadRoom || state.Settings.Room != nil
		states = append(states, state)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	switch {
	case hadRoom:
	case !hadShow: // checkOrphans reports that
		return nil
	case presaleID != "":
		c.flagAt(1, RoomSettings, "there is no show %.80q whose presale %.80q has a waiting room", showID, presaleID)
		return nil
	default:
		c.flagAt(1, RoomSettings, "there is no show %.80q with a waiting room", showID)
		return nil
	}
	c.checkAssumptions(slices.Values(c.assumptions), states)
	c.checkAssumptions(c.earlyJoins.assumptions, states)
	for _, d := range c.departed {
		if !purchases[d.purchase] {
			c.flagAt(d.version, SlotFreed, "fan %.80q leaves for order %.80q, which gave them no tickets in this line's phase", d.FanID, d.OrderID)
		}
	}
	return nil
}

// checkAssumptions takes them in the order of their times.
func (c *lineChecker) checkAssumptions(all iter.Seq[assumption], states []showState) {
	for r := range all {
		for len(states) > 1 && r.at.Sub(states[1].from) > settingsLag {
			states = states[1:]
		}
		if !r.heldIn(states) {
			c.flagAt(r.version, r.rule, "%s", r.detail)
		}
	}
}

// earlyJoins are the versions and times of the joins before the shuffle. There may be millions,
// so each is two varints: its distance from the one before.
type earlyJoins struct {
	steps           []byte
	version, micros int64 // of the last
}

func (j *earlyJoins) add(version int64, at time.Time) {
	j.steps = binary.AppendVarint(binary.AppendVarint(j.steps, version-j.version), at.UnixMicro()-j.micros)
	j.version, j.micros = version, at.UnixMicro()
}

func (j *earlyJoins) assumptions(yield func(assumption) bool) {
	next := assumption{rule: Shuffle, detail: "these fans joined after the on-sale, but not behind the shuffle", at: time.UnixMicro(0)}
	next.holds = func(s *showState) bool { return next.at.Before(s.Settings.OnsaleAt) }
	for steps := j.steps; len(steps) > 0; {
		versions, n := binary.Varint(steps)
		micros, m := binary.Varint(steps[n:])
		next.version, next.at, steps = next.version+versions, time.UnixMicro(next.at.UnixMicro()+micros), steps[n+m:]
		if !yield(next) {
			return
		}
	}
}

func (r *assumption) heldIn(states []showState) bool {
	for i := 0; i < len(states) && !states[i].from.After(r.at); i++ {
		if states[i].Settings.Room != nil && r.holds(&states[i]) {
			return true
		}
	}
	return false
}
