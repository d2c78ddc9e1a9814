package commands_test

import (
	"strings"
	"testing"

	"onsale/adapters/postgres"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/domain"
	pictures "onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

func TestPicturesBeyondTheListAreServedAndRemoved(t *testing.T) {
	s := storetest.NewStore(t)
	_, err := s.Pool.Exec(t.Context(), `
		WITH next AS (UPDATE shop SET version = $1)
		INSERT INTO pictures SELECT sha256(int8send(n)), 'show', '', '', n FROM generate_series(1, $1::bigint) AS n`, commands.ListedPictures+5)
	expect.OK(t, err)
	store, last := postgres.Shop{Pool: s.Pool}, pictures.Picture{Kind: pictures.ShowPicture, Large: []byte("large"), Small: []byte("small")}
	expect.OK(t, store.AddPicture(t.Context(), last))
	node, err := commands.NewShop(t.Context(), store)
	expect.OK(t, err)

	got, err := node.Picture(t.Context(), last.Digest().String())
	expect.OK(t, err)
	expect.Equal(t, "the picture", got, last)
	expect.OK(t, node.RemovePicture(t.Context(), last.Digest().String()))
	for _, digest := range []string{last.Digest().String(), strings.Repeat("0", 64)} {
		_, err = node.Picture(t.Context(), digest)
		expect.Equal(t, "the refusal", domain.CodeOf(err), domain.NotFound)
	}
}
