package web

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Limits of what is found.
const (
	maxFound        = 20 // seats, or orders to choose from
	maxCaseOrders   = 50
	maxOrderActions = 100 // the latest
)

// shortOrder is an order as the console names it, "Order ur9r01", or more of its id.
var shortOrder = regexp.MustCompile(`^(?i:order\s+)?#?([\w-]{6,64})$`)

// orderWord stands before an order's id in a mail.
var orderWord = regexp.MustCompile(`^(?i:order)\s+`)

// Search is whatever a fan can tell support.
type Search struct {
	Query  string `json:"query" maxLength:"1000" doc:"An e-mail address; the id of a fan, order, ticket or refund; an order's short name, such as Order ur9r01; a ticket's code; or a seat's id or labels."`
	ShowID string `json:"show_id,omitempty" doc:"The show in which to look for a seat."`
}

// Found is a fan's case, some seats, some orders to choose from, or nothing.
type Found struct {
	Case     *Case      `json:"case,omitempty"`
	Seats    []SeatView `json:"seats" doc:"At most 20."`
	OrderIDs []string   `json:"order_ids,omitempty" doc:"Orders that share the short name asked for. At most 20."`
}

// Case is a fan's orders and what became of them.
type Case struct {
	FanID      string      `json:"fan_id"`
	Email      string      `json:"email,omitempty" doc:"A guest and an erased fan have none."`
	OrderID    string      `json:"order_id,omitempty" doc:"The order that was asked about. The others are then those of its show."`
	TicketID   string      `json:"ticket_id,omitempty" doc:"The ticket that was asked about."`
	Orders     []CaseOrder `json:"orders" doc:"Newest first."`
	Lines      []StoryLine `json:"timeline" doc:"Oldest first."`
	UnsentMail []Job       `json:"unsent_mail" doc:"Mail to the fan that has bounced or is still being tried, oldest first."`
	More       bool        `json:"more" doc:"The fan has over 50 orders. Older ones are left out, unpaid ones first."`
	Lagging    bool        `json:"lagging" doc:"The timeline lacks the latest events; ask again in a moment."`
}

// CaseOrder is an order, and how it stands in plain words.
type CaseOrder struct {
	OrderRecord
	Verdict       string            `json:"verdict"`
	ShowCancelled bool              `json:"show_cancelled"`
	SeatNames     map[string]string `json:"seat_names" doc:"In words, by id, for the seats of its tickets."`
}

func (c console) searchRoutes() {
	route(c.Server, "POST /admin/search", caseReaders, huma.Operation{
		OperationID: "search", Summary: "Find a fan's case or a seat",
		Description: "It changes nothing. It is a POST to keep addresses and tickets' codes out of URLs.",
	}, func(ctx context.Context, _ caller, in *body[Search]) (*body[Found], error) {
		found, err := c.find(ctx, strings.TrimSpace(in.Body.Query), in.Body.ShowID)
		return &body[Found]{found}, err
	})
}

// find tries whole ids, then seats, and last the short names of orders, which a
// seat's id may look like.
func (c console) find(ctx context.Context, query, showID string) (found Found, err error) {
	found.Seats = []SeatView{}
	if err := domain.CheckText("query", query, 1000); err != nil {
		return found, err
	}
	if found.Case, err = c.findCase(ctx, query); err != nil || found.Case != nil {
		return found, err
	}
	if showID != "" {
		if found.Seats, err = c.findSeats(ctx, showID, query); err != nil || len(found.Seats) > 0 {
			return found, err
		}
	}
	short := shortOrder.FindStringSubmatch(query)
	if short == nil {
		return found, nil
	}
	ids, err := c.Views.OrdersStartingWith(ctx, short[1], showID, maxFound)
	if err != nil || len(ids) != 1 {
		found.OrderIDs = ids
		return found, err
	}
	found.Case, err = c.findCase(ctx, ids[0])
	return found, err
}

