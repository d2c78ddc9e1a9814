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

type staffSeatsInput struct {
	SectionQuery
	AtVersion int64  `query:"at_version" minimum:"1" doc:"The map after this version of the show's stream."`
	At        string `query:"at" doc:"The map at this instant."`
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

	route(s, "GET /admin/events/{id}/seats", staff(domain.Support, domain.Auditor, domain.Analyst),
		huma.Operation{OperationID: "getSeatsAsStaff", Summary: "Read the seat map, now or as it stood"}, s.staffSeats)
}

func (s *Server) staffSeats(ctx context.Context, _ caller, in *staffSeatsInput) (*body[SeatMap], error) {
	m, err := s.Live.SeatMap(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	at, err := instant("at", in.At)
	var snapshot readmodels.Snapshot
	switch {
	case err != nil:
	case in.At != "" && in.AtVersion != 0:
		err = domain.Refuse(domain.Invalid, "give at or at_version, not both")
	case in.At != "" || in.AtVersion != 0:
		snapshot, err = readmodels.MapAt(ctx, s.Log, in.ShowID, readmodels.Moment{Version: in.AtVersion, Time: at})
	default:
		snapshot = m.Snapshot(s.Now(), nil)
	}
	if err != nil {
		return nil, err
	}
	return seatMapOf(snapshot, in.Section, func(status show.Status) show.Status { return status })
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
		seat := &m.Plan.Seats[i]
		seats = append(seats, SeatView{
			ID: seat.ID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Category: seat.Category,
			Price: m.Settings.Prices[seat.Category], Status: shown(m.Seats[i]).String(), Access: seat.Access, Standing: seat.Standing,
		})
	}
	return &body[SeatMap]{SeatMap{Version: m.Version, Seats: seats}}, nil
}
