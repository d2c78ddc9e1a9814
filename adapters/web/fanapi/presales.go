package fanapi

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
)

// How many wrong codes a node takes: at once, and then one more at each interval. A mobile carrier
// puts hundreds of fans behind an address.
const (
	fanWrongCodes, fanWrongCodeEvery       = 10, time.Minute
	clientWrongCodes, clientWrongCodeEvery = 500, time.Second
)

// presalesAPI lets fans into presales.
type presalesAPI struct {
	unlocks          *commands.Unlocks
	bans             *commands.Bans
	live             *projections.Live
	guard            *web.Guard
	byFan, byAddress *ratelimit.Limiter
}

func newPresalesAPI(c Config) *presalesAPI {
	return &presalesAPI{
		unlocks: c.Unlocks, bans: c.Bans, live: c.Live, guard: c.Guard,
		byFan: ratelimit.New(fanWrongCodes, fanWrongCodeEvery), byAddress: ratelimit.New(clientWrongCodes, clientWrongCodeEvery),
	}
}

// UnlockRequest has a presale's code.
type UnlockRequest struct {
	Code string `json:"code,omitempty" doc:"Case and padding do not matter. A fan who is in already needs none."`
}

// PresaleAccess says whether a fan may enter a presale.
type PresaleAccess struct {
	ID       string `json:"id"`
	Unlocked bool   `json:"unlocked" doc:"By a code or an invitation. It is false for all from ten minutes after the close."`
}

// FanPresales is how a fan stands with each of a show's presales.
type FanPresales struct {
	Presales []PresaleAccess `json:"presales"`
}

type unlockInput struct {
	web.ShowPath
	PresaleID string `path:"presale" doc:"The presale's id."`
	Body      UnlockRequest
}

func (a *presalesAPI) presaleRoutes(s *web.Server) {
	web.Route(s, "POST /events/{id}/presales/{presale}/unlock", web.Fans, huma.Operation{
		OperationID: "unlockPresale", Summary: "Unlock a presale with a code", MaxBodyBytes: 4 << 10,
		Description: "It works before the presale opens, and until it closes. A repeat, or another code from a fan who is in, spends nothing.",
	}, func(ctx context.Context, c web.Caller, in *unlockInput) (*web.Body[PresaleAccess], error) {
		if err := a.bans.Check(c.Fan.ID); err != nil {
			return nil, err
		}
		err := a.unlocks.Unlock(ctx, in.ShowID, in.PresaleID, c.Fan.ID, in.Body.Code, func(wrong bool) error { return a.countGuess(c, wrong) })
		return web.Reply(PresaleAccess{ID: in.PresaleID, Unlocked: true}), err
	})

	web.Route(s, "GET /events/{id}/presales", web.Fans, huma.Operation{OperationID: "getPresales", Summary: "See which presales you may enter"}, a.list)
}

// countGuess charges only for a wrong code. Past the limit it refuses a right one too, or the
// refusal would tell them apart.
func (a *presalesAPI) countGuess(c web.Caller, wrong bool) error {
	address := a.guard.ClientAddress(c.Request)
	if !a.byFan.Try(c.Fan.ID, wrong) {
		return errFanGuesses
	}
	if !a.byAddress.Try(address, wrong) {
		if wrong {
			a.byFan.Refund(c.Fan.ID)
		}
		return errClientGuesses
	}
	return nil
}

var (
	errFanGuesses    = domain.RefuseFor(fanWrongCodeEvery, "too many wrong presale codes; wait a minute")
	errClientGuesses = domain.RefuseFor(clientWrongCodeEvery, "too many wrong presale codes come from your network; try again in a moment")
)

func (a *presalesAPI) list(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[FanPresales], error) {
	presales, err := a.live.Presales(in.ShowID)
	if err != nil {
		return nil, err
	}
	list := FanPresales{Presales: make([]PresaleAccess, len(presales))}
	for i, p := range presales {
		err := a.unlocks.Check(ctx, in.ShowID, p.ID, c.Fan.ID)
		if code := domain.CodeOf(err); err != nil && code != commands.PresaleLocked && code != show.SalesClosed {
			return nil, err
		}
		list.Presales[i] = PresaleAccess{ID: p.ID, Unlocked: err == nil}
	}
	return web.Reply(list), nil
}
