package node

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// RewindFollowers brings back the views and the reactions that have read further than
// the log now goes, as when EventStoreDB is restored to an earlier time than PostgreSQL.
// It returns their names. No node may be running.
func (s *Store) RewindFollowers(ctx context.Context) (rewound []string, err error) {
	const views = "the SQL views"
	type follower struct {
		Name   string
		Cursor domain.Cursor
	}
	rows, _ := s.Pool.Query(ctx, `SELECT name, cursor FROM reactions UNION ALL SELECT $1, cursor FROM views.checkpoint ORDER BY 1`, views)
	followers, err := pgx.CollectRows(rows, pgx.RowToStructByPos[follower])
	if err != nil {
		return nil, err
	}
	end, err := s.Log.End(ctx)
	if err != nil {
		return nil, err
	}
	for _, f := range followers {
		switch _, err = s.Log.Feed(ctx, domain.FeedQuery{After: f.Cursor, Limit: 1}); {
		case err == nil:
			continue
		case !errors.Is(err, domain.ErrBadCursor):
		case f.Name == views:
			err = s.Runner().Rebuild(ctx, func(int) {})
		default: // it has seen all that the log still has
			_, err = s.Pool.Exec(ctx, `UPDATE reactions SET cursor = $2, pending_since = NULL WHERE name = $1`, f.Name, end)
		}
		if err != nil {
			return rewound, fmt.Errorf("rewind %s: %w", f.Name, err)
		}
		rewound = append(rewound, f.Name)
	}
	return rewound, nil
}
