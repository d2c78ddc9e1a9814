package staffapi

import (
	"cmp"
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/seating"
	"onsale/projections"
)

// scanners may call what a scanner needs. No answer of those routes names a fan or an order.
var scanners = web.Staff(domain.Door, domain.Support)

// doorAPI serves scanners, and tells the console who is in.
type doorAPI struct {
	doors   *commands.Doors
	live    *projections.Live
	signer  *tokens.Signer
	now     func() time.Time
	hashing *semaphore.Weighted // of full offline lists
}

// Scan is a code as a scanner read it.
type Scan struct {
	Code   string `json:"code" maxLength:"8000" doc:"Spaces and line ends around it do not matter."`
	ScanID string `json:"scan_id" minLength:"1" maxLength:"200" doc:"Random, and new for each scan. Send the same one again after an error."`
	Gate   string `json:"gate,omitempty" maxLength:"60" doc:"It stays in the log for good. Default: the key's name."`
}

// OfflineScan is a fan whom a scanner let through while it was offline.
type OfflineScan struct {
	Scan
	Direction string    `json:"direction,omitempty" enum:"in,out" doc:"Default: in."`
	ScannedAt time.Time `json:"scanned_at,omitzero" required:"false" doc:"By the scanner's clock. It is kept, but decides nothing."`
}

// OfflineScans is a batch, oldest first.
type OfflineScans struct {
	Scans []OfflineScan `json:"scans" minItems:"1" maxItems:"500"`
}

// ScanResult is what the scanner shows.
type ScanResult struct {
	Result        door.Result `json:"result" enum:"admitted,already_used,void,wrong_show,test_ticket,unknown,left,not_inside,too_many_scans,scan_id_reused" doc:"An online entry gets one of the first six."`
	SeatID        string      `json:"seat_id,omitempty" doc:"Given, like the seat and the type, for a ticket of this show."`
	Seat          *ScanSeat   `json:"seat,omitempty"`
	Type          string      `json:"ticket_type,omitempty" doc:"The id of a ticket type, or standard."`
	TypeName      string      `json:"ticket_type_name,omitempty" doc:"Left out for the standard one."`
	Test          bool        `json:"test,omitempty" doc:"No real money bought it."`
	BeingRefunded bool        `json:"being_refunded,omitempty" doc:"With void: its buyer has just asked for a refund. If that fails, it admits again within a minute."`
	EntryID       string      `json:"entry_id,omitempty" doc:"Of the entry that this scan made."`
	FirstEntry    *FirstEntry `json:"first_entry,omitempty" doc:"Given with already_used."`
}

// ScanSeat is a seat's labels.
type ScanSeat struct {
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Standing bool           `json:"standing,omitempty"`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`
}

// FirstEntry is how someone is inside for a seat already.
type FirstEntry struct {
	At          time.Time `json:"at" doc:"When it was recorded."`
	Gate        string    `json:"gate"`
	EntryID     string    `json:"entry_id"`
	ScannedAt   time.Time `json:"scanned_at,omitzero" required:"false" doc:"The scanner's own time, if it was offline."`
	OtherTicket bool      `json:"other_ticket,omitempty" doc:"It was made with another code: one that this ticket replaces, or one that was refunded since."`
}

// ScanResults answers a batch in its order.
type ScanResults struct {
	Results []ScanResult `json:"results"`
}

type doorInput[B any] struct {
	web.ShowPath
	Body B
}

func (a *doorAPI) scanRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/entries", scanners, huma.Operation{
		OperationID: "scanEntry", Summary: "Scan a ticket, and admit its fan",
		Description: "The first scan wins for the seat. The same scan_id gives the same answer.",
	}, a.scan(false))

	web.Route(s, "POST /admin/events/{id}/exits", scanners, huma.Operation{
		OperationID: "scanExit", Summary: "Scan a fan out, so that their ticket admits again",
		Description: "The result is left or not_inside, or else too_many_scans, wrong_show, test_ticket or unknown.",
	}, a.scan(true))

	web.Route(s, "POST /admin/events/{id}/door/uploads", scanners, huma.Operation{
		OperationID: "uploadScans", Summary: "Record the fans whom an offline scanner let through", MaxBodyBytes: 512 << 10,
		Description: "Here already_used says that a double entry was recorded, and void an entry on a void ticket. A batch is safe to repeat.",
		Middlewares: web.AtMost(8, "uploads of scans"),
	}, a.upload)
}

func (s Scan) command(c web.Caller) commands.Scan {
	return commands.Scan{ID: s.ScanID, Code: s.Code, Gate: cmp.Or(s.Gate, c.Staff.Name[:min(len(c.Staff.Name), commands.MaxGateLength)])}
}

func (a *doorAPI) scan(out bool) func(context.Context, web.Caller, *doorInput[Scan]) (*web.Body[ScanResult], error) {
	return func(ctx context.Context, c web.Caller, in *doorInput[Scan]) (*web.Body[ScanResult], error) {
		if _, err := a.live.SeatMap(ctx, in.ShowID); err != nil { // so that loading it cannot fail after the entry
			return nil, err
		}
		scan := in.Body.command(c)
		scan.Out = out
		scanned, err := a.doors.Scan(ctx, c.Meta(), in.ShowID, scan)
		if err != nil {
			return nil, err
		}
		result, err := a.resultOf(ctx, in.ShowID, &scanned)
		return web.Reply(result), err
	}
}

func (a *doorAPI) upload(ctx context.Context, c web.Caller, in *doorInput[OfflineScans]) (*web.Body[ScanResults], error) {
	scans := make([]commands.Scan, len(in.Body.Scans))
	for i, offline := range in.Body.Scans {
		scans[i] = offline.command(c)
		scans[i].Out, scans[i].ScannedAt = offline.Direction == "out", offline.ScannedAt
	}
	scanned, err := a.doors.Upload(ctx, c.Meta(), in.ShowID, scans)
	results := make([]ScanResult, len(scanned))
	for i := 0; err == nil && i < len(scanned); i++ {
		results[i], err = a.resultOf(ctx, in.ShowID, &scanned[i])
	}
	return web.Reply(ScanResults{results}), err
}

func (a *doorAPI) resultOf(ctx context.Context, showID string, s *commands.Scanned) (ScanResult, error) {
	t := &s.Ticket
	r := ScanResult{Result: s.Result, SeatID: t.SeatID, Type: t.TypeID, TypeName: t.TypeName, Test: t.Test, BeingRefunded: s.Barred}
	if t.ID == "" {
		return r, nil
	}
	if s.Entry != nil {
		r.EntryID = s.Entry.ScanDigest
	}
	if first := s.First; first != nil {
		r.FirstEntry = &FirstEntry{At: first.At, Gate: first.Gate, EntryID: first.ScanDigest, ScannedAt: first.ScannedAt, OtherTicket: first.TicketID != t.ID}
	}
	listing, err := a.live.ListingWith(ctx, showID, []string{t.SeatID})
	if err != nil {
		return r, err
	}
	i, _ := listing.Plan.Index(t.SeatID) // ListingWith has checked it
	seat := &listing.Plan.Seats[i]
	r.Seat = &ScanSeat{Section: seat.Section, Row: seat.Row, Number: seat.Number, Standing: seat.Standing, Access: seat.Access}
	return r, nil
}
