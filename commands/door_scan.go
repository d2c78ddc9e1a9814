package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// MaxGateLength bounds a gate's name, in characters.
const MaxGateLength = 60

const (
	// scanTimeout bounds the time from reading a ticket to deciding its scan. door.BarMargin rests on it.
	scanTimeout = 10 * time.Second
	maxRereads  = 20 // of a show's tickets, for one scan
)

var errScanTooSlow = domain.Refuse(domain.Unavailable, "the scan could not be decided in time; send it again with the same scan_id")

// Scan is a code as a scanner read it.
type Scan struct {
	ID, Code, Gate string
	Out            bool      // the fan leaves
	ScannedAt      time.Time // by the scanner's clock; only an upload keeps it
}

// Scanned is the answer to a Scan. Ticket is set if the code is that of one of this show's tickets.
type Scanned struct {
	door.Verdict
	Ticket door.Ticket
}

// Scan decides whether a fan may come in, or records that they leave.
func (d *Doors) Scan(ctx context.Context, meta domain.Meta, showID string, scan Scan) (Scanned, error) {
	if err := d.CheckGate("gate", scan.Gate); err != nil {
		return Scanned{}, err
	}
	scanned, err := d.scan(ctx, meta, showID, scan, false)
	if scanned.Result == door.ScanIDReused {
		err = domain.Refuse(domain.KeyReused, "this scan_id was used for another ticket or direction; make a random one for each scan")
	}
	return scanned, err
}

// Upload records what an offline scanner let through, and answers in the same order. After an error some
// of the scans may be recorded, and sending all of them again is safe.
func (d *Doors) Upload(ctx context.Context, meta domain.Meta, showID string, scans []Scan) ([]Scanned, error) {
	ticketIDs := make([]string, len(scans))
	for i, scan := range scans {
		if err := d.CheckGate(fmt.Sprintf("scans[%d].gate", i), scan.Gate); err != nil {
			return nil, err
		}
		ticketIDs[i], _ = d.config.CheckCode(unpadded(scan.Code))
	}
	// Only the scans of one seat must keep their order. The seats go at once, so they share commits.
	bySeat := map[string][]int{}
	err := d.config.Memory.ReadTickets(ctx, showID, func(tickets *door.Tickets) {
		for i, id := range ticketIDs {
			bySeat[tickets.SeatOf(id)] = append(bySeat[tickets.SeatOf(id)], i)
		}
	})
	if err != nil {
		return nil, err
	}
	answers := make([]Scanned, len(scans))
	var seats errgroup.Group
	for _, inOrder := range bySeat {
		seats.Go(func() (err error) {
			for _, i := range inOrder {
				if answers[i], err = d.scan(ctx, meta, showID, scans[i], true); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return answers, seats.Wait()
}

// CheckGate refuses what must not go into the log as a gate's name.
func (d *Doors) CheckGate(field, gate string) error {
	_, notAddress := domain.ParseEmail(gate)
	if _, isCode := d.config.CheckCode(unpadded(gate)); isCode || notAddress == nil {
		return domain.Refuse(domain.Invalid, "%s holds a ticket's code or an e-mail address; it must be a name such as North", field)
	}
	return domain.CheckText(field, gate, MaxGateLength)
}

// unpadded drops the spaces, line ends and invisible marks that typing and pasting put around a code.
func unpadded(code string) string {
	return strings.TrimFunc(code, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
}

func (d *Doors) scan(ctx context.Context, meta domain.Meta, showID string, scan Scan, offline bool) (Scanned, error) {
	ticketID, signed := d.config.CheckCode(unpadded(scan.Code))
	switch {
	case !signed:
		return Scanned{Verdict: door.Verdict{Result: door.Unknown}}, nil
	case show.Of(ticketID) != showID:
		return Scanned{Verdict: door.Verdict{Result: door.WrongShow}}, nil
	}
	c := door.Scan{Digest: door.Digest(scan.ID), Gate: scan.Gate, Out: scan.Out, Offline: offline, ScannedAt: scan.ScannedAt}
	timed, cancel := context.WithTimeout(ctx, scanTimeout)
	defer cancel()
	var lastVoid int64
	for range maxRereads {
		scanned, err := d.decide(timed, meta, ticketID, c, lastVoid)
		if behind, ok := errors.AsType[*door.BehindError](err); ok {
			lastVoid = behind.LastVoid
			continue
		}
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			break
		}
		return scanned, err
	}
	return Scanned{}, errScanTooSlow
}

// decide takes the last void that the door has told of. Tickets that are read after that have every
// void that the log still has, so a void that a failover lost cannot keep the door shut.
func (d *Doors) decide(ctx context.Context, meta domain.Meta, ticketID string, c door.Scan, lastVoid int64) (s Scanned, err error) {
	showID, known := show.Of(ticketID), false
	if err := d.config.Memory.ReadTickets(ctx, showID, func(tickets *door.Tickets) { s.Ticket, known = tickets.Find(ticketID) }); err != nil {
		return Scanned{}, err
	}
	switch {
	case !known:
		s.Result = door.Unknown
	case s.Ticket.Test && !d.config.TestTickets:
		s.Result = door.TestTicket
	default:
		c.Ticket = s.Ticket
		c.Ticket.LastVoid = max(c.Ticket.LastVoid, lastVoid)
		s.Verdict, err = writer.Do(ctx, d.Writers, showID, meta, c)
	}
	return s, err
}
