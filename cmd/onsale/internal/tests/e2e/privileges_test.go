package e2e

import (
	"context"
	"crypto/rand"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// reachable lists all in the database that a role has any privilege on, by itself or as part of PUBLIC.
const reachable = `
	SELECT nspname::text FROM pg_namespace WHERE oid >= 16384 AND has_schema_privilege($1, oid, 'USAGE, CREATE')
	UNION ALL SELECT oid::regclass::text FROM pg_class WHERE oid >= 16384 AND CASE relkind
		WHEN 'S' THEN has_sequence_privilege($1, oid, 'USAGE, SELECT, UPDATE')
		ELSE has_table_privilege($1, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER') END
	UNION ALL SELECT oid::regproc::text FROM pg_proc WHERE oid >= 16384 AND has_function_privilege($1, oid, 'EXECUTE')
	ORDER BY 1`

func TestDefaultPrivilegesGiveOtherRolesNothingAndAnAuditorKeepsTheirGrants(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	conn, err := pgx.Connect(t.Context(), c.DatabaseURL)
	expect.OK(t, err)
	suffix := strings.ToLower(rand.Text()) // roles belong to the whole server
	roles := strings.NewReplacer("anon", "anon_"+suffix, "auditor", "auditor_"+suffix)
	run := func(sql string) {
		t.Helper()
		_, err := conn.Exec(context.Background(), roles.Replace(sql))
		expect.OK(t, err)
	}
	reach := func(role string) []string {
		rows, _ := conn.Query(t.Context(), reachable, roles.Replace(role))
		names, err := pgx.CollectRows(rows, pgx.RowTo[string])
		expect.OK(t, err)
		return names
	}
	run(`CREATE ROLE anon; CREATE ROLE auditor`)
	defer func() {
		run(`DROP OWNED BY anon, auditor; DROP ROLE anon, auditor`)
		expect.OK(t, conn.Close(t.Context()))
	}()
	defaults := func(change string) {
		for _, kind := range []string{"TABLES", "SEQUENCES", "FUNCTIONS", "SCHEMAS"} {
			run(`ALTER DEFAULT PRIVILEGES ` + strings.Replace(change, "%", kind, 1))
		}
	}
	defaults(`GRANT ALL ON % TO anon`)
	run(`CREATE TABLE neighbour ()`)
	neighbours := []string{"neighbour"}

	site := nodetest.Start(t, c)
	site.Fan().Buy(site.CreateShow(nil), "C-1-1")
	expect.Equal(t, "what a new installation gives away", reach("anon"), neighbours)

	manual, err := os.ReadFile("../../../../../docs/audit.md")
	expect.OK(t, err)
	run(strings.Join(regexp.MustCompile(`(?m)^GRANT .*;$`).FindAllString(string(manual), -1), ""))
	granted := reach("auditor")
	wantText(t, strings.Join(granted, " "), "events", "views.orders")

	expect.OK(t, site.Node.Runner().Rebuild(t.Context(), func(int) {}))
	expect.Equal(t, "what a rebuild gives away", reach("anon"), neighbours)

	// An earlier release or a restore has left grants, and the defaults have been changed since.
	run(`GRANT ALL ON ALL TABLES IN SCHEMA public, personal TO anon; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO anon`)
	run(`GRANT ALL ON SCHEMA views, personal TO anon`)
	defaults(`REVOKE ALL ON % FROM anon`)
	run(`ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO auditor; GRANT SELECT ON personal.fans TO auditor`)
	nodetest.Start(t, c)
	expect.Equal(t, "what an old installation gives away", reach("anon"), neighbours)
	expect.Equal(t, "what the auditor has", reach("auditor"), granted)
}
