package audit

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// passGrace is how long after its pass has lapsed a hold may be decided. The show's writer refuses
// one after half of this, and the rest allows for the node's copy of the clock.
const passGrace = time.Minute

// Holds counts the orders of one phase by what let them be made.
type Holds struct {
	Presale string `json:"presale,omitempty"`

	WithPass int `json:"with_pass"`
	// LatePass were made after the pass's deadline in the log, but within what the rule allows.
	LatePass      int `json:"with_late_pass"`
	NoRoom        int `json:"no_room"`
	RoomSoldOut   int `json:"room_closed_at_sellout"`
	RoomClosed    int `json:"room_closed_by_operator"`
	Waitlist      int `json:"waitlist"`
	BoxOffice     int `json:"box_office"`
	Complimentary int `json:"complimentary"`
	// WithoutPass needed a pass and had none. Each is a finding.
	WithoutPass int `json:"without_pass"`
}

// admissions ties a show's holds to the passes of its lines. Its maps are by presale, with "" for the general sale.
type admissions struct {
	lines     map[string]*lineBook
	holds     map[string]*Holds
	untied    map[string][]guardedHold // those for which the line had no pass when it was read
	roomSince time.Time                // since when the general sale has needed a pass, or zero
}

// guardedHold is a hold that a fan made while its phase needed a pass.
type guardedHold struct {
	order   *order
	version int64
	older   bool // it is a SeatsHeld.v1
	// racing says that an earlier release made it just after the room had begun to need passes.
	// That release went by each node's copy of the show alone.
	racing bool
}

// needsPass reports whether a phase has a room that is open.
func (c *showChecker) needsPass(presaleID string) bool {
	if presaleID == "" {
		return c.settings.Room != nil && c.roomClosedAt == 0
	}
	p := c.phases.presale(presaleID)
	return p != nil && p.Room != nil
}

func (c *showChecker) noteRoom() {
	if !c.needsPass("") {
		c.roomSince = time.Time{}
	} else if c.roomSince.IsZero() {
		c.roomSince = c.now
	}
}

// tieHold finds what let a new order be made. The rules of the waitlist and the box office check their own.
func (c *showChecker) tieHold(o *order, older bool) {
	n := c.holds[o.presale]
	if n == nil {
		n = &Holds{Presale: o.presale}
		c.holds[o.presale] = n
	}
	switch {
	case o.origin == offer:
		n.Waitlist++
	case o.origin == boxOffice:
		n.BoxOffice++
	case o.origin == comp:
		n.Complimentary++
	case c.needsPass(o.presale):
		h := guardedHold{order: o, version: c.version, older: older, racing: older && c.now.Sub(c.roomSince) <= settingsLag}
		if !c.lines[o.presale].tie(h, n) {
			c.untied[o.presale] = append(c.untied[o.presale], h)
		}
	case o.presale != "" || c.roomClosedAt == 0:
		n.NoRoom++
	case c.roomSoldOut:
		n.RoomSoldOut++
	default:
		n.RoomClosed++
	}
}

func (b *lineBook) passesOf(f *fan) []*pass {
	if id, err := uuid.Parse(f.id); b != nil && err == nil && id.String() == f.id {
		return b.byFan[id]
	}
	return nil
}

// tie counts a hold and returns true if its fan had a pass for it. A hold's time is that of its
// batch, which may have begun just before the pass was issued. So times are compared roughly, and
// the version that the call went by gives the exact order.
func (b *lineBook) tie(h guardedHold, n *Holds) (tied bool) {
	at := h.order.madeAt
	for _, p := range b.passesOf(h.order.fan) {
		switch {
		case h.version <= p.calledAt || p.issued.Sub(at) > clockTolerance:
		case at.Before(p.until):
			n.WithPass++
			return true
		case p.paused || h.older || at.Sub(p.until) <= passGrace: // earlier releases set the writer no limit
			tied = true
		}
	}
	if tied {
		n.LatePass++
	}
	return tied
}

// checkUntied flags the holds that have no pass. A line is read before its show, so it first reads
// what each has gained since.
func (c *showChecker) checkUntied(ctx context.Context, log Log) error {
	_, showID, _ := domain.SplitStream(c.stream)
	for _, presaleID := range slices.Sorted(maps.Keys(c.untied)) {
		stream, b, n := strings.TrimSuffix(domain.LineStreams.Stream(showID)+"."+presaleID, "."), c.lines[presaleID], c.holds[presaleID]
		if b == nil {
			b = newLineBook(nil)
		}
		if b.unreadable { // which is a finding of its own
			continue
		}
		if err := b.catchUp(ctx, log, stream); err != nil {
			return err
		}
		for _, h := range c.untied[presaleID] {
			switch {
			case b.tie(h, n):
			case h.racing:
				n.NoRoom++
			default:
				n.WithoutPass++
				c.flagWithoutPass(h, b, stream)
			}
		}
		if b.version == 0 && n.WithoutPass > 0 {
			c.flagMissing(c.untied[presaleID][0].version, stream, "%s needed a pass from it", plural(n.WithoutPass, "order"))
		}
	}
	return nil
}

func (c *showChecker) flagWithoutPass(h guardedHold, b *lineBook, stream string) {
	switch o, passes := h.order, b.passesOf(h.order.fan); {
	case b.version == 0: // one finding says that the line is missing
	case len(passes) == 0:
		c.flagAt(h.version, HoldPass, "order %q is made while the waiting room is open, but %q gives fan %.80q no pass up to its end at version %d", o.id, stream, o.fan.id, b.version)
	default:
		last := passes[len(passes)-1]
		c.flagAt(h.version, HoldPass, "order %q is made at %s, before its fan was let in or after their pass had lapsed; their last pass ran from %s to %s", o.id, instant(o.madeAt), instant(last.issued), instant(last.until))
	}
}

// catchUp adds the passes that a line has issued during the audit. The next audit checks those records.
func (b *lineBook) catchUp(ctx context.Context, log Log, stream string) error {
	read, moved := b.version, false
	err := log.Read(ctx, stream, read, func(r domain.Record) error {
		b.version, moved = r.Version, moved || strings.HasPrefix(r.Type, "Deadlines")
		if e := (passIssued{}); r.Type == "PassIssued.v1" && json.Unmarshal(r.Data, &e) == nil {
			b.add(&pass{fan: e.FanID, issued: r.At, until: e.Until, endedAt: stillInside})
		}
		return ctx.Err()
	})
	for _, p := range b.passes {
		p.paused = p.paused || moved && p.endedAt == stillInside
	}
	return err
}

func (a *admissions) holdsByPhase() []Holds {
	phases := []Holds{}
	for _, presaleID := range slices.Sorted(maps.Keys(a.holds)) {
		phases = append(phases, *a.holds[presaleID])
	}
	return phases
}
