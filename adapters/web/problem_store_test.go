package web

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/domain/testkit/expect"
)

func TestFailoverIsAnOutageOfTheStoreAndNoFaultOfOurs(t *testing.T) {
	t.Parallel()
	expect.Equal(t, "no host is the primary", passes(fmt.Errorf("look up: %w", new(pgconn.ConnectError))), true)
	expect.Equal(t, "a commit's connection has closed", passes(fmt.Errorf("store: %w", pgconn.ErrConnClosed)), true)
	expect.Equal(t, "a wrong password", passes(&pgconn.PgError{Code: "28P01"}), false)
}