// findCase returns nil if the query names no fan.
func (c console) findCase(ctx context.Context, query string) (*Case, error) {
	found, err := c.fanBehind(ctx, query)
	if err != nil || found.FanID == "" {
		return nil, err
	}
	if found.Email, _, err = c.Fans.Address(ctx, found.FanID); err != nil {
		return nil, err
	}
	ids, err := c.Views.FanOrderIDs(ctx, found.FanID, show.Of(found.OrderID), maxCaseOrders+1)
	if err != nil {
		return nil, err
	}
	found.More, ids = len(ids) > maxCaseOrders, ids[:min(len(ids), maxCaseOrders)]
	if found.OrderID != "" && !slices.Contains(ids, found.OrderID) {
		ids = append(ids, found.OrderID)
	}
	if len(ids) == 0 && found.Email == "" {
		return nil, nil
	}
	if found.UnsentMail, err = c.unsentMail(ctx, found.FanID, ids); err != nil {
		return nil, err
	}
	return &found, c.tell(ctx, &found, ids)
}

// fanBehind fills in the ids that a query leads to.
func (c console) fanBehind(ctx context.Context, query string) (Case, error) {
	if email, err := domain.ParseEmail(query); err == nil {
		id, known, err := c.Fans.Find(ctx, email)
		if !known {
			return Case{}, err
		}
		return Case{FanID: id.String()}, nil
	}
	if id, err := uuid.Parse(strings.TrimPrefix(query, string(domain.FanActor("")))); err == nil {
		return Case{FanID: id.String()}, nil
	}
	query = orderWord.ReplaceAllString(query, "")
	if ticketID, ok := c.Signer.CheckTicketCode(query); ok {
		query = ticketID
	}
	orderID := query
	if strings.Count(query, ".") == 2 {
		orderID = show.OrderOf(query)
	}
	if orderID == show.Of(orderID) {
		return Case{}, nil
	}
	order, err := c.Sales.OrderForStaff(ctx, orderID)
	if domain.CodeOf(err) == domain.NotFound {
		return Case{}, nil
	}
	found := Case{FanID: order.FanID, OrderID: order.ID}
	if order.Ticket(query) != nil {
		found.TicketID = query
	}
	return found, err
}

// tell adds orders to a case, with their one timeline.
func (c console) tell(ctx context.Context, found *Case, orderIDs []string) error {
	orders, byShow := make([]show.Order, len(orderIDs)), map[string][]string{}
	for i, id := range orderIDs {
		var err error
		if orders[i], err = c.Sales.OrderForStaff(ctx, id); err != nil {
			return err
		}
		byShow[show.Of(id)] = append(byShow[show.Of(id)], id)
	}
	narrators, cancelled, events := map[string]narrator{}, map[string]bool{}, map[string][]readmodels.OrderEvent{}
	for showID, ids := range byShow {
		listing, err := c.Live.Listing(ctx, showID)
		if err != nil {
			return err
		}
		narrators[showID], cancelled[showID] = narratorOf(showID, &listing), listing.Cancelled
		ofShow, err := c.Views.OrderEvents(ctx, showID, found.FanID, ids)
		if err != nil {
			return err
		}
		for _, e := range ofShow {
			events[e.OrderID] = append(events[e.OrderID], e)
		}
	}
	slices.SortFunc(orders, func(a, b show.Order) int { return cmp.Or(a.HeldAt.Compare(b.HeldAt), cmp.Compare(a.ID, b.ID)) })
	found.Orders, found.Lines = []CaseOrder{}, []StoryLine{}
	for _, o := range orders {
		n := narrators[show.Of(o.ID)]
		names := map[string]string{}
		for _, t := range o.Tickets {
			names[t.SeatID] = n.seats([]string{t.SeatID})
		}
		verdict := n.verdict(&o, events[o.ID])
		if cancelled[n.showID] {
			verdict = "The show has been cancelled. " + verdict
		}
		found.Orders = append(found.Orders, CaseOrder{OrderRecord: recordOf(o), Verdict: verdict, ShowCancelled: cancelled[n.showID], SeatNames: names})
		actions, err := c.Office.Actions.Actions(ctx, postgres.ActionQuery{Subject: o.ID, Limit: maxOrderActions})
		if err != nil {
			return err
		}
		found.Lines = slices.Concat(found.Lines, n.orderStory(&o, events[o.ID]), n.staffStory(&o, actions))
		found.Lagging = found.Lagging || !accountsFor(events[o.ID], &o)
	}
	slices.Reverse(found.Orders)
	slices.SortStableFunc(found.Lines, func(a, b StoryLine) int { return a.At.Compare(b.At) })
	return nil
}
