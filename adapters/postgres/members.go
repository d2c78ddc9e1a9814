package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
)

// Members keeps identities and one-time links. commands.MemberStore states the contract.
type Members struct {
	Pool *pgxpool.Pool
}

// lostRaceCodes are PostgreSQL's for a unique key, a foreign key and a deadlock. They mean that another
// request has made, moved or erased one of the accounts meanwhile.
var lostRaceCodes = []string{"23505", "23503", "40P01"}

const identifyTries = 4

var errAddressTaken = errors.New("an address is another member's")

// Identify takes no lock, so that a crowd signs in side by side. The unique keys decide a race, and its loser tries again.
func (m Members) Identify(ctx context.Context, identities []commands.Identity) (members []commands.Member, taken []int, err error) {
	var issuers, subjects, emails, mailboxes, keys []string
	for _, i := range identities {
		issuers, subjects = append(issuers, i.Issuer), append(subjects, i.Subject)
		emails, mailboxes, keys = append(emails, i.Email.Address), append(mailboxes, i.Email.Mailbox), append(keys, strings.Join(i.Email.Mailboxes(), " "))
	}
	for range identifyTries {
		members, taken = nil, nil
		err = pgx.BeginTxFunc(ctx, m.Pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
			var id uuid.NullUUID
			var kept bool
			rows, _ := tx.Query(ctx, confirmReads+`
				SELECT fan, address_kept
				FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[]) WITH ORDINALITY AS i (issuer, subject, email, mailbox, keys, n),
				LATERAL personal.fan_of(issuer, subject, email, mailbox, string_to_array(keys, ' ')) ORDER BY n`, issuers, subjects, emails, mailboxes, keys)
			_, err := pgx.ForEachRow(rows, []any{&id, &kept}, func() error {
				if !id.Valid {
					taken = append(taken, len(members))
				}
				members = append(members, commands.Member{ID: id.UUID, AddressKept: kept})
				return nil
			})
			if err == nil && taken != nil {
				return errAddressTaken
			}
			return err
		})
		switch {
		case err == nil || errors.Is(err, errAddressTaken):
			return members, taken, nil
		case !slices.ContainsFunc(lostRaceCodes, func(code string) bool { return hasCode(err, code) }):
			return nil, nil, fmt.Errorf("identify members: %w", err)
		}
	}
	return nil, nil, domain.Refuse(domain.Unavailable, "other requests are changing the same accounts; try again")
}

// AddLink stores a link for commands.LinkLifetime.
func (m Members) AddLink(ctx context.Context, digest []byte, link commands.Link) (expires time.Time, err error) {
	err = m.Pool.QueryRow(ctx, `INSERT INTO personal.signin_links VALUES ($1, $2, $3, now() + $4::interval) RETURNING expires_at`,
		digest, link.FanID, link.SelfService, commands.LinkLifetime).Scan(&expires)
	if err != nil {
		return expires, fmt.Errorf("store a sign-in link: %w", err)
	}
	return expires.UTC(), nil
}

// TakeLink deletes the link that it returns.
func (m Members) TakeLink(ctx context.Context, digest []byte) (link commands.Link, ok bool, err error) {
	err = m.Pool.QueryRow(ctx, `DELETE FROM personal.signin_links WHERE digest = $1 AND expires_at > now() RETURNING fan_id, self_service`, digest).
		Scan(&link.FanID, &link.SelfService)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return link, false, fmt.Errorf("check a sign-in link: %w", err)
	}
	return link, err == nil, nil
}

// PurgeLinks deletes the links that have lapsed.
func (m Members) PurgeLinks(ctx context.Context) error {
	if _, err := m.Pool.Exec(ctx, `DELETE FROM personal.signin_links WHERE expires_at < now()`); err != nil {
		return fmt.Errorf("delete old sign-in links: %w", err)
	}
	return nil
}

// FindMember returns the fan who has an external id.
func (f Fans) FindMember(ctx context.Context, externalID string) (id uuid.UUID, ok bool, err error) {
	return findFan[uuid.UUID](f.Pool.QueryRow(ctx, `SELECT fan_id FROM personal.identities WHERE issuer = $1 AND subject = $2`, commands.SiteIssuer, externalID))
}

// FindFormer returns the fan who last gave an address up.
func (f Fans) FindFormer(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error) {
	return findFan[uuid.UUID](f.Pool.QueryRow(ctx, `SELECT fan_id FROM personal.former_addresses WHERE mailbox = ANY ($1) ORDER BY at DESC LIMIT 1`, email.Mailboxes()))
}

// Aliases returns a fan's external id, if they have one, and their former addresses, newest first.
func (f Fans) Aliases(ctx context.Context, fanID string) (externalID string, former []string, err error) {
	if uuid.Validate(fanID) != nil {
		return "", nil, nil
	}
	err = f.Pool.QueryRow(ctx, `
		SELECT coalesce((SELECT subject FROM personal.identities WHERE fan_id = $1 AND issuer = $2), ''),
		       array(SELECT email FROM personal.former_addresses WHERE fan_id = $1 ORDER BY at DESC)`, uuid.MustParse(fanID), commands.SiteIssuer).Scan(&externalID, &former)
	if err != nil {
		return "", nil, fmt.Errorf("look up a fan's other names: %w", err)
	}
	return externalID, former, nil
}

// eraseFormerAddresses erases what is stored under the addresses that a fan has given up, except those
// that are another fan's now. It comes before the account's erasure, which deletes the list.
func (e Eraser) eraseFormerAddresses(ctx context.Context, fanID uuid.UUID) (total commands.Erasure, err error) {
	fans := Fans{Pool: e.Pool}
	_, former, err := fans.Aliases(ctx, fanID.String())
	if err != nil {
		return total, err
	}
	for _, address := range former {
		email, _ := domain.ParseEmail(address) // it was parsed before it was stored
		_, inUse, err := fans.Find(ctx, email)
		if err != nil {
			return total, err
		}
		if inUse {
			continue
		}
		erased, err := e.erase(ctx, nil, email.Mailbox, email.Mailboxes())
		if err != nil {
			return total, err
		}
		total = total.Plus(erased)
	}
	return total, nil
}
