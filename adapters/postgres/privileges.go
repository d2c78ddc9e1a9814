package postgres

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// onsale's database objects. The default schema may be shared, so its objects are listed by name.
var (
	ownSchemas   = []string{"views", "secrets", "personal", "sandbox"}
	ownTables    = []string{"events", "appends", "confirmations", "log_identity", "log_keys", "reactions", "parked_jobs", "pulse", "ban_version", "shop", "pictures", "processor_checks", "goose_db_version"}
	ownFunctions = []string{"refuse_change"}

	// docs/audit.md tells operators to grant an auditor these tables, and the views.
	auditedTables = []string{"events", "appends", "log_identity", "log_keys", "goose_db_version", "sandbox.charges", "sandbox.refunds"}
)

// strayGrantsSQL finds unintended privileges: those of PUBLIC, and those of roles that get every
// new object. Such roles are named in the default privileges. If the defaults were dropped later,
// the roles are recognised by their right to truncate the log, which nobody needs.
//
// Such a role counts as an auditor if it may use the views' schema and does not appear to have
// been granted every schema. It then keeps the privileges that an auditor needs.
const strayGrantsSQL = `
	WITH schemas AS (
		SELECT oid, nspname, nspowner, nspacl FROM pg_namespace
		WHERE nspname = ANY (@schemas) OR starts_with(nspname, 'views_spare_')
	), tables AS (
		SELECT to_regclass(name)::oid AS oid FROM unnest(@tables::text[]) AS name
	), objects (object, owner, acl, audited) AS (
		SELECT format('SCHEMA %I', nspname), nspowner, nspacl, nspname NOT IN ('secrets', 'personal') FROM schemas
		UNION ALL
		SELECT format('TABLE %s', oid::regclass), relowner, relacl,
		       starts_with(relnamespace::regnamespace::text, 'views') OR oid = ANY (@audited::text[]::regclass[])
		FROM pg_class
		WHERE relnamespace IN (SELECT oid FROM schemas) OR oid IN (TABLE tables)
		   OR oid IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE tables) AND relkind = 'S')
		UNION ALL
		SELECT format('ROUTINE %s', oid::regprocedure), proowner, coalesce(proacl, acldefault('f', proowner)), false FROM pg_proc
		WHERE pronamespace IN (SELECT oid FROM schemas) OR oid IN (SELECT to_regproc(name) FROM unnest(@functions::text[]) AS name)
	), defaults AS (
		SELECT grantee, defaclobjtype AS kind FROM pg_default_acl, aclexplode(defaclacl)
	), blanket AS (
		SELECT 0::oid AS grantee
		UNION SELECT grantee FROM defaults
		UNION SELECT grantee FROM pg_class, aclexplode(relacl) WHERE oid = 'events'::regclass AND privilege_type = 'TRUNCATE'
	), auditors AS (
		SELECT grantee FROM schemas, aclexplode(nspacl) WHERE nspname = 'views' AND grantee <> 0
		EXCEPT SELECT grantee FROM defaults WHERE kind = 'n'
		EXCEPT SELECT grantee FROM schemas, aclexplode(nspacl) WHERE nspname = 'secrets' OR privilege_type = 'CREATE'
	)
	SELECT DISTINCT privilege_type, object, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC')
	FROM objects, aclexplode(acl)
	WHERE grantee <> owner AND grantee IN (TABLE blanket) AND pg_has_role(owner, 'USAGE')
	  AND NOT (audited AND privilege_type IN ('SELECT', 'USAGE') AND grantee IN (TABLE auditors))
	  AND (grantee = 0 OR NOT pg_has_role(grantee, owner, 'USAGE'))`

type grant struct{ Privilege, Object, Role string }

type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

func strayGrants(ctx context.Context, db querier) ([]grant, error) {
	rows, _ := db.Query(ctx, strayGrantsSQL, pgx.NamedArgs{
		"schemas": ownSchemas, "tables": ownTables, "functions": ownFunctions, "audited": auditedTables,
	})
	return pgx.CollectRows(rows, pgx.RowToStructByPos[grant])
}

// keepPrivate revokes stray grants. It runs at every start and not as a migration,
// since restoring a dump applies the default privileges anew.
func keepPrivate(ctx context.Context, pool *pgxpool.Pool) error {
	if stray, err := strayGrants(ctx, pool); err != nil || len(stray) == 0 {
		return err
	}
	return NewLocker(pool).InTx(ctx, "privileges", func(tx pgx.Tx, _ time.Time) error {
		stray, err := strayGrants(ctx, tx)
		if err != nil || len(stray) == 0 {
			return err
		}
		var statements, roles []string
		for _, g := range stray {
			statements = append(statements, "REVOKE "+g.Privilege+" ON "+g.Object+" FROM "+g.Role+" CASCADE")
			if g.Privilege != "EXECUTE" { // every new function has that for PUBLIC
				roles = append(roles, g.Role)
			}
		}
		if slices.Sort(roles); len(roles) > 0 {
			slog.WarnContext(ctx, "revoking what other roles were granted on onsale's tables by default", "roles", slices.Compact(roles))
		}
		_, err = tx.Exec(ctx, strings.Join(statements, ";"))
		return err
	})
}
