package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/files/listfile"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
)

// invitationsAPI serves presales' invitations.
type invitationsAPI struct {
	invitations commands.Invitations
}

// Invitees names fans by their addresses.
type Invitees struct {
	Emails []string `json:"emails,omitempty" maxItems:"100000" doc:"Any spelling of an address that counts as the same fan."`
	ListUpload
}

// InvitationCount says what a list of addresses changed.
type InvitationCount struct {
	Addresses int      `json:"addresses" doc:"In the list."`
	Changed   int64    `json:"changed" doc:"Fans who were newly invited, or whose invitation ended."`
	Warnings  []string `json:"warnings,omitempty" doc:"What was skipped or assumed in the file."`
}

// Invitation lets a fan into a presale with no code.
type Invitation struct {
	FanID string    `json:"fan_id"`
	Email string    `json:"email"`
	At    time.Time `json:"at" doc:"Since when the fan may enter."`
}

// Invitations is a page of a presale's invitations.
type Invitations struct {
	Invitations []Invitation `json:"invitations" doc:"Up to 1,000, in the order of fan_id."`
}

type invitationsInput struct {
	PresaleInPath
	After string `query:"after" doc:"The last fan_id of the page before."`
}

func (a *invitationsAPI) invitationRoutes(s *web.Server) {
	const path = "/admin/events/{id}/presales/{presale}/invitations"
	web.Route(s, "POST "+path, web.Staff(), takesList(huma.Operation{
		OperationID: "inviteFans", Summary: "Invite fans to a presale", DefaultStatus: http.StatusCreated,
		Description: "They need no code, and need not have an account yet. No mail is sent. It may be repeated.",
	}), changeInvitations(a.invitations.Invite))

	web.Route(s, "POST "+path+"/revoke", web.Staff(), takesList(huma.Operation{
		OperationID: "revokeInvitations", Summary: "End invitations", Description: "A fan who also used a code stays in.",
	}), changeInvitations(a.invitations.Withdraw))

	web.Route(s, "GET "+path, caseReaders, huma.Operation{OperationID: "listInvitations", Summary: "List a presale's invitations"}, a.list)
}

func changeInvitations(
	change func(ctx context.Context, showID, presaleID string, addresses []string) (int64, error),
) func(context.Context, web.Caller, *presaleInput[Invitees]) (*web.Body[InvitationCount], error) {
	return func(ctx context.Context, _ web.Caller, in *presaleInput[Invitees]) (*web.Body[InvitationCount], error) {
		list, err := in.Body.or(in.Body.Emails, listfile.Addresses)
		if err != nil {
			return nil, err
		}
		changed, err := change(ctx, in.ShowID, in.PresaleID, list.Items)
		return web.Reply(InvitationCount{Addresses: len(list.Items), Changed: changed, Warnings: list.Warnings}), err
	}
}

func (a *invitationsAPI) list(ctx context.Context, _ web.Caller, in *invitationsInput) (*web.Body[Invitations], error) {
	after, err := uuid.Parse(in.After)
	if err != nil && in.After != "" {
		return nil, domain.Refuse(domain.Invalid, "after must be a fan's id")
	}
	invitations, err := a.invitations.List(ctx, in.ShowID, in.PresaleID, after, pageSize)
	page := Invitations{Invitations: make([]Invitation, len(invitations))}
	for i, v := range invitations {
		page.Invitations[i] = Invitation{FanID: v.FanID.String(), Email: v.Email, At: v.At}
	}
	return web.Reply(page), err
}
