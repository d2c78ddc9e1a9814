package fanapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain/show"
	"onsale/projections"
)

// waitlistAPI serves the waitlist.
type waitlistAPI struct {
	sales    *commands.Sales
	live     *projections.Live
	statuses *web.Statuses
	signer   *tokens.Signer
	guard    *web.Guard
	queue    *queueAPI
	orders   *ordersAPI
	now      func() time.Time
}

// Party is what some people wait for.
type Party struct {
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty" doc:"Default: any."`
	AllowSplit bool     `json:"allow_split,omitempty" doc:"The party need not sit together."`
	Wheelchair bool     `json:"wheelchair,omitempty" doc:"Only a wheelchair place will do, with companion seats for the rest."`
}

// Waiting is how a fan stands with a show's waitlist.
type Waiting struct {
	Party
	Position int        `json:"position" doc:"Counts from 1. It is 0 once there is an offer."`
	Offer    *web.Order `json:"offer,omitempty" doc:"An ordinary hold: pay for it before its deadline, or release it."`
}

type joinWaitlistInput struct {
	web.ShowPath
	Body Party
}

func (a *waitlistAPI) waitlistRoutes(s *web.Server) {
	web.Route(s, "POST /events/{id}/waitlist", web.Fans, huma.Operation{
		OperationID: "joinWaitlist", Summary: "Put a party on the waitlist", DefaultStatus: http.StatusCreated,
		Description: "Joining again keeps the place, also with another party.",
	}, func(ctx context.Context, c web.Caller, in *joinWaitlistInput) (*web.Body[Waiting], error) {
		if err := a.orders.bans.Check(c.Fan.ID); err != nil {
			return nil, err
		}
		party := show.Party(in.Body)
		if err := a.mayJoinWaitlist(ctx, c, in.ShowID, party); err != nil {
			return nil, err
		}
		if err := a.guard.CheckAccount(ctx, c); err != nil {
			return nil, err
		}
		return a.askWaitlist(ctx, c, in.ShowID, show.JoinWaitlist{FanID: c.Fan.ID, OrderID: a.signer.NewOrderID(in.ShowID, c.Fan.ID), Party: party})
	})

	web.Route(s, "GET /events/{id}/waitlist", web.Fans, huma.Operation{OperationID: "getWaitlistPlace", Summary: "See your place, or your offer"},
		func(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[Waiting], error) {
			if err := a.mayBeWaiting(ctx, c, in.ShowID); err != nil {
				return nil, err
			}
			return a.askWaitlist(ctx, c, in.ShowID, show.ReadWaiting{FanID: c.Fan.ID})
		})

	web.Route(s, "DELETE /events/{id}/waitlist", web.Fans, huma.Operation{OperationID: "leaveWaitlist", Summary: "Leave the waitlist"},
		func(ctx context.Context, c web.Caller, in *web.ShowPath) (*struct{}, error) {
			if _, err := a.live.Listing(ctx, in.ShowID); err != nil {
				return nil, err
			}
			_, err := commands.AskWaitlist(ctx, a.sales, c.Meta(), in.ShowID, show.LeaveWaitlist{FanID: c.Fan.ID})
			return nil, err
		})
}

// mayJoinWaitlist answers from memory. A fan whose turn in line has not come must not get, by
// way of the waitlist, the seats that come back from the baskets of those who are ahead.
func (a *waitlistAPI) mayJoinWaitlist(ctx context.Context, c web.Caller, showID string, party show.Party) error {
	listing, err := a.live.Listing(ctx, showID)
	if err == nil {
		err = listing.CheckWaitlistOpen(a.now())
	}
	if err != nil || !listing.NeedsPass() {
		return err
	}
	standing, err := a.queue.standing(ctx, showID, c.Fan.ID)
	if err != nil || standing.Reached() {
		return err
	}
	status, err := a.statuses.Of(ctx, showID)
	if err == nil && (party.Quantity > listing.Settings.MaxPerOrder || !status.Stock.TooFewFor(party)) {
		err = show.ErrCanBeSeated
	}
	return err
}

// mayBeWaiting keeps fans who are only in line from reaching the store.
func (a *waitlistAPI) mayBeWaiting(ctx context.Context, c web.Caller, showID string) error {
	listing, err := a.live.Listing(ctx, showID)
	if err == nil && listing.NeedsPass() && !a.live.MayHaveOrders(ctx, []string{c.Fan.ID}, showID) {
		return show.ErrNotWaiting
	}
	return err
}

func (a *waitlistAPI) askWaitlist(ctx context.Context, c web.Caller, showID string, command writer.Command[*show.Show, show.Waiting]) (*web.Body[Waiting], error) {
	w, err := commands.AskWaitlist(ctx, a.sales, c.Meta(), showID, command)
	answer := Waiting{Party: Party(w.Party), Position: w.Position}
	if err == nil && w.Offer != nil {
		answer.Offer = new(web.Order)
		*answer.Offer, err = a.orders.orderOf(ctx, *w.Offer)
	}
	return web.Reply(answer), err
}
