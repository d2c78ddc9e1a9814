package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/telemetry/exchange"
	"onsale/commands"
	"onsale/domain"
)

// Office is what keeps an eye on the server and its staff, and on personal data.
type Office struct {
	Actions    Actions
	Unanswered Unanswered
	Eraser     Eraser
	Observer   exchange.Observer // nil if nobody watches
}

// Eraser removes a fan's personal data.
type Eraser interface {
	Erase(ctx context.Context, fanID uuid.UUID) (commands.Erasure, error)
}

// KeyHolder is whose key a request carries.
type KeyHolder struct {
	Name string      `json:"name"`
	Role domain.Role `json:"role" enum:"operator,support,auditor,analyst"`
}

// Erasure counts what was removed.
type Erasure struct {
	Accounts    int64 `json:"accounts" doc:"0 for a guest, and when it is repeated."`
	SignInCodes int64 `json:"sign_in_codes"`
	Reasons     int64 `json:"reasons" doc:"Given by staff about the fan or their orders, or holding their address."`
	ParkedJobs  int64 `json:"parked_jobs" doc:"Their errors are blanked, and they run again to find that there is nobody to write to."`
}

type eraseInput struct {
	FanID string `path:"id" doc:"The fan's id."`
}

func (s *Server) officeRoutes() {
	route(s, "GET /admin/me", staff(domain.Support, domain.Auditor, domain.Analyst), huma.Operation{
		OperationID: "getKeyHolder", Summary: "Whose key is this?",
	}, func(_ context.Context, c caller, _ *struct{}) (*body[KeyHolder], error) {
		return &body[KeyHolder]{KeyHolder(c.staff)}, nil
	})

	route(s, "GET /admin/actions", staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "listActions", Summary: "List what staff have done, and why", Description: "Newest first.",
	}, s.listActions)

	route(s, "DELETE /admin/fans/{id}", staff(), huma.Operation{
		OperationID: commands.EraseAction, Summary: "Erase a fan's personal data",
		Description: "It cannot be undone. The log holds only the fan's id. Their tickets stay valid, and their holds and places on waitlists end.",
	}, func(ctx context.Context, c caller, in *eraseInput) (*body[Erasure], error) {
		// The record is searched by this id, so it has one spelling.
		fanID, err := uuid.Parse(in.FanID)
		if err != nil || fanID.String() != in.FanID {
			return nil, domain.Refuse(domain.Invalid, "give the fan's id, a UUID in lower case; onsale fans erase also takes an address")
		}
		erased, err := s.Office.Eraser.Erase(ctx, fanID)
		if err == nil {
			err = s.Sales.Withdraw(ctx, c.meta(), s.Views, in.FanID)
		}
		return &body[Erasure]{Erasure(erased)}, err
	})
}
