package staffapi

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/mail/broadcast"
	"onsale/adapters/messaging"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

// searchAPI finds a fan's case, or a seat.
type searchAPI struct {
	sales    *commands.Sales
	live     *projections.Live
	views    readmodels.Views
	fans     Fans
	bans     *commands.Bans
	actions  Actions
	messages *broadcast.Messages
	router   *messaging.Router
	signer   *tokens.Signer
	now      func() time.Time
}

// Limits of what is found.
const (
	maxCaseOrders   = 50
	maxOrderActions = 100 // the latest
)

// Search is whatever a fan can tell support.
type Search struct {
	Query  string `json:"query" maxLength:"1000" doc:"An e-mail address, also a former one; an external id; the id of a fan, order, ticket, transfer or refund; an order's short name, such as Order ur9r01; a ticket's code; or a seat's id or labels."`
	ShowID string `json:"show_id,omitempty" doc:"The show in which to look for a seat."`
}

// Found is a fan's case, some seats, some orders to choose from, or nothing.
type Found struct {
	Case     *Case          `json:"case,omitempty"`
	Seats    []web.SeatView `json:"seats" doc:"At most 20."`
	OrderIDs []string       `json:"order_ids,omitempty" doc:"Orders that share the short name asked for. At most 20."`
}

// Case is a fan's orders and what became of them.
type Case struct {
	FanID        string              `json:"fan_id"`
	Email        string              `json:"email,omitempty" doc:"A guest and an erased fan have none."`
	ExternalID   string              `json:"external_id,omitempty" doc:"The fan's id at the venue's site."`
	FormerEmails []string            `json:"former_emails,omitempty" doc:"The latest 10, newest first."`
	OrderID      string              `json:"order_id,omitempty" doc:"The order that was asked about. The others are then those of its show."`
	TicketID     string              `json:"ticket_id,omitempty" doc:"The ticket that was asked about."`
	HolderID     string              `json:"holder_id,omitempty" doc:"The holder of that ticket, if it is another fan. Search for it to get their case."`
	Banned       bool                `json:"banned,omitempty" doc:"POST /admin/bans/search says by which bans, and why."`
	Presales     []CasePresale       `json:"presales,omitempty" doc:"Those that the fan may enter, or could. The latest 100, newest first."`
	Orders       []CaseOrder         `json:"orders" doc:"Newest first."`
	Received     []CaseOrder         `json:"received,omitempty" doc:"Other fans' orders from which the fan was offered a ticket. The latest 50, newest first."`
	Lines        []support.StoryLine `json:"timeline" doc:"Oldest first."`
	UnsentMail   []Job               `json:"unsent_mail" doc:"Mail to the fan that has bounced or is still being tried, oldest first."`
	More         bool                `json:"more" doc:"The fan has over 50 orders. Older ones are left out, unpaid ones first."`
	Lagging      bool                `json:"lagging" doc:"The timeline lacks the latest events; ask again in a moment."`
}

// CasePresale is a presale that a fan was let into.
type CasePresale struct {
	ShowID    string    `json:"show_id"`
	PresaleID string    `json:"presale"`
	Invited   bool      `json:"invited"`
	Batch     int64     `json:"batch,omitempty" doc:"Of the code that they used, if they did."`
	At        time.Time `json:"at"`
}

// CaseOrder is an order, and how it stands in plain words.
type CaseOrder struct {
	OrderRecord
	Verdict       string            `json:"verdict"`
	ShowCancelled bool              `json:"show_cancelled"`
	SeatNames     map[string]string `json:"seat_names" doc:"In words, by id, for the seats of its tickets."`
}

func (a *searchAPI) searchRoutes(s *web.Server) {
	web.Route(s, "POST /admin/search", caseReaders, huma.Operation{
		OperationID: "search", Summary: "Find a fan's case or a seat",
		Description: "It changes nothing. It is a POST to keep addresses and tickets' codes out of URLs.",
	}, func(ctx context.Context, _ web.Caller, in *web.Body[Search]) (*web.Body[Found], error) {
		found, err := a.find(ctx, strings.TrimSpace(in.Body.Query), in.Body.ShowID)
		return web.Reply(found), err
	})
}

