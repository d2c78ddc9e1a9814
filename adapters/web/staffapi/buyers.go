package staffapi

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

// buyersAPI shows who has bought a show's tickets, and refunds many of them at once.
type buyersAPI struct {
	live     *projections.Live
	sales    *commands.Sales
	fans     Fans
	guestIDs func(ctx context.Context, fanID string) ([]string, error)
	bans     commands.BanList
	passes   *readmodels.Passes
	recorder web.Recorder
}

// maxMailDomains bounds the domains in one answer.
const maxMailDomains = 200

// BuyerPage is a page of the buyers who match, and sums over all of them.
type BuyerPage struct {
	Buyers       []support.Buyer      `json:"buyers"`
	Next         string               `json:"next,omitempty" doc:"Pass it as after. The last page has none."`
	TotalBuyers  int                  `json:"total_buyers"`
	TotalSeats   int                  `json:"total_seats"`
	TotalDomains int                  `json:"total_domains"`
	Domains      []support.MailDomain `json:"domains" doc:"The 200 with the most seats."`
	Currency     string               `json:"currency"`
}

type buyersInput struct {
	web.ShowPath
	Domain      string  `query:"domain" doc:"Only addresses at exactly this domain."`
	Presale     string  `query:"presale" doc:"Only what was bought in this presale."`
	MinOrders   int     `query:"min_orders" minimum:"0"`
	MinSeats    int     `query:"min_seats" minimum:"0"`
	FromOpening float64 `query:"max_seconds_from_opening" exclusiveMinimum:"0"`
	FromPass    float64 `query:"max_seconds_from_pass" exclusiveMinimum:"0"`
	ToPay       float64 `query:"max_seconds_to_pay" exclusiveMinimum:"0"`
	Sort        string  `query:"sort" enum:"first_order,from_opening,from_pass,to_pay,orders,seats" default:"first_order" doc:"The earliest, the fastest or the most come first."`
	After       int     `query:"after" minimum:"0" doc:"The next of the page before."`
	Limit       int     `query:"limit" minimum:"1" maximum:"10000" default:"100"`
}

func (a *buyersAPI) buyerRoutes(s *web.Server) {
	const action = "listBuyers"
	web.Route(s, "GET /admin/events/{id}/buyers", caseReaders, huma.Operation{
		OperationID: action, Summary: "List a show's buyers, by mail domain and by pace of buying", Middlewares: web.AtMost(4, "lists of buyers"),
		Description: "It has addresses, so each call is recorded as an action. Complimentary tickets are left out.",
	}, func(ctx context.Context, c web.Caller, in *buyersInput) (*web.Body[BuyerPage], error) {
		listing, err := a.sales.Listing(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		var page BuyerPage
		err = a.recorder.RecordNote(ctx, c.Meta(), commands.Note{Action: action, Subject: in.ShowID}, func() (err error) {
			page, err = a.listBuyers(ctx, &listing, in)
			return err
		})
		return web.Reply(page), err
	})
}

func (a *buyersAPI) listBuyers(ctx context.Context, listing *show.Listing, in *buyersInput) (page BuyerPage, err error) {
	query := support.BuyerQuery{MinOrders: in.MinOrders, MinSeats: in.MinSeats, FromOpening: in.FromOpening, FromPass: in.FromPass, ToPay: in.ToPay, Sort: in.Sort}
	if in.Domain != "" {
		if query.Domain, err = mailDomain(in.Domain); err != nil {
			return page, err
		}
	}
	purchases, err := a.sales.Purchases(ctx, in.ShowID)
	if err != nil {
		return page, err
	}
	purchases = slices.DeleteFunc(purchases, func(p show.Purchase) bool {
		return p.Origin == show.Complimentary || in.Presale != "" && p.Presale != in.Presale
	})
	if _, err := listing.In(in.Presale); err != nil && len(purchases) == 0 { // a presale that was removed may still have buyers
		return page, err
	}
	addresses, err := a.fans.Addresses(ctx, fansOf(purchases))
	if err != nil {
		return page, err
	}
	passes, err := a.passesBehind(ctx, in.ShowID, purchases)
	if err != nil {
		return page, err
	}
	buyers := query.Select(support.Buyers(listing, purchases, passes, addresses))
	domains := support.ByDomain(buyers)
	page = BuyerPage{TotalBuyers: len(buyers), TotalDomains: len(domains), Domains: domains[:min(len(domains), maxMailDomains)], Currency: listing.Settings.Currency}
	for _, d := range domains {
		page.TotalSeats += d.Seats
	}
	if buyers = buyers[min(in.After, len(buyers)):]; len(buyers) > in.Limit {
		buyers, page.Next = buyers[:in.Limit], strconv.Itoa(in.After+in.Limit)
	}
	page.Buyers = append([]support.Buyer{}, buyers...)
	return page, nil
}

// passesBehind returns when the fan of each purchase had got their pass, or zero.
func (a *buyersAPI) passesBehind(ctx context.Context, showID string, purchases []show.Purchase) ([]time.Time, error) {
	byPresale := map[string][]int{}
	for n, p := range purchases {
		byPresale[p.Presale] = append(byPresale[p.Presale], n)
	}
	passes := make([]time.Time, len(purchases))
	for presale, members := range byPresale {
		fanIDs, times := make([]string, len(members)), make([]time.Time, len(members))
		for i, n := range members {
			fanIDs[i], times[i] = purchases[n].FanID, purchases[n].HeldAt
		}
		found, err := a.passes.Before(ctx, show.PhaseID(showID, presale), fanIDs, times)
		if err != nil {
			return nil, err
		}
		for i, n := range members {
			passes[n] = found[i]
		}
	}
	return passes, nil
}

// fansOf names each fan once.
func fansOf(purchases []show.Purchase) []string {
	ids := make([]string, len(purchases))
	for n, p := range purchases {
		ids[n] = p.FanID
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func mailDomain(typed string) (string, error) {
	name := support.DomainOf("a@" + strings.TrimPrefix(strings.TrimSpace(typed), "@"))
	if name == "" {
		return "", domain.Refuse(domain.Invalid, "%.80q is not a mail domain such as example.com", typed)
	}
	return name, nil
}
