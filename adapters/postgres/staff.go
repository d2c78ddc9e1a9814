package postgres

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain"
)

// StaffKeyPrefix opens every staff key, so that a scanner can spot one that leaks.
const StaffKeyPrefix = "onsale_key_"

// Actors in the log that are not rows of the table.
const (
	AdminName       = "admin"
	CommandLineName = "command-line"
)

// A name enters the log for good, so the pattern keeps e-mail addresses out.
var keyNamePattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

// StaffKeys is the table of staff keys. A node reads it through a Keyring.
type StaffKeys struct {
	Pool *pgxpool.Pool
}

// CheckKeyName refuses a name that no key can have.
func CheckKeyName(name string) error {
	if !keyNamePattern.MatchString(name) {
		return domain.Refuse(domain.Invalid, "the name %.80q must be 1 to 64 letters from A to Z, digits, dots, hyphens or underscores, and start with a letter or digit", name)
	}
	if strings.EqualFold(name, AdminName) || strings.EqualFold(name, CommandLineName) {
		return domain.Refuse(domain.Invalid, "the name %s is taken: in the log, %s is ONSALE_ADMIN_KEY and %s is whoever has the database's login", name, AdminName, CommandLineName)
	}
	return nil
}

// Create returns a new key, and stores only its hash.
func (k StaffKeys) Create(ctx context.Context, member domain.Staff) (key string, err error) {
	if err := CheckKeyName(member.Name); err != nil {
		return "", err
	}
	key = StaffKeyPrefix + rand.Text()
	digest := sha256.Sum256([]byte(key))
	tag, err := k.Pool.Exec(ctx, `INSERT INTO secrets.staff_keys (name, role, show_id, digest) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		member.Name, member.Role, member.ShowID, digest[:])
	switch {
	case err != nil:
		return "", fmt.Errorf("store a staff key: %w", err)
	case tag.RowsAffected() == 0:
		return "", domain.Refuse(domain.Invalid, "the name %s is taken, and stays so after its key is revoked, since the log names it; choose another", member.Name)
	}
	return key, nil
}

// Revoke ends a key within RevocationDelay on every node. Repeating it changes nothing.
func (k StaffKeys) Revoke(ctx context.Context, name string) error {
	if err := CheckKeyName(name); err != nil {
		return err
	}
	tag, err := k.Pool.Exec(ctx, `UPDATE secrets.staff_keys SET revoked_at = coalesce(revoked_at, now()) WHERE lower(name) = lower($1 COLLATE "C")`, name)
	switch {
	case err != nil:
		return fmt.Errorf("revoke a staff key: %w", err)
	case tag.RowsAffected() == 0:
		return domain.Refuse(domain.NotFound, "no key is named %s; onsale keys list shows them", name)
	}
	return nil
}

// List returns every key that has been made, by name.
func (k StaffKeys) List(ctx context.Context) ([]domain.StaffKey, error) {
	rows, _ := k.Pool.Query(ctx, `SELECT name, role, show_id, created_at, revoked_at FROM secrets.staff_keys ORDER BY lower(name)`)
	keys, err := pgx.CollectRows(rows, pgx.RowToStructByPos[domain.StaffKey])
	if err != nil {
		return nil, fmt.Errorf("list the staff keys: %w", err)
	}
	return keys, nil
}
