// Package node wires onsale's parts together. The binary and the tests start the
// same values.
package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/esdb"
	"onsale/adapters/files/export"
	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/embedded"
	"onsale/commands/snapshot"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/projections"
	"onsale/readmodels"
)

// StoreConfig says where the data is.
type StoreConfig struct {
	DatabaseURL string
	DataDir     string // of the embedded PostgreSQL, which runs when there is no DatabaseURL
	PostgresBin string
	ESDBURL     string
	// ReadOnly leaves the schema as it is, and refuses one that is not current.
	ReadOnly bool
	// NoTurns leaves only the version check between writers. Only tests set it.
	NoTurns bool
	// Snapshots replaces snapshot.DefaultPolicy. Only tests set it.
	Snapshots snapshot.Policy
}

// Log is a store of events, whichever it is.
type Log interface {
	writer.Log
	projections.Log
	Streams(ctx context.Context) ([]string, error)
	Heads(ctx context.Context, showID string) (map[string]domain.Head, error)
}

// Store is an open database and the log that goes with it.
type Store struct {
	Pool  *pgxpool.Pool
	Log   Log
	Views readmodels.Views
	Clock *postgres.Clock

	heartbeat *postgres.Heartbeat
	snapshots *snapshot.Keeper // nil if the store is read-only
	*resources
}

// OpenStore connects, starting the embedded PostgreSQL if need be, and migrates.
func OpenStore(ctx context.Context, c StoreConfig) (*Store, error) {
	opened := &resources{}
	s, err := openStore(ctx, c, opened)
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return s, nil
}

func openStore(ctx context.Context, c StoreConfig, opened *resources) (*Store, error) {
	ownServer := c.DatabaseURL == ""
	if ownServer {
		server, err := embedded.Start(ctx, c.DataDir, embedded.Options{Bin: c.PostgresBin})
		if err != nil {
			return nil, err
		}
		opened.closers, c.DatabaseURL = append(opened.closers, server.Close), server.URL()
	}
	pool, err := postgres.Open(ctx, c.DatabaseURL)
	if err != nil {
		return nil, err
	}
	opened.onClose(pool.Close)
	prepare, bind := postgres.Migrate, postgres.BindLog
	if c.ReadOnly {
		prepare, bind = postgres.CheckSchema, postgres.CheckLog
	}
	if err := prepare(ctx, pool); err != nil {
		return nil, err
	}
	// The log has a pool of its own, so that a turn never waits behind queries.
	logPool, err := postgres.OpenSibling(ctx, pool)
	if err != nil {
		return nil, err
	}
	opened.onClose(logPool.Close)
	clock, err := postgres.NewClock(ctx, pool)
	if err != nil {
		return nil, err
	}
	log, identity, err := openLog(ctx, c, logPool, opened)
	if err != nil {
		return nil, err
	}
	if err := bind(ctx, pool, identity); err != nil {
		return nil, err
	}
	heartbeat := postgres.NewHeartbeat(logPool, clock)
	heartbeat.OwnServer, heartbeat.Probe = ownServer, probeOf(log)
	var snapshots *snapshot.Keeper
	if !c.ReadOnly {
		snapshots = snapshot.NewKeeper(postgres.Snapshots{Pool: pool, LogPool: logPool}, log, cmp.Or(c.Snapshots, snapshot.DefaultPolicy))
		opened.onClose(snapshots.Close)
	}
	return &Store{
		Pool: pool, Log: timedLog{log, heartbeat}, Views: readmodels.Views{Pool: pool}, Clock: clock, heartbeat: heartbeat, snapshots: snapshots, resources: opened,
	}, nil
}

func openLog(ctx context.Context, c StoreConfig, pool *pgxpool.Pool, opened *resources) (_ Log, identity postgres.LogIdentity, err error) {
	if c.ESDBURL == "" {
		log := postgres.NewLog(pool)
		log.NoTurns = c.NoTurns
		return log, identity, nil
	}
	log, err := esdb.Open(ctx, c.ESDBURL, postgres.NewLocker(pool))
	if err != nil {
		return nil, identity, err
	}
	opened.onClose(log.Close)
	log.NoTurns = c.NoTurns
	id, err := log.Identity(ctx)
	if err != nil {
		return nil, identity, fmt.Errorf("ask EventStoreDB which log it is: %w", err)
	}
	return log, postgres.LogIdentity{Kind: "EventStoreDB", ID: id}, nil
}

// probeOf returns nil for a log in PostgreSQL, which a heartbeat reaches anyway.
func probeOf(log Log) func(context.Context) error {
	if _, same := log.(*postgres.Log); same {
		return nil
	}
	return func(ctx context.Context) error {
		_, err := log.End(ctx)
		return err
	}
}

// timedLog is a log whose turns go by the steady clock, and know of outages.
type timedLog struct {
	Log
	heartbeat *postgres.Heartbeat
}

func (l timedLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	return l.heartbeat.Write(ctx, l.Log.Write, stream, head, decide)
}

// Runner returns a runner of the SQL views.
func (s *Store) Runner() *projections.Runner {
	return &projections.Runner{Log: s.Log, Pool: s.Pool, Locker: postgres.NewLocker(s.Pool)}
}

// Exports returns the source of exports.
func (s *Store) Exports() export.Store {
	return export.Store{
		Log: s.Log, Feed: s.Log, LapsedHolds: s.Views.ShowsWithLapsedHolds, Addresses: postgres.Fans{Pool: s.Pool}.Addresses, Now: s.Clock.Now,
		Actions: postgres.Notes{Pool: s.Pool}.Actions, SandboxMovements: (&sandbox.Processor{Pool: s.Pool}).Movements,
	}
}
