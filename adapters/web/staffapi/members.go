package staffapi

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
)

// membersAPI signs in the members of a site that has its own accounts.
type membersAPI struct {
	members   commands.Members
	fans      Fans
	signer    *tokens.Signer
	publicURL string
}

var sites = web.Staff(domain.Site)

// SiteMember is a person who has an account at the venue's site.
type SiteMember struct {
	ExternalID string `json:"external_id" doc:"The site's id for them, of up to 255 bytes. It must never pass to another person."`
	Email      string `json:"email" doc:"An address that the site has verified."`
}

// TokenRequest names the fans who need tokens, in one of two ways.
type TokenRequest struct {
	Emails []string     `json:"emails,omitempty" minItems:"1" maxItems:"10000" nullable:"false"`
	Fans   []SiteMember `json:"fans,omitempty" minItems:"1" maxItems:"10000" nullable:"false"`
}

// SignedInMember is the fan whom a token or a link is for.
type SignedInMember struct {
	FanID       string `json:"fan_id"`
	AddressKept bool   `json:"address_kept,omitempty" doc:"The member's new address is another fan's, so their mail still goes to the old one."`
}

// IssuedToken signs a fan in for 30 days.
type IssuedToken struct {
	SignedInMember
	Token string `json:"token"`
}

// FanTokens answers a TokenRequest, in its order.
type FanTokens struct {
	Fans []IssuedToken `json:"fans"`
}

// LinkRequest names the member whom a link signs in.
type LinkRequest struct {
	ExternalID string `json:"external_id,omitempty" doc:"As for a token. Without it, the address alone names the fan."`
	Email      string `json:"email"`
	Next       string `json:"next,omitempty" doc:"The path that opens afterwards, such as /tickets. Default: the catalogue."`
}

// SignInLink signs a browser in to the fans' pages, once.
type SignInLink struct {
	SignedInMember
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at"`
}

func (a *membersAPI) memberRoutes(s *web.Server) {
	web.Route(s, "POST /admin/fans/tokens", sites, huma.Operation{
		OperationID: "issueFanTokens", Summary: "Issue tokens for a site that has its own accounts", MaxBodyBytes: 8 << 20,
		Description: "Give either emails or fans. Addresses that differ only in case, padding or a +tag are one fan. " +
			"An external id stays one fan when its address changes. 409 address_taken if a new external id comes with the address of another.",
	}, a.issueTokens)

	web.Route(s, "POST /admin/fans/sign-in-links", sites, huma.Operation{
		OperationID: "issueSignInLink", Summary: "Make a link that signs a member in to the fans' pages", DefaultStatus: http.StatusCreated,
		Description: "It works once, within 5 minutes. Redirect the member's browser to it.",
	}, a.issueLink)
}

func (a *membersAPI) issueTokens(ctx context.Context, _ web.Caller, in *web.Body[TokenRequest]) (*web.Body[FanTokens], error) {
	var members []commands.Member
	var err error
	switch emails, fans := in.Body.Emails, in.Body.Fans; {
	case (emails == nil) == (fans == nil):
		err = domain.Refuse(domain.Invalid, "give either emails or fans")
	case fans != nil:
		members, err = a.identify(ctx, fans, func(i int) string { return fmt.Sprintf("fans[%d].", i) })
	default:
		members, err = a.register(ctx, emails, func(i int) string { return fmt.Sprintf("emails[%d]", i) })
	}
	if err != nil {
		return nil, err
	}
	issued := make([]IssuedToken, len(members))
	for i, member := range members {
		issued[i] = IssuedToken{signedInMember(member), a.signer.Fan(member.ID.String(), false)}
	}
	return web.Reply(FanTokens{issued}), nil
}

func (a *membersAPI) issueLink(ctx context.Context, c web.Caller, in *web.Body[LinkRequest]) (*web.Body[SignInLink], error) {
	path := "/sign-in"
	if next := in.Body.Next; next != "" {
		if !web.IsOwnPath(next) || strings.Contains(next, "#") {
			return nil, domain.Refuse(domain.Invalid, "next must be a path on this site with no fragment, such as /tickets, of up to %d bytes", web.MaxNextBytes)
		}
		path += "?next=" + url.QueryEscape(next)
	}
	var members []commands.Member
	var err error
	if in.Body.ExternalID != "" {
		members, err = a.identify(ctx, []SiteMember{{in.Body.ExternalID, in.Body.Email}}, func(int) string { return "" })
	} else {
		members, err = a.register(ctx, []string{in.Body.Email}, func(int) string { return "email" })
	}
	if err != nil {
		return nil, err
	}
	secret, expires, err := a.members.NewLink(ctx, commands.Link{FanID: members[0].ID})
	return web.Reply(SignInLink{signedInMember(members[0]), web.OwnURL(a.publicURL, c.Request, path+"#link="+secret), expires}), err
}

func signedInMember(m commands.Member) SignedInMember {
	return SignedInMember{FanID: m.ID.String(), AddressKept: m.AddressKept}
}

// register finds or makes fans by their addresses alone. field names an address in a refusal.
func (a *membersAPI) register(ctx context.Context, typed []string, field func(int) string) ([]commands.Member, error) {
	emails := make([]domain.Email, len(typed))
	for i := range typed {
		var err error
		if emails[i], err = domain.ParseEmail(typed[i]); err != nil {
			return nil, domain.Refuse(domain.Invalid, "%s: %v", field(i), err)
		}
	}
	ids, err := a.fans.Register(ctx, emails)
	if err != nil {
		return nil, err
	}
	members := make([]commands.Member, len(ids))
	for i, id := range ids {
		members[i].ID = id
	}
	return members, a.members.Bans.AwaitNew(ctx, ids...)
}

// maxTakenNamed bounds the members that one refusal names.
const maxTakenNamed = 100

// identify finds or makes fans by their external ids. prefix goes before a member's fields in a refusal.
func (a *membersAPI) identify(ctx context.Context, given []SiteMember, prefix func(int) string) ([]commands.Member, error) {
	identities := make([]commands.Identity, len(given))
	for i, member := range given {
		if err := commands.CheckSubject(prefix(i)+"external_id", member.ExternalID); err != nil {
			return nil, err
		}
		email, err := domain.ParseEmail(member.Email)
		if err != nil {
			return nil, domain.Refuse(domain.Invalid, "%s: %v", prefix(i)+"email", err)
		}
		identities[i] = commands.Identity{Issuer: commands.SiteIssuer, Subject: member.ExternalID, Email: email}
	}
	members, taken, err := a.members.Identify(ctx, identities...)
	if taken == nil {
		return members, err
	}
	var fields []string
	for _, i := range taken[:min(len(taken), maxTakenNamed)] {
		fields = append(fields, prefix(i)+"email")
	}
	return nil, domain.Refuse(commands.AddressTaken,
		"%s: a fan with another external id has this address, so nothing was changed; if that member has a new address, send it first", strings.Join(fields, ", "))
}
