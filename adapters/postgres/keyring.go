package postgres

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/wait"
	"onsale/domain"
)

// RevocationDelay is the longest that a revoked key still passes Identify.
const RevocationDelay = 2 * time.Second

const (
	keyringInterval = 500 * time.Millisecond
	keyringTimeout  = 5 * time.Second
	recallLimit     = 5 * time.Minute
)

var errKeysUnknown = domain.Refuse(domain.Unavailable, "staff keys cannot be checked, since the database does not answer; try again in a moment")

// Keyring is a node's copy of the staff keys. It reads them on a timer, so no request causes a
// query, whatever key it sends.
type Keyring struct {
	pool   *pgxpool.Pool
	admin  []byte // the digest of the admin key, if there is one
	latest atomic.Pointer[keyReading]
}

// keyReading is the keys as last read, and how the latest try at that went.
type keyReading struct {
	holders  map[[sha256.Size]byte]keyHolder
	asOf     time.Time // when the query that gave holders was sent
	failed   bool
	replaced chan struct{}
}

type keyHolder struct {
	domain.Staff
	live bool
}

// NewKeyring takes a first reading. adminKey, unless empty, is an operator's key
// named AdminName, which needs no database.
func NewKeyring(ctx context.Context, pool *pgxpool.Pool, adminKey string) (*Keyring, error) {
	k := &Keyring{pool: pool}
	if adminKey != "" {
		digest := sha256.Sum256([]byte(adminKey))
		k.admin = digest[:]
	}
	k.latest.Store(&keyReading{replaced: make(chan struct{})})
	return k, k.read(ctx)
}

// Run keeps the copy fresh until ctx ends.
func (k *Keyring) Run(ctx context.Context) {
	for ctx.Err() == nil {
		_ = wait.For(ctx, keyringInterval)
		_ = k.read(ctx) // Identify reports failures; the read after ctx ends fails, which wakes all waiters
	}
}

func (k *Keyring) read(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, keyringTimeout)
	defer cancel()
	last := k.latest.Load()
	defer close(last.replaced)
	next := &keyReading{holders: map[[sha256.Size]byte]keyHolder{}, asOf: time.Now(), replaced: make(chan struct{})}
	defer k.latest.Store(next)

	var digest []byte
	var holder keyHolder
	rows, _ := k.pool.Query(ctx, `SELECT digest, name, role, show_id, revoked_at IS NULL FROM secrets.staff_keys`)
	_, err := pgx.ForEachRow(rows, []any{&digest, &holder.Name, &holder.Role, &holder.ShowID, &holder.live}, func() error {
		next.holders[[sha256.Size]byte(digest)] = holder
		return nil
	})
	if err != nil {
		next.holders, next.asOf, next.failed = last.holders, last.asOf, true
		return fmt.Errorf("read the staff keys: %w", err)
	}
	return nil
}

// Identify returns the holder of a live key. An unknown key waits for the next reading, so a key
// works as soon as it is made.
func (k *Keyring) Identify(ctx context.Context, key string) (member domain.Staff, ok bool, err error) {
	digest := sha256.Sum256([]byte(key))
	if subtle.ConstantTimeCompare(digest[:], k.admin) == 1 {
		return domain.Staff{Name: AdminName, Role: domain.Operator}, true, nil
	}
	if !strings.HasPrefix(key, StaffKeyPrefix) {
		return member, false, nil
	}
	for asked := time.Now(); ; {
		r := k.latest.Load()
		holder, known := r.holders[digest]
		switch age := asked.Sub(r.asOf); {
		case holder.live && age < RevocationDelay:
			return holder.Staff, true, nil
		case known && !holder.live, !known && age <= 0:
			return member, false, nil
		case r.failed:
			return member, false, errKeysUnknown
		}
		select {
		case <-r.replaced:
		case <-ctx.Done():
			return member, false, ctx.Err()
		}
	}
}

// Recall returns who held a key at the last reading, if that is under five minutes old.
func (k *Keyring) Recall(key string) (member domain.Staff, ok bool) {
	r := k.latest.Load()
	if holder := r.holders[sha256.Sum256([]byte(key))]; holder.live && time.Since(r.asOf) < recallLimit {
		return holder.Staff, true
	}
	return member, false
}
