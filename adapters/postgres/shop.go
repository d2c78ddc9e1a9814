package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain/shop"
)

// Shop keeps the seller and the pictures. commands.ShopStore states the contract.
type Shop struct {
	Pool *pgxpool.Pool
}

// Since is the query that a node polls with.
func (s Shop) Since(ctx context.Context, have commands.Revision) (c commands.ShopChanges, err error) {
	var digests [][]byte
	err = s.Pool.QueryRow(ctx, `
		WITH stored (version, removed, server, seller) AS (SELECT `+revisionColumns+`, seller FROM shop)
		SELECT * FROM stored, LATERAL (
			SELECT array(
				SELECT digest FROM pictures WHERE version > CASE WHEN stored.version >= $1 AND removed = $2 AND server = $3 THEN $1 ELSE 0 END
				ORDER BY version LIMIT $4)) added`,
		have.Version, have.Removed, have.Server, commands.ListedPictures+1).
		Scan(&c.Revision.Version, &c.Revision.Removed, &c.Revision.Server, &c.Seller, &digests)
	if err != nil {
		return c, fmt.Errorf("read the seller: %w", err)
	}
	c.Whole, c.Pictures = !c.Revision.Extends(have), make(map[shop.Digest]bool, len(digests))
	for _, digest := range digests {
		c.Pictures[shop.Digest(digest)] = true
	}
	return c, nil
}

// ChangeSeller holds no lock while change runs. It starts again if another change came first.
func (s Shop) ChangeSeller(ctx context.Context, change func(shop.Seller) (shop.Seller, error)) (shop.Seller, error) {
	for {
		var was shop.Seller
		var stored string
		if err := s.Pool.QueryRow(ctx, `SELECT seller, seller::text FROM shop`).Scan(&was, &stored); err != nil {
			return was, fmt.Errorf("read the seller: %w", err)
		}
		seller, err := change(was)
		if err != nil {
			return was, err
		}
		tag, err := s.Pool.Exec(ctx, `UPDATE shop SET seller = $1 WHERE seller::text = $2`, seller, stored)
		if err != nil {
			return was, fmt.Errorf("store the seller: %w", err)
		}
		if tag.RowsAffected() > 0 {
			return seller, nil
		}
	}
}

// AddPicture takes its version under the lock of the shop's row, so versions appear in order.
func (s Shop) AddPicture(ctx context.Context, p shop.Picture) error {
	digest := p.Digest()
	_, err := s.Pool.Exec(ctx, `
		WITH next AS (UPDATE shop SET version = version + 1 WHERE NOT EXISTS (SELECT FROM pictures WHERE digest = $1) RETURNING version)
		INSERT INTO pictures (digest, kind, large, small, version) SELECT $1, $2, $3, $4, version FROM next ON CONFLICT (digest) DO NOTHING`,
		digest[:], p.Kind, p.Large, p.Small)
	if err != nil {
		return fmt.Errorf("store a picture: %w", err)
	}
	return nil
}

// Picture reads both sizes of a picture.
func (s Shop) Picture(ctx context.Context, digest shop.Digest) (p shop.Picture, found bool, err error) {
	err = s.Pool.QueryRow(ctx, `SELECT kind, large, small FROM pictures WHERE digest = $1`, digest[:]).Scan(&p.Kind, &p.Large, &p.Small)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return p, false, nil
	case err != nil:
		return p, false, fmt.Errorf("read a picture: %w", err)
	}
	return p, true, nil
}

// RemovePicture has every node read the list of pictures anew.
func (s Shop) RemovePicture(ctx context.Context, digest shop.Digest) (found bool, err error) {
	tag, err := s.Pool.Exec(ctx, `
		WITH gone AS (DELETE FROM pictures WHERE digest = $1 RETURNING digest)
		UPDATE shop SET version = version + 1, removed = version + 1 WHERE EXISTS (TABLE gone)`, digest[:])
	if err != nil {
		return false, fmt.Errorf("remove a picture: %w", err)
	}
	return tag.RowsAffected() > 0, nil
}
