package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatMap is seats in plan order.
type SeatMap struct {
	Version     int64      `json:"version" doc:"Of the show's stream."`
	PlanVersion int        `json:"plan_version" doc:"Of the plan that the seats are in."`
	Seats       []SeatView `json:"seats"`
}

// SeatView is a seat and how it stands.
type SeatView struct {
	ID       string         `json:"id"`
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Category string         `json:"category"`
	Price    int64          `json:"price"`
	Status   string         `json:"status" enum:"available,held,paying,sold,blocked" doc:"Fans see paying as held."`
	Standing bool           `json:"standing,omitempty" doc:"One of a standing section's places."`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`

	Allocation show.Allocation `json:"allocation,omitempty" doc:"Only for staff, and left out for general."`
}

// SpanOf returns a section, or for an empty name the whole plan.
func SpanOf(plan *seating.Plan, section string) (seating.Section, error) {
	if section == "" {
		return seating.Section{End: len(plan.Seats)}, nil
	}
	n, ok := plan.SectionIndex(section)
	if !ok {
		return seating.Section{}, domain.Refuse(domain.NotFound, "this show has no section %.80q", section)
	}
	return plan.Sections[n], nil
}

// SendSeatMap writes a SeatMap seat by seat, since a stadium's is megabytes and its reader may be slow.
func SendSeatMap(m readmodels.Snapshot, section string, shown func(show.Status) show.Status) (*huma.StreamResponse, error) {
	return sendSeats(&m, section, func(i int) SeatView { return SeatViewOf(&m.Listing, i, shown(m.Seats[i])) })
}

// SendStaffSeatMap is SendSeatMap with every status as it is, and each seat's allocation.
func SendStaffSeatMap(m readmodels.Snapshot, section string) (*huma.StreamResponse, error) {
	return sendSeats(&m, section, func(i int) SeatView { return StaffSeatViewOf(&m, i) })
}

func sendSeats(m *readmodels.Snapshot, section string, view func(i int) SeatView) (*huma.StreamResponse, error) {
	span, err := SpanOf(m.Plan, section)
	if err != nil {
		return nil, err
	}
	return Raw(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		out := bufio.NewWriterSize(w, 32<<10) // it fails only if the client has gone, and then stays failed
		_, err := fmt.Fprintf(out, `{"version":%d,"plan_version":%d,"seats":[`, m.Version, m.PlanVersion)
		for i, comma := span.First, ""; i < span.End && err == nil; i, comma = i+1, "," {
			seat, _ := json.Marshal(view(i)) // plain data
			_, _ = out.WriteString(comma)
			_, err = out.Write(seat)
		}
		_, _ = out.WriteString("]}\n")
		_ = out.Flush()
	}), nil
}

// SeatViewOf describes the seat with this index in the plan.
func SeatViewOf(l *show.Listing, i int, status show.Status) SeatView {
	seat := &l.Plan.Seats[i]
	price, _ := l.TotalFor(seat.Category)
	return SeatView{
		ID: seat.ID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Category: seat.Category,
		Price: price, Status: status.String(), Access: seat.Access, Standing: seat.Standing,
	}
}

// StaffSeatViewOf is SeatViewOf with the seat's allocation.
func StaffSeatViewOf(m *readmodels.Snapshot, i int) SeatView {
	view := SeatViewOf(&m.Listing, i, m.Seats[i])
	if a := m.Allocations.Of(i); a != show.GeneralAllocation {
		view.Allocation = a
	}
	return view
}
