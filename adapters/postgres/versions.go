package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// VersionsAt returns each stream's last version before a cursor. Unlike the feed it
// numbers no appends, so it works with a read-only login.
func (l *Log) VersionsAt(ctx context.Context, cursor domain.Cursor) (map[string]int64, error) {
	at, err := parseCursor(cursor)
	if err != nil {
		return nil, err
	}
	versions := map[string]int64{}
	var stream string
	var version int64
	rows, _ := l.pool.Query(ctx, `
		SELECT stream, max(CASE WHEN position = $1 AND $2::bigint > 0 THEN least(last, $2) ELSE last END)
		FROM appends WHERE position <= $1 GROUP BY stream`, at.position, at.version)
	_, err = pgx.ForEachRow(rows, []any{&stream, &version}, func() error {
		versions[stream] = version
		return nil
	})
	return versions, err
}