// find tries whole ids, then seats, then external ids, and last the short names of orders, which a
// seat's id may look like.
func (a *searchAPI) find(ctx context.Context, query, showID string) (found Found, err error) {
	found.Seats = []web.SeatView{}
	if err := domain.CheckText("query", query, 1000); err != nil {
		return found, err
	}
	if found.Case, err = a.findCase(ctx, query); err != nil || found.Case != nil {
		return found, err
	}
	if showID != "" {
		if found.Seats, err = a.findSeats(ctx, showID, query); err != nil || len(found.Seats) > 0 {
			return found, err
		}
	}
	if id, isMember, err := a.fans.FindMember(ctx, query); err != nil || isMember {
		if isMember {
			found.Case, err = a.findCase(ctx, id.String())
		}
		return found, err
	}
	start, ok := support.ShortOrderName(query)
	if !ok {
		return found, nil
	}
	ids, err := a.views.OrdersStartingWith(ctx, start, showID, support.MaxFound)
	if err != nil || len(ids) != 1 {
		found.OrderIDs = ids
		return found, err
	}
	found.Case, err = a.findCase(ctx, ids[0])
	return found, err
}

// findCase returns nil if the query names no fan.
func (a *searchAPI) findCase(ctx context.Context, query string) (*Case, error) {
	facts := caseFacts{searchAPI: a, used: map[string]door.Step{}}
	found, err := facts.fanBehind(ctx, query)
	if err != nil || found.FanID == "" {
		return nil, err
	}
	if found.Email, _, err = a.fans.Address(ctx, found.FanID); err != nil {
		return nil, err
	}
	if found.ExternalID, found.FormerEmails, err = a.fans.Aliases(ctx, found.FanID); err != nil {
		return nil, err
	}
	ids, err := a.views.FanOrderIDs(ctx, found.FanID, show.Of(found.OrderID), maxCaseOrders+1)
	if err != nil {
		return nil, err
	}
	found.More, ids = len(ids) > maxCaseOrders, ids[:min(len(ids), maxCaseOrders)]
	if found.OrderID != "" && !slices.Contains(ids, found.OrderID) {
		ids = append(ids, found.OrderID)
	}
	received, err := facts.receivedBy(ctx, &found)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 && len(received) == 0 && found.Email == "" {
		return nil, nil
	}
	unlocked, err := a.fans.Unlocked(ctx, found.FanID)
	if err != nil {
		return nil, err
	}
	for _, presale := range unlocked {
		found.Presales = append(found.Presales, CasePresale(presale))
	}
	found.Banned = a.bans.Check(found.FanID) != nil
	if found.UnsentMail, err = a.unsentMail(ctx, found.FanID, ids); err != nil {
		return nil, err
	}
	own, err := facts.about(ctx, found.FanID, ids)
	if err != nil {
		return nil, err
	}
	told := support.NewCase(own)
	told.AddReceived(found.FanID, received)
	found.Lines, found.Lagging = told.Lines, told.Lagging
	found.Orders, found.Received = facts.caseOrders(told.Orders), facts.caseOrders(told.Received)
	messages, err := a.messages.To(ctx, found.FanID, show.Of(found.OrderID))
	found.Lines = support.WithMessages(found.Lines, messages)
	return &found, err
}

func (a *searchAPI) findSeats(ctx context.Context, showID, query string) ([]web.SeatView, error) {
	m, err := a.live.SeatMap(ctx, showID)
	if err != nil {
		return nil, err
	}
	now, found := m.Snapshot(a.now(), nil), []web.SeatView{}
	for _, i := range support.SeatsNamed(now.Plan, query) {
		found = append(found, web.StaffSeatViewOf(&now, i))
	}
	return found, nil
}

// unsentMail lists the mails to a fan, or about some orders, that have bounced or keep failing.
func (a *searchAPI) unsentMail(ctx context.Context, fanID string, orderIDs []string) ([]Job, error) {
	parked, err := a.router.ParkedAbout(ctx, fanID, orderIDs)
	return jobsOf(slices.DeleteFunc(parked, func(p messaging.ParkedJob) bool { return !strings.HasPrefix(p.Reaction, "mail-") })), err
}
