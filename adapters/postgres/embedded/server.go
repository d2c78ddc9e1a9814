// Package embedded runs the machine's installed PostgreSQL on a directory of onsale's own, so that nobody has to set up
// a database first. The server listens on a private unix socket only, keeps fsync on, and never has its data deleted.
//
// Any number of processes may use one directory. The one that holds its owner lock runs the server as a child; the
// others are guests, and one of them starts the server again, at the same URL, when the owner goes.
package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"onsale/commands/wait"
)

const (
	defaultLinger = 10 * time.Second
	watchInterval = 50 * time.Millisecond
	restartPause  = time.Second
	// patience bounds a wait for somebody else's server to come up or go down. Our own server's recovery has no bound.
	patience = 2 * time.Minute
)

// Options adjusts a server. The zero value suits an on-sale.
type Options struct {
	// Bin is the directory that holds postgres and initdb. When empty, the usual places and PATH are searched.
	Bin string
	// Settings are PostgreSQL settings laid over the defaults whenever this process starts the server. Those that would
	// switch fsync off or move the server from its private socket are refused.
	Settings map[string]string
	// Linger is how long the owner's Close waits for guests to finish before it leaves them to restart the server,
	// which breaks their open connections. Zero means 10 seconds.
	Linger time.Duration
	// Log receives messages about waits and restarts. Nil means slog.Default.
	Log *slog.Logger
}

// Server is one process's use of the PostgreSQL server on a directory.
type Server struct {
	cluster *cluster
	linger  time.Duration
	log     *slog.Logger

	owner *lock // exclusive, held by the process that runs the server
	users *lock // shared by all who use the server; exclusive while the owner stops it

	// running is nil in a guest. It belongs to the watch goroutine until that ends.
	running *process

	stopWatching context.CancelFunc
	watching     sync.WaitGroup
	closeOnce    func() error
}

// Start makes sure that a server runs on dir, creating both if need be, and keeps one running until Close. The context
// bounds only the start.
func Start(ctx context.Context, dir string, opts Options) (*Server, error) {
	s := &Server{linger: cmp.Or(opts.Linger, defaultLinger), log: cmp.Or(opts.Log, slog.Default())}
	if err := s.attach(ctx, dir, opts); err != nil {
		return nil, fmt.Errorf("embedded PostgreSQL in %s: %w", dir, errors.Join(err, s.users.close(), s.owner.close()))
	}
	s.closeOnce = sync.OnceValue(s.detach)
	ctx, s.stopWatching = context.WithCancel(context.WithoutCancel(ctx))
	s.watching.Go(func() { s.watch(ctx) })
	return s, nil
}

// URL is the address of the database named onsale, for pgx or libpq. It stays the same when the server restarts.
func (s *Server) URL() string { return s.cluster.url(database) }

// Program is the path of a program such as pg_dump from the same installation as the server.
func (s *Server) Program(name string) string { return filepath.Join(s.cluster.bin, name) }

// Close stops the server if this process runs it, after giving guests Options.Linger to finish. It may be called twice.
func (s *Server) Close() error { return s.closeOnce() }

func (s *Server) attach(ctx context.Context, dir string, opts Options) (err error) {
	s.cluster, err = openCluster(ctx, dir, opts)
	if err != nil {
		return err
	}
	s.users, err = openLock(filepath.Join(s.cluster.dir, "users.lock"))
	if err != nil {
		return err
	}
	s.owner, err = openLock(filepath.Join(s.cluster.dir, "owner.lock"))
	if err != nil {
		return err
	}
	wait, cancel := context.WithTimeoutCause(ctx, patience,
		fmt.Errorf("another process holds the directory, but no server answers on %s", s.cluster.socketDir))
	defer cancel()
	if err := poll(wait, s.users.tryShared); err != nil {
		return err
	}
	return poll(wait, func() (bool, error) {
		if err := s.runIfOwner(ctx); err != nil {
			return false, err
		}
		return s.running != nil || s.cluster.answers(wait), nil
	})
}

// runIfOwner starts the server unless it runs already or is another process's to run.
func (s *Server) runIfOwner(ctx context.Context) error {
	if s.running != nil && !s.running.exited() {
		return nil
	}
	s.running = nil
	if mine, err := s.owner.tryExclusive(); !mine {
		return err
	}
	running, err := s.cluster.run(ctx)
	if err != nil {
		return errors.Join(err, s.cluster.removeSocketDir(), s.owner.release())
	}
	s.running = running
	return nil
}

// watch brings the server back when it has crashed or its owner has gone.
func (s *Server) watch(ctx context.Context) {
	for pause := watchInterval; wait.For(ctx, pause) == nil; {
		pause = watchInterval
		before := s.running
		if err := s.runIfOwner(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("embedded PostgreSQL is down and did not start", "dir", s.cluster.dir, "error", err)
			pause = restartPause
		} else if s.running != nil && s.running != before {
			s.log.Warn("embedded PostgreSQL had stopped and now runs under this process", "dir", s.cluster.dir)
		}
	}
}

func (s *Server) detach() error {
	s.stopWatching()
	s.watching.Wait()
	var err error
	if s.running != nil {
		err = errors.Join(s.awaitGuests(), s.running.stop(), s.cluster.removeSocketDir())
	}
	return errors.Join(err, s.owner.close(), s.users.close())
}

func (s *Server) awaitGuests() error {
	if alone, err := s.users.tryExclusive(); alone || err != nil {
		return err
	}
	s.log.Info("waiting for other onsale processes to finish with the database", "at_most", s.linger)
	ctx, cancel := context.WithTimeout(context.Background(), s.linger)
	defer cancel()
	if err := poll(ctx, s.users.tryExclusive); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
