package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatMap is seats in plan order.
type SeatMap struct {
	Version int64      `json:"version" doc:"Of the show's stream."`
	Seats   []SeatView `json:"seats"`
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
}

// SectionQuery picks part of a map.
type SectionQuery struct {
	ShowPath
	Section string `query:"section" doc:"Default: the whole show."`
}

func (s *Server) seatRoutes() {
	route(s, "GET /events/{id}/seats", admitted, huma.Operation{
		OperationID: "getSeats", Summary: "Read the seat map", Responses: s.responds(http.StatusOK, reflect.TypeFor[SeatMap]()),
	}, func(ctx context.Context, c caller, in *SectionQuery) (*huma.StreamResponse, error) {
		m, err := s.Live.SeatMap(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		span, err := spanOf(m.Listing().Plan, in.Section)
		if err != nil {
			return nil, err
		}
		if !s.rates.seats.AllowN(c.fan.ID, (span.End-span.First+999)/1000) {
			return nil, errTooManyMaps
		}
		return sendSeatMap(m.Snapshot(s.Now(), nil), in.Section, readmodels.ForFans)
	})
}

// spanOf returns a section, or for an empty name the whole plan.
func spanOf(plan *seating.Plan, section string) (seating.Section, error) {
	if section == "" {
		return seating.Section{End: len(plan.Seats)}, nil
	}
	n, ok := plan.SectionIndex(section)
	if !ok {
		return seating.Section{}, domain.Refuse(domain.NotFound, "this show has no section %.80q", section)
	}
	return plan.Sections[n], nil
}

// sendSeatMap writes a SeatMap seat by seat, since a stadium's is megabytes and its reader may be slow.
func sendSeatMap(m readmodels.Snapshot, section string, shown func(show.Status) show.Status) (*huma.StreamResponse, error) {
	span, err := spanOf(m.Plan, section)
	if err != nil {
		return nil, err
	}
	return raw(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		out := bufio.NewWriterSize(w, 32<<10) // it fails only if the client has gone, and then stays failed
		_, err := fmt.Fprintf(out, `{"version":%d,"seats":[`, m.Version)
		for i, comma := span.First, ""; i < span.End && err == nil; i, comma = i+1, "," {
			seat, _ := json.Marshal(seatViewOf(&m.Listing, i, shown(m.Seats[i]))) // plain data
			_, _ = out.WriteString(comma)
			_, err = out.Write(seat)
		}
		_, _ = out.WriteString("]}\n")
		_ = out.Flush()
	}), nil
}

func seatViewOf(l *show.Listing, i int, status show.Status) SeatView {
	seat := &l.Plan.Seats[i]
	return SeatView{
		ID: seat.ID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Category: seat.Category,
		Price: l.Settings.Prices[seat.Category], Status: status.String(), Access: seat.Access, Standing: seat.Standing,
	}
}
