package postgres_test

import (
	"testing"

	"onsale/adapters/postgres"
)

func TestDatabaseKeepsToTheLogThatItFirstHad(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	first := postgres.LogIdentity{Kind: "EventStoreDB", ID: "first"}
	must(t, postgres.BindLog(t.Context(), pool, first))
	for _, other := range []postgres.LogIdentity{{}, {Kind: first.Kind, ID: "second"}} {
		wantError(t, postgres.BindLog(t.Context(), pool, other), first.String())
		wantError(t, postgres.CheckLog(t.Context(), pool, other), other.String())
	}
	must(t, postgres.BindLog(t.Context(), pool, first))
}
