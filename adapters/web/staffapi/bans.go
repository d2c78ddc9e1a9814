package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
)

// bansAPI serves bans.
type bansAPI struct {
	bans commands.BanList
}

// NewBans names whom to ban, from every show.
type NewBans struct {
	Emails  []string `json:"emails,omitempty" maxItems:"100000" doc:"Each covers every spelling that counts as the same fan, with an account or not."`
	FanIDs  []string `json:"fan_ids,omitempty" maxItems:"100000"`
	Domains []string `json:"domains,omitempty" maxItems:"10000" doc:"Each covers the domains below it too, and accounts that are made later."`
	Reason  string   `json:"reason" doc:"Why, for whoever reads the list later."`
}

// Ban keeps fans from joining, holding and paying.
type Ban struct {
	ID        int64            `json:"id"`
	Kind      commands.BanKind `json:"kind" enum:"email,fan_id,domain"`
	Value     string           `json:"value"`
	Fans      int64            `json:"fans" doc:"Accounts that it covers now."`
	Actor     string           `json:"actor"`
	Reason    string           `json:"reason"`
	CreatedAt time.Time        `json:"created_at"`
}

// Bans is a page of the bans in force.
type Bans struct {
	Bans []Ban `json:"bans" doc:"Up to 1,000, newest first."`
}

// AddedBans answers NewBans.
type AddedBans struct {
	Bans      []Ban `json:"bans" doc:"One for each address, id and domain. One that was banned before keeps its ban."`
	Withdrawn int   `json:"withdrawn" doc:"Fans whose unpaid holds or places on waitlists were ended."`
}

type bansInput struct {
	Before int64 `query:"before" doc:"The last id of the page before."`
}

// BanSearch asks for the bans that cover someone.
type BanSearch struct {
	Query string `json:"query" doc:"An address, a fan's id or a domain."`
}

type banInput struct {
	BanID int64 `path:"id" doc:"The ban's id."`
}

func bansOf(stored []commands.Ban) []Ban {
	bans := make([]Ban, len(stored))
	for i, ban := range stored {
		bans[i] = Ban(ban)
	}
	return bans
}

func (a *bansAPI) banRoutes(s *web.Server) {
	web.Route(s, "POST /admin/bans", web.Staff(), huma.Operation{
		OperationID: "banFans", Summary: "Ban fans", DefaultStatus: http.StatusCreated,
		MaxBodyBytes: 16 << 20, BodyReadTimeout: time.Minute, Middlewares: web.LargeBodiesInTurn(),
		Description: "Their unpaid holds and places on waitlists end, and their tickets stay valid. It may be repeated.",
	}, a.add)

	web.Route(s, "GET /admin/bans", caseReaders, huma.Operation{OperationID: "listBans", Summary: "List the bans in force"}, a.list)

	web.Route(s, "POST /admin/bans/search", caseReaders, huma.Operation{
		OperationID: "searchBans", Summary: "Find the bans that cover an address, a fan or a domain",
		Description: "It changes nothing. It is a POST to keep addresses out of URLs.",
	}, a.search)

	web.Route(s, "DELETE /admin/bans/{id}", web.Staff(), huma.Operation{
		OperationID: "liftBan", Summary: "Lift a ban", Description: "Another ban may still cover its fans.",
	}, func(ctx context.Context, _ web.Caller, in *banInput) (*struct{}, error) {
		return nil, a.bans.Lift(ctx, in.BanID)
	})
}

func (a *bansAPI) add(ctx context.Context, c web.Caller, in *web.Body[NewBans]) (*web.Body[AddedBans], error) {
	bans, withdrawn, err := a.bans.Add(ctx, c.Meta(), "", commands.BanOrder(in.Body))
	return web.Reply(AddedBans{Bans: bansOf(bans), Withdrawn: withdrawn}), err
}

func (a *bansAPI) list(ctx context.Context, _ web.Caller, in *bansInput) (*web.Body[Bans], error) {
	bans, err := a.bans.Store.List(ctx, commands.BanQuery{Before: in.Before, Limit: pageSize})
	return web.Reply(Bans{bansOf(bans)}), err
}

func (a *bansAPI) search(ctx context.Context, _ web.Caller, in *web.Body[BanSearch]) (*web.Body[Bans], error) {
	target, err := commands.ParseBanTarget(in.Body.Query)
	if err != nil {
		return nil, err
	}
	bans, err := a.bans.Store.List(ctx, commands.BanQuery{Covering: &target, Limit: pageSize})
	return web.Reply(Bans{bansOf(bans)}), err
}
