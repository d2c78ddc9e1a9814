package postgres

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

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

	gone    sync.Map  // of uuid.UUID; it holds only ids that a valid token can name
	readTo  time.Time // by the database's clock
	mu      sync.Mutex
	next    *accountCheck // collects ids while the previous query runs
	running bool
}

// accountCheck is one query, shared by all callers who arrived during the previous query.
type accountCheck struct {
	ids  []uuid.UUID
	done chan struct{}
	err  error
}

// NewAccounts reads which accounts were erased within a token's lifetime.
func NewAccounts(ctx context.Context, pool *pgxpool.Pool, tokenLifetime time.Duration) (*Accounts, error) {
	a := &Accounts{pool: pool, lifetime: tokenLifetime}
	return a, a.readErasures(ctx)
}

// Run polls for erasures until ctx ends.
func (a *Accounts) Run(ctx context.Context) {
	for wait.For(ctx, erasuresInterval) == nil {
		_ = a.readErasures(ctx) // the next poll covers a failure, and Exists does not depend on polling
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
// lost in a restore once Exists has failed to find that account.
func (a *Accounts) KnownGone(fanID uuid.UUID) bool {
	_, gone := a.gone.Load(fanID)
	return gone
}

// Exists asks the database. Calls at the same time share a query.
func (a *Accounts) Exists(ctx context.Context, fanID uuid.UUID) (bool, error) {
	a.mu.Lock()
	if a.next == nil {
		a.next = &accountCheck{done: make(chan struct{})}
	}
	check := a.next
	check.ids = append(check.ids, fanID)
	if !a.running {
		a.running = true
		go a.runChecks(context.WithoutCancel(ctx))
	}
	a.mu.Unlock()

	select {
	case <-check.done:
		return !a.KnownGone(fanID), check.err
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

func (a *Accounts) runChecks(ctx context.Context) {
	for check := a.takeNext(); check != nil; check = a.takeNext() {
		check.err = a.noteMissing(ctx, check.ids)
		close(check.done)
	}
}

func (a *Accounts) takeNext() (check *accountCheck) {
	a.mu.Lock()
	defer a.mu.Unlock()
	check, a.next = a.next, nil
	a.running = check != nil
	return check
}

func (a *Accounts) noteMissing(ctx context.Context, ids []uuid.UUID) error {
	ctx, cancel := context.WithTimeout(ctx, accountsTimeout)
	defer cancel()
	// OFFSET 0 keeps it one look-up for each id, however few accounts there were when it was planned.
	rows, _ := a.pool.Query(ctx, `
		SELECT asked FROM unnest($1::uuid[]) AS asked WHERE NOT EXISTS (SELECT FROM personal.fans WHERE id = asked OFFSET 0)`, ids)
	missing, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return fmt.Errorf("look up accounts: %w", err)
	}
	for _, id := range missing {
		a.gone.Store(id, nil)
	}
	return nil
}
