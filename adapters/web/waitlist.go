package web

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain/show"
)

// Waiting is how a fan stands with a show's waitlist.
type Waiting struct {
	show.Party
	Position int    `json:"position" doc:"Counts from 1. It is 0 once there is an offer."`
	Offer    *Order `json:"offer,omitempty" doc:"An ordinary hold: pay for it before its deadline, or release it."`
}

type joinWaitlistInput struct {
	ShowPath
	Body show.Party
}

func (s *Server) waitlistRoutes() {
	route(s, "POST /events/{id}/waitlist", fans, huma.Operation{
		OperationID: "joinWaitlist", Summary: "Put a party on the waitlist", DefaultStatus: http.StatusCreated,
		Description: "Joining again keeps the place, also with another party.",
	}, func(ctx context.Context, c caller, in *joinWaitlistInput) (*body[Waiting], error) {
		if err := s.mayJoinWaitlist(ctx, c, in.ShowID, in.Body); err != nil {
			return nil, err
		}
		if err := s.checkAccount(ctx, c); err != nil {
			return nil, err
		}
		return s.askWaitlist(ctx, c, in.ShowID, show.JoinWaitlist{FanID: c.fan.ID, OrderID: s.Signer.NewOrderID(in.ShowID, c.fan.ID), Party: in.Body})
	})

	route(s, "GET /events/{id}/waitlist", fans, huma.Operation{OperationID: "getWaitlistPlace", Summary: "See your place, or your offer"},
		func(ctx context.Context, c caller, in *ShowPath) (*body[Waiting], error) {
			if err := s.mayBeWaiting(ctx, c, in.ShowID); err != nil {
				return nil, err
			}
			return s.askWaitlist(ctx, c, in.ShowID, show.ReadWaiting{FanID: c.fan.ID})
		})

	route(s, "DELETE /events/{id}/waitlist", fans, huma.Operation{OperationID: "leaveWaitlist", Summary: "Leave the waitlist"},
		func(ctx context.Context, c caller, in *ShowPath) (*struct{}, error) {
			if _, err := s.Live.Listing(ctx, in.ShowID); err != nil {
				return nil, err
			}
			_, err := commands.AskWaitlist(ctx, s.Sales, c.meta(), in.ShowID, show.LeaveWaitlist{FanID: c.fan.ID})
			return nil, err
		})
}

// mayJoinWaitlist answers from memory. A fan whose turn in line has not come must not get, by
// way of the waitlist, the seats that come back from the baskets of those who are ahead.
func (s *Server) mayJoinWaitlist(ctx context.Context, c caller, showID string, party show.Party) error {
	listing, err := s.Live.Listing(ctx, showID)
	if err == nil {
		err = listing.CheckWaitlistOpen(s.Now())
	}
	if err != nil || !listing.NeedsPass() {
		return err
	}
	standing, err := s.standing(ctx, showID, c.fan.ID)
	if err != nil || standing.Reached() {
		return err
	}
	status, err := s.cachedStatus(ctx, showID)
	if err == nil && (party.Quantity > listing.Settings.MaxPerOrder || !status.Stock.TooFewFor(party)) {
		err = show.ErrCanBeSeated
	}
	return err
}

// mayBeWaiting keeps fans who are only in line from reaching the store.
func (s *Server) mayBeWaiting(ctx context.Context, c caller, showID string) error {
	listing, err := s.Live.Listing(ctx, showID)
	if err == nil && listing.NeedsPass() && !s.Live.MayHaveOrders(c.fan.ID, showID) {
		return show.ErrNotWaiting
	}
	return err
}

func (s *Server) askWaitlist(ctx context.Context, c caller, showID string, command writer.Command[*show.Show, show.Waiting]) (*body[Waiting], error) {
	w, err := commands.AskWaitlist(ctx, s.Sales, c.meta(), showID, command)
	answer := Waiting{Party: w.Party, Position: w.Position}
	if err == nil && w.Offer != nil {
		answer.Offer = new(Order)
		*answer.Offer, err = s.orderOf(ctx, *w.Offer)
	}
	return &body[Waiting]{answer}, err
}
