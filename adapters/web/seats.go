package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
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
	ID       string      `json:"id"`
	Section  string      `json:"section"`
	Row      string      `json:"row"`
	Number   string      `json:"number"`
	Category string      `json:"category"`
	Price    int64       `json:"price"`
	Status   string      `json:"status" enum:"available,held,paying,sold,blocked" doc:"Fans see paying as held."`
	Standing bool        `json:"standing,omitempty" doc:"One of a standing section's places."`
	Access   show.Access `json:"access,omitempty" enum:"wheelchair,companion"`
}

// SectionQuery picks part of a map.
type SectionQuery struct {
	ShowPath
	Section string `query:"section" doc:"Default: the whole show."`
}

func (s *Server) seatRoutes() {
	route(s, "GET /events/{id}/seats", admitted, huma.Operation{OperationID: "getSeats", Summary: "Read the seat map"},
		func(ctx context.Context, _ caller, in *SectionQuery) (*body[SeatMap], error) {
			m, err := s.Live.SeatMap(ctx, in.ShowID)
			if err != nil {
				return nil, err
			}
			return seatMapOf(m.Snapshot(s.Now(), nil), in.Section, readmodels.ForFans)
		})
}

func seatMapOf(m readmodels.Snapshot, section string, shown func(show.Status) show.Status) (*body[SeatMap], error) {
	span := show.Section{End: len(m.Seats)}
	if section != "" {
		n, ok := m.Plan.SectionIndex(section)
		if !ok {
			return nil, domain.Refuse(domain.NotFound, "this show has no section %.80q", section)
		}
		span = m.Plan.Sections[n]
	}
	seats := make([]SeatView, 0, span.End-span.First)
	for i := span.First; i < span.End; i++ {
		seats = append(seats, seatViewOf(&m.Listing, i, shown(m.Seats[i])))
	}
	return &body[SeatMap]{SeatMap{Version: m.Version, Seats: seats}}, nil
}

func seatViewOf(l *show.Listing, i int, status show.Status) SeatView {
	seat := &l.Plan.Seats[i]
	return SeatView{
		ID: seat.ID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Category: seat.Category,
		Price: l.Settings.Prices[seat.Category], Status: status.String(), Access: seat.Access, Standing: seat.Standing,
	}
}
