package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// Heads returns where each stream of a show ends, or with an empty showID every stream. It looks at the
// events themselves, with one probe of their index for each stream.
func (l *Log) Heads(ctx context.Context, showID string) (map[string]domain.Head, error) {
	const last = ` ORDER BY stream DESC, version DESC LIMIT 1) e`
	start, args := `SELECT '' AS low, e.* FROM (SELECT stream, version, hash FROM events`+last, []any{}
	if showID != "" {
		var lows, highs []string
		for _, kind := range domain.Kinds {
			name := kind.Stream(showID) // that name alone, and the names that go on with a dot
			lows, highs = append(lows, name, name+"."), append(highs, name+"\x01", name+"/")
		}
		start, args = `SELECT low, e.* FROM unnest($1::text[], $2::text[]) AS r (low, high),
			LATERAL (SELECT stream, version, hash FROM events WHERE stream >= low AND stream < high`+last, []any{lows, highs}
	}
	rows, _ := l.pool.Query(ctx, `
		WITH RECURSIVE heads AS (`+start+` UNION ALL
			SELECT low, e.* FROM heads h, LATERAL (SELECT stream, version, hash FROM events WHERE stream >= low AND stream < h.stream`+last+`)
		SELECT stream, version, hash FROM heads`, args...)
	heads := map[string]domain.Head{}
	var stream string
	var head domain.Head
	var hash []byte
	_, err := pgx.ForEachRow(rows, []any{&stream, &head.Version, &hash}, func() error {
		copy(head.Hash[:], hash)
		heads[stream] = head
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("read the streams' heads: %w", err)
	}
	return heads, nil
}

// VersionAt returns a stream's last version before a cursor. Unlike the feed it
// numbers no appends, so it works with a read-only login.
func (l *Log) VersionAt(ctx context.Context, stream string, cursor domain.Cursor) (version int64, err error) {
	at, err := parseCursor(cursor)
	if err != nil {
		return 0, err
	}
	// With a range of streams, only the index on both columns gives this order. For a busy
	// stream the planner would otherwise walk back through every other stream's appends.
	err = l.pool.QueryRow(ctx, `
		SELECT coalesce((
			SELECT CASE WHEN position = $2 AND $3::bigint > 0 THEN least(last, $3) ELSE last END FROM appends
			WHERE stream >= $1 AND (stream, position) <= ($1, $2) AND position IS NOT NULL
			ORDER BY stream DESC, position DESC LIMIT 1), 0)`, stream, at.position, at.version).Scan(&version)
	return version, err
}
