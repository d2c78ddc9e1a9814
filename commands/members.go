package commands

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"onsale/domain"
)

// AddressTaken refuses a new member whose address belongs to another member.
const AddressTaken domain.Code = "address_taken"

// LinkLifetime is how long a one-time link works.
const LinkLifetime = 5 * time.Minute

// SiteIssuer is the issuer of the venue's own external ids. An OpenID provider's is its URL.
const SiteIssuer = ""

// maxSubjectBytes is OpenID Connect's limit.
const maxSubjectBytes = 255

// Identity is a person as an issuer knows them. The issuer has verified the address.
type Identity struct {
	Issuer, Subject string
	Email           domain.Email
}

// CheckSubject refuses what cannot be an identity's subject.
func CheckSubject(field, subject string) error {
	if subject == "" || len(subject) > maxSubjectBytes || subject != strings.TrimSpace(subject) || strings.ContainsFunc(subject, unicode.IsControl) {
		return domain.Refuse(domain.Invalid, "%s must be 1 to %d bytes, with no control character and no space at either end", field, maxSubjectBytes)
	}
	return nil
}

// Member is the fan behind an identity.
type Member struct {
	ID uuid.UUID
	// AddressKept says that the identity's new address is another fan's, so this fan keeps their old one.
	AddressKept bool
}

// Link is what a one-time link grants.
type Link struct {
	FanID uuid.UUID
	// SelfService says that the fan signed in by themselves, so that the venue does not answer for them.
	SelfService bool
}

// MemberStore keeps identities and one-time links.
type MemberStore interface {
	// Identify returns the fan behind each identity, in order.
	//
	// A known identity is always the same fan. When its address changes the account's does too, unless
	// another fan has the new one. A new identity joins the fan who has its address, or makes one. If that
	// fan has another subject at the same issuer, nothing at all is stored, and taken lists such identities.
	Identify(ctx context.Context, identities []Identity) (members []Member, taken []int, err error)
	AddLink(ctx context.Context, digest []byte, link Link) (expires time.Time, err error)
	// TakeLink returns a live link to one caller only, on whichever node.
	TakeLink(ctx context.Context, digest []byte) (link Link, ok bool, err error)
	// PurgeLinks deletes the links that have lapsed.
	PurgeLinks(ctx context.Context) error
}

// Members signs in the fans whose accounts are kept elsewhere: at the venue's site, or at an OpenID provider.
type Members struct {
	Store MemberStore
	Bans  *Bans
}

// Identify is MemberStore's. It returns once every node knows of a ban on a new address.
func (m Members) Identify(ctx context.Context, identities ...Identity) (members []Member, taken []int, err error) {
	if members, taken, err = m.Store.Identify(ctx, identities); err != nil || taken != nil {
		return nil, taken, err
	}
	ids := make([]uuid.UUID, len(members))
	for i, member := range members {
		ids[i] = member.ID
	}
	return members, nil, m.Bans.AwaitNew(ctx, ids...)
}

// NewLink returns the secret of a one-time link. It begins with the fan's id and a dot, so that a page
// can tell whom it would sign in before spending it.
func (m Members) NewLink(ctx context.Context, link Link) (secret string, expires time.Time, err error) {
	secret = link.FanID.String() + "." + rand.Text()
	digest := sha256.Sum256([]byte(secret))
	expires, err = m.Store.AddLink(ctx, digest[:], link)
	return secret, expires, err
}

// RedeemLink spends a one-time link.
func (m Members) RedeemLink(ctx context.Context, secret string) (Link, error) {
	digest := sha256.Sum256([]byte(secret))
	link, ok, err := m.Store.TakeLink(ctx, digest[:])
	if err == nil && !ok {
		err = domain.Refuse(WrongCode, "this link is wrong or used, or has lapsed; get a new one from the site that sent you here")
	}
	return link, err
}

// Run deletes lapsed links until ctx ends.
func (m Members) Run(ctx context.Context) {
	repeat(ctx, 10*time.Minute, "deleting old sign-in links", m.Store.PurgeLinks)
}
