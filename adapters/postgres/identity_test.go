package postgres_test

import (
	"testing"

	"onsale/adapters/postgres"
	"onsale/domain/testkit/expect"
)

func TestDatabaseKeepsToTheLogThatItFirstHad(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	first := postgres.LogIdentity{Kind: "EventStoreDB", ID: "first"}
	expect.OK(t, postgres.BindLog(t.Context(), pool, first))
	for _, other := range []postgres.LogIdentity{{}, {Kind: first.Kind, ID: "second"}} {
		wantError(t, postgres.BindLog(t.Context(), pool, other), first.String())
		wantError(t, postgres.CheckLog(t.Context(), pool, other), other.String())
	}
	expect.OK(t, postgres.BindLog(t.Context(), pool, first))
}
