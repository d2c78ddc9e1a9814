// Package node wires onsale's parts together. The binary and the tests start the
// same values.
package node

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/esdb"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/embedded"
	"onsale/commands"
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
}

// Log is a store of events, whichever it is.
type Log interface {
	writer.Log
	projections.Log
	Streams(ctx context.Context) ([]string, error)
	End(ctx context.Context) (domain.Cursor, error)
}

// Store is an open database and the log that goes with it.
type Store struct {
	Pool  *pgxpool.Pool
	Log   Log
	Views readmodels.Views
	Clock *postgres.Clock

	bare      Log // Log with nothing wrapped around it
	heartbeat *postgres.Heartbeat
	closers   []func() error
}

// OpenStore connects, starting the embedded PostgreSQL if need be, and migrates.
func OpenStore(ctx context.Context, c StoreConfig) (*Store, error) {
	s := &Store{}
	if err := s.open(ctx, c); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, c StoreConfig) (err error) {
	ownServer := c.DatabaseURL == ""
	if ownServer {
		server, err := embedded.Start(ctx, c.DataDir, embedded.Options{Bin: c.PostgresBin})
		if err != nil {
			return err
		}
		s.closers, c.DatabaseURL = append(s.closers, server.Close), server.URL()
	}
	if s.Pool, err = s.openPool(ctx, c.DatabaseURL); err != nil {
		return err
	}
	s.Views = readmodels.Views{Pool: s.Pool}
	prepare, bind := postgres.Migrate, postgres.BindLog
	if c.ReadOnly {
		prepare, bind = postgres.CheckSchema, postgres.CheckLog
	}
	if err := prepare(ctx, s.Pool); err != nil {
		return err
	}
	// The log has a pool of its own, so that a turn never waits behind queries.
	logPool, err := s.openPool(ctx, c.DatabaseURL)
	if err != nil {
		return err
	}
	if s.Clock, err = postgres.NewClock(ctx, s.Pool); err != nil {
		return err
	}
	s.heartbeat = postgres.NewHeartbeat(logPool, s.Clock)
	s.heartbeat.OwnServer = ownServer
	identity, err := s.openLog(ctx, c, logPool)
	if err != nil {
		return err
	}
	s.Log = timedLog{s.bare, s.heartbeat}
	return bind(ctx, s.Pool, identity)
}

func (s *Store) openLog(ctx context.Context, c StoreConfig, pool *pgxpool.Pool) (identity postgres.LogIdentity, err error) {
	if c.ESDBURL == "" {
		log := postgres.NewLog(pool)
		log.NoTurns, s.bare = c.NoTurns, log
		return identity, nil
	}
	log, err := esdb.Open(ctx, c.ESDBURL, postgres.NewLocker(pool))
	if err != nil {
		return identity, err
	}
	s.onClose(log.Close)
	log.NoTurns, s.bare = c.NoTurns, log
	s.heartbeat.Probe = func(ctx context.Context) error {
		_, err := log.End(ctx)
		return err
	}
	id, err := log.Identity(ctx)
	if err != nil {
		return identity, fmt.Errorf("ask EventStoreDB which log it is: %w", err)
	}
	return postgres.LogIdentity{Kind: "EventStoreDB", ID: id}, nil
}

// timedLog is a log whose turns go by the steady clock, and know of outages.
type timedLog struct {
	Log
	heartbeat *postgres.Heartbeat
}

func (l timedLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	return l.heartbeat.Write(ctx, l.Log.Write, stream, head, decide)
}

func (s *Store) openPool(ctx context.Context, url string) (*pgxpool.Pool, error) {
	pool, err := postgres.Open(ctx, url)
	if err == nil {
		s.onClose(pool.Close)
	}
	return pool, err
}

func (s *Store) onClose(release func()) {
	s.closers = append(s.closers, func() error { release(); return nil })
}

// Runner returns a runner of the SQL views.
func (s *Store) Runner() *projections.Runner {
	return &projections.Runner{Log: s.Log, Pool: s.Pool, Locker: postgres.NewLocker(s.Pool)}
}

// Sales returns the write side, without a processor. Closing the store closes it.
func (s *Store) Sales() *commands.Sales {
	sales := &commands.Sales{Writers: commands.NewShowWriters(s.Log), Notes: postgres.Notes{Pool: s.Pool}}
	s.onClose(sales.Writers.Close)
	return sales
}

// Close releases everything, last opened first.
func (s *Store) Close() (err error) {
	for _, release := range slices.Backward(s.closers) {
		err = errors.Join(err, release())
	}
	s.closers = nil
	return err
}
