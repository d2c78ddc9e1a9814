package door

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"time"

	"onsale/domain"
)

// Result is what a scanner is told.
type Result string

// Results of a scan. The last three need no look at the door's stream.
const (
	Admitted     Result = "admitted"
	AlreadyUsed  Result = "already_used"
	Void         Result = "void"
	Left         Result = "left"
	NotInside    Result = "not_inside"
	TooManyScans Result = "too_many_scans"
	ScanIDReused Result = "scan_id_reused"
	WrongShow    Result = "wrong_show"
	TestTicket   Result = "test_ticket"
	Unknown      Result = "unknown"
)

// These bound what scanners can add to the stream, since each scan needs a signed code.
const (
	// MaxSteps is where a chain's exits and uploaded scans are no longer recorded.
	MaxSteps = 200
	// MaxRefusals is how many refusals of online scans a chain keeps.
	MaxRefusals = 10
)

// Digest returns what the log keeps of a scan_id.
func Digest(scanID string) string {
	sum := sha256.Sum256([]byte(scanID))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

// Scan is a ticket shown at a gate.
type Scan struct {
	Digest string
	Ticket Ticket
	Gate   string
	Out    bool // the fan leaves
	// Offline says that the scanner has let the fan through already, at ScannedAt by its own clock.
	Offline   bool
	ScannedAt time.Time
}

// Verdict is the answer to a scan.
type Verdict struct {
	Result Result
	// Barred goes with Void while the ticket is live, but its buyer is refunding it.
	Barred bool
	// Entry is the one that this scan made, and First the one that stood in its way. Either may be nil.
	Entry, First *Step
}

// BehindError says that an entry was decided on a later void than this scan knows of. That void may
// have given the seat to someone who is now inside, so read the show's tickets again.
type BehindError struct{ LastVoid int64 }

func (e *BehindError) Error() string {
	return fmt.Sprintf("the scan knows nothing of the void at version %d of the show", e.LastVoid)
}

// Decide records every entry and exit, and the refusals that a repeat might not get again.
func (c Scan) Decide(d *Door, now time.Time) ([]domain.Event, error) {
	if _, answered := c.repeats(d); answered {
		return nil, nil
	}
	result, first := c.judge(d, now.Before(d.barred[c.Ticket.Chain]))
	scanned := c.scanned()
	var e domain.Event
	switch {
	case result == TooManyScans, result == Void && c.Ticket.Void && !c.Offline:
		return nil, nil
	case result == Left:
		return []domain.Event{&FanExited{scanned}}, nil
	case result == Admitted:
		e = &FanEntered{scanned}
	case result == AlreadyUsed && c.Offline:
		e = &DoubleEntryFound{Scanned: scanned, FirstEntry: first, Void: c.Ticket.Void}
	case result == Void && c.Offline:
		e = &VoidEntryFound{scanned}
	case !c.Offline && d.refusals(c.Ticket.Chain) >= MaxRefusals:
		return nil, nil
	default:
		return []domain.Event{&ScanRefused{Scanned: scanned, Result: result, FirstEntry: first}}, nil
	}
	if c.Ticket.LastVoid < d.lastVoid {
		return nil, &BehindError{d.lastVoid}
	}
	return []domain.Event{e}, nil
}

// Answer is the same for every repeat of a scan that was recorded.
func (c Scan) Answer(d *Door) Verdict {
	if verdict, answered := c.repeats(d); answered {
		return verdict
	}
	result, first := c.judge(d, true) // a scan that admits is recorded, so only a bar is left to explain this one
	return Verdict{Result: result, Barred: result == Void && !c.Ticket.Void, First: copyOf(d.Entry(first))}
}

// judge also returns the digest of the entry that is in the way.
func (c Scan) judge(d *Door, barred bool) (_ Result, firstEntry string) {
	t := &c.Ticket
	switch occupant := d.Occupant(t); {
	case (c.Out || c.Offline) && len(d.byChain[t.Chain]) >= MaxSteps:
		return TooManyScans, ""
	case c.Out && d.first(t.Chain, c.mayEnd) == nil:
		return NotInside, ""
	case c.Out:
		return Left, ""
	case occupant != nil && (c.Offline || !t.Void):
		return AlreadyUsed, occupant.ScanDigest
	case t.Void, barred && !c.Offline:
		return Void, ""
	}
	return Admitted, ""
}

// mayEnd reports whether this exit can end an entry. A void code ends only one that it made, since a
// former holder still has theirs. An offline scanner has let the fan out already.
func (c Scan) mayEnd(entry *Step) bool {
	return entry.Inside() && (!c.Ticket.Void || c.Offline || entry.TicketID == c.Ticket.ID)
}

// repeats returns the verdict of an earlier scan with the same id.
func (c Scan) repeats(d *Door) (_ Verdict, answered bool) {
	s := d.byScan[c.Digest]
	switch {
	case s == nil:
		return Verdict{}, false
	case s.TicketID != c.Ticket.ID || c.Out != (s.Result == Left || s.Result == NotInside):
		return Verdict{Result: ScanIDReused}, true
	case s.Kind == Refusal && c.Offline && !s.Offline:
		return Verdict{}, false // the refusal never reached the scanner, which then let the fan through
	}
	return Verdict{
		Result: s.Result, Barred: s.Kind == Refusal && s.Result == Void, Entry: copyOf(d.Entry(c.Digest)), First: copyOf(d.Entry(s.FirstEntry)),
	}, true
}

func (c Scan) scanned() Scanned {
	t := &c.Ticket
	s := Scanned{
		ScanDigest: c.Digest, TicketID: t.ID, SeatID: t.SeatID, Gate: c.Gate, ShowVersion: t.ShowVersion, LastVoid: t.LastVoid, Offline: c.Offline,
	}
	if t.Chain != t.ID {
		s.FirstTicketID = t.Chain
	}
	if at := c.ScannedAt.UTC(); c.Offline && at.Year() >= 0 && at.Year() <= 9999 { // JSON has no other years
		s.ScannedAt = at
	}
	return s
}

func (d *Door) refusals(chain string) (n int) {
	for _, s := range d.byChain[chain] {
		if s.Kind == Refusal {
			n++
		}
	}
	return n
}

func copyOf(s *Step) *Step {
	if s == nil {
		return nil
	}
	return new(*s)
}
