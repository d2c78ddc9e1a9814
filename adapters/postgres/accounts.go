package postgres

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/gather"
	"onsale/commands/wait"
)

const (
	erasuresInterval = time.Second
	// erasuresOverlap allows for an erasure that commits long after it began.
	erasuresOverlap = time.Minute
	accountsTimeout = 10 * time.Second
)

// Accounts tells a node whether the account behind a token still exists.
type Accounts struct {
	pool     *pgxpool.Pool
	lifetime time.Duration

	gone    sync.Map                       // of uuid.UUID; it holds only ids that a valid token can name
	readTo  time.Time                      // by the database's clock
	lookups gather.Queue[[16]byte, string] // the driver would turn a uuid.UUID into text and back
}

// NewAccounts reads which accounts were erased within a token's lifetime.
func NewAccounts(ctx context.Context, pool *pgxpool.Pool, tokenLifetime time.Duration) (*Accounts, error) {
	a := &Accounts{pool: pool, lifetime: tokenLifetime}
	return a, a.readErasures(ctx)
}

// Run polls for erasures until ctx ends.
func (a *Accounts) Run(ctx context.Context) {
	for wait.For(ctx, erasuresInterval) == nil {
		_ = a.readErasures(ctx) // the next poll covers a failure, and Find does not depend on polling
	}
}

func (a *Accounts) readErasures(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, accountsTimeout)
	defer cancel()
	var erased []uuid.UUID
	var now time.Time
	err := a.pool.QueryRow(ctx, `SELECT now(), array(SELECT id FROM personal.erased_fans WHERE at > greatest($1, now() - $2::interval))`,
		a.readTo.Add(-erasuresOverlap), a.lifetime).Scan(&now, &erased)
	if err != nil {
		return fmt.Errorf("read which accounts were erased: %w", err)
	}
	for _, id := range erased {
		a.gone.Store(id, nil)
	}
	a.readTo = now
	return nil
}

// KnownGone makes no query. It knows of an erasure within two seconds, and of an account that was
// lost in a restore once Find has missed that account.
func (a *Accounts) KnownGone(fanID uuid.UUID) bool {
	_, gone := a.gone.Load(fanID)
	return gone
}

// Find asks the database whether an account exists, and for the tag of its language, which may be empty.
// Calls at the same time share a query.
func (a *Accounts) Find(ctx context.Context, fanID uuid.UUID) (language string, exists bool, err error) {
	language, err = a.lookups.Do(ctx, "", fanID, a.findAll)
	return language, err == nil && !a.KnownGone(fanID), err
}

// findAll notes the accounts that are missing as gone.
func (a *Accounts) findAll(ctx context.Context, ids [][16]byte, languages []string) error {
	var n int
	var language pgtype.Text
	rows, _ := a.pool.Query(ctx, `
		SELECT n, (SELECT coalesce(language, '') FROM personal.fans WHERE id = asked.id) FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, n)`, ids)
	_, err := pgx.ForEachRow(rows, []any{&n, &language}, func() error {
		languages[n-1] = language.String
		if !language.Valid {
			a.gone.Store(uuid.UUID(ids[n-1]), nil)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("look up accounts: %w", err)
	}
	return nil
}
