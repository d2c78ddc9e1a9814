package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels"
)

// Fans is the table of accounts.
type Fans interface {
	Register(ctx context.Context, emails []domain.Email) ([]uuid.UUID, error)
	Find(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error)
	Unlocked(ctx context.Context, fanID string) ([]commands.Unlocked, error)
	Address(ctx context.Context, fanID string) (address string, ok bool, err error)
	Addresses(ctx context.Context, fanIDs []string) (map[string]string, error)
}

// Eraser removes a fan's personal data.
type Eraser interface {
	Erase(ctx context.Context, fanID uuid.UUID) (commands.Erasure, error)
}

// fansAPI issues fans' tokens and erases fans.
type fansAPI struct {
	fans   Fans
	bans   *commands.Bans
	eraser Eraser
	signer *tokens.Signer
	sales  *commands.Sales
	views  readmodels.Views
}

// TokenRequest names the fans who need tokens.
type TokenRequest struct {
	Emails []string `json:"emails" minItems:"1" maxItems:"10000" nullable:"false"`
}

// FanTokens answers a TokenRequest, in its order.
type FanTokens struct {
	Fans []web.FanToken `json:"fans"`
}

// Erasure counts what was removed.
type Erasure struct {
	Accounts    int64 `json:"accounts" doc:"0 for a guest, and when it is repeated."`
	SignInCodes int64 `json:"sign_in_codes"`
	Reasons     int64 `json:"reasons" doc:"Given by staff about the fan or their orders, or holding their address; and messages to fans that held it."`
	ParkedJobs  int64 `json:"parked_jobs" doc:"Their errors are blanked, and they run again to find that there is nobody to write to."`
	Unlocks     int64 `json:"unlocks" doc:"Presales that the fan was in, by a code or an invitation."`
	Bans        int64 `json:"bans" doc:"On the fan's address or id. One on their domain stays."`
}

type eraseInput struct {
	FanID string `path:"id" doc:"The fan's id."`
}

func (a *fansAPI) fanRoutes(s *web.Server) {
	web.Route(s, "POST /admin/fans/tokens", web.Staff(), huma.Operation{
		OperationID: "issueFanTokens", Summary: "Issue tokens for a site that has its own accounts", MaxBodyBytes: 4 << 20,
		Description: "Addresses that differ only in case, padding or a +tag are one fan.",
	}, a.issueTokens)

	web.Route(s, "DELETE /admin/fans/{id}", web.Staff(), huma.Operation{
		OperationID: commands.EraseAction, Summary: "Erase a fan's personal data",
		Description: "It cannot be undone. The log holds only the fan's id. Their tickets stay valid, and their holds and places on waitlists end.",
	}, func(ctx context.Context, c web.Caller, in *eraseInput) (*web.Body[Erasure], error) {
		// The record is searched by this id, so it has one spelling.
		fanID, err := uuid.Parse(in.FanID)
		if err != nil || fanID.String() != in.FanID {
			return nil, domain.Refuse(domain.Invalid, "give the fan's id, a UUID in lower case; onsale fans erase also takes an address")
		}
		erased, err := a.eraser.Erase(ctx, fanID)
		if err == nil {
			err = a.sales.Withdraw(ctx, c.Meta(), a.views, in.FanID)
		}
		return web.Reply(Erasure(erased)), err
	})
}

func (a *fansAPI) issueTokens(ctx context.Context, _ web.Caller, in *web.Body[TokenRequest]) (*web.Body[FanTokens], error) {
	emails := make([]domain.Email, len(in.Body.Emails))
	for i, typed := range in.Body.Emails {
		var err error
		if emails[i], err = domain.ParseEmail(typed); err != nil {
			return nil, domain.Refuse(domain.Invalid, "emails[%d]: %v", i, err)
		}
	}
	ids, err := a.fans.Register(ctx, emails)
	if err == nil {
		err = a.bans.AwaitNew(ctx, ids...)
	}
	if err != nil {
		return nil, err
	}
	issued := make([]web.FanToken, len(ids))
	for i, id := range ids {
		issued[i].FanID = id.String()
		issued[i].Token = a.signer.Fan(issued[i].FanID, false)
	}
	return web.Reply(FanTokens{issued}), nil
}
