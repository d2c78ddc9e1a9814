package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels"
)

// Fans is the table of accounts.
type Fans interface {
	Register(ctx context.Context, emails []domain.Email) ([]uuid.UUID, error)
	Find(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error)
	FindMember(ctx context.Context, externalID string) (id uuid.UUID, ok bool, err error)
	FindFormer(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error)
	Aliases(ctx context.Context, fanID string) (externalID string, former []string, err error)
	Unlocked(ctx context.Context, fanID string) ([]commands.Unlocked, error)
	Address(ctx context.Context, fanID string) (address string, ok bool, err error)
	Addresses(ctx context.Context, fanIDs []string) (map[string]string, error)
}

// Eraser removes a fan's personal data.
type Eraser interface {
	Erase(ctx context.Context, fanID uuid.UUID) (commands.Erasure, error)
}

// fansAPI erases fans.
type fansAPI struct {
	eraser  Eraser
	sales   *commands.Sales
	views   readmodels.Views
	catchUp func(context.Context) error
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
			err = a.catchUp(ctx) // in a rush the views lack the latest holds
		}
		if err == nil {
			err = a.sales.Withdraw(ctx, c.Meta(), a.views, in.FanID)
		}
		return web.Reply(Erasure(erased)), err
	})
}
