package webhook

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/messaging"
	"onsale/domain"
)

// MaxEndpoints is how many endpoints an installation may have.
const MaxEndpoints = 20

// Endpoints is the stored list of endpoints.
type Endpoints struct {
	Pool *pgxpool.Pool
	Log  messaging.Log
}

// Add stores an endpoint, which gets every event of these types that is committed after Add
// returns. Nothing else gives out the secret.
func (s Endpoints) Add(ctx context.Context, url string, types []string) (e Endpoint, secret string, err error) {
	if err := Check(url, types); err != nil {
		return e, "", err
	}
	start, err := s.Log.End(ctx)
	if err != nil {
		return e, "", err
	}
	e = Endpoint{url: url, key: make([]byte, 32), Types: slices.Compact(slices.Sorted(slices.Values(types)))}
	_, _ = rand.Read(e.key) // it never fails
	err = pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		// The lock keeps the count true until the commit. It blocks no reader.
		if _, err := tx.Exec(ctx, `LOCK secrets.webhooks IN SHARE ROW EXCLUSIVE MODE`); err != nil {
			return err
		}
		var count int
		if err := tx.QueryRow(ctx, `SELECT count(*) FROM secrets.webhooks`).Scan(&count); err != nil {
			return err
		}
		if count >= MaxEndpoints {
			return domain.Refuse(domain.Invalid, "there are %d webhooks, which is the limit; remove one first", count)
		}
		err := tx.QueryRow(ctx, `INSERT INTO secrets.webhooks (url, key, types) VALUES ($1, $2, coalesce($3::text[], '{}')) RETURNING id, created_at`,
			e.url, e.key, e.Types).Scan(&e.ID, &e.CreatedAt)
		if err != nil {
			return err
		}
		return messaging.Enrol(ctx, tx, e.Reaction(), start)
	})
	if err != nil {
		return Endpoint{}, "", fmt.Errorf("add the webhook: %w", err)
	}
	return e, e.secret(), nil
}

// Remove deletes an endpoint, with all that it has not yet been sent.
func (s Endpoints) Remove(ctx context.Context, e Endpoint) error {
	return pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `DELETE FROM secrets.webhooks WHERE id = $1`, e.ID); err != nil {
			return fmt.Errorf("remove the webhook: %w", err)
		}
		return messaging.Dismiss(ctx, tx, e.Reaction())
	})
}

// List returns the endpoints, oldest first.
func (s Endpoints) List(ctx context.Context) ([]Endpoint, error) {
	rows, _ := s.Pool.Query(ctx, `SELECT id, url, key, types, created_at FROM secrets.webhooks ORDER BY id`)
	endpoints, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (e Endpoint, err error) {
		err = row.Scan(&e.ID, &e.url, &e.key, &e.Types, &e.CreatedAt)
		return e, err
	})
	if err != nil {
		return nil, fmt.Errorf("list the webhooks: %w", err)
	}
	return endpoints, nil
}

// Find returns the endpoint with this id, URL or Address.
func (s Endpoints) Find(ctx context.Context, name string) (Endpoint, error) {
	all, err := s.List(ctx)
	if err != nil {
		return Endpoint{}, err
	}
	found := slices.DeleteFunc(all, func(e Endpoint) bool {
		return name != strconv.FormatInt(e.ID, 10) && name != e.url && name != e.Address()
	})
	switch len(found) {
	case 0:
		return Endpoint{}, domain.Refuse(domain.NotFound, "there is no such webhook; onsale webhooks list gives their ids")
	case 1:
		return found[0], nil
	}
	return Endpoint{}, domain.Refuse(domain.Invalid, "%d webhooks have this URL; name one by its id", len(found))
}

// State is an endpoint, and how its deliveries stand.
type State struct {
	Endpoint
	Progress messaging.Progress
}

// States is List with each endpoint's progress.
func (s Endpoints) States(ctx context.Context) ([]State, error) {
	endpoints, err := s.List(ctx)
	if err != nil {
		return nil, err
	}
	states, names := make([]State, len(endpoints)), make([]string, len(endpoints))
	for i, e := range endpoints {
		states[i].Endpoint, names[i] = e, e.Reaction()
	}
	progress, err := messaging.ProgressOf(ctx, s.Pool, names)
	for _, p := range progress {
		states[slices.Index(names, p.Reaction)].Progress = p
	}
	return states, err
}
