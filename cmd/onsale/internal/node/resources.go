package node

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

// resources is all that a store, and the node on it, have opened or started.
type resources struct {
	closers []func() error
}

func (r *resources) onClose(release func()) {
	r.closers = append(r.closers, func() error { release(); return nil })
}

// Close releases everything, last opened first.
func (r *resources) Close() (err error) {
	for _, release := range slices.Backward(r.closers) {
		err = errors.Join(err, release())
	}
	r.closers = nil
	return err
}

// background runs loops until the node closes.
func (r *resources) background(loops ...func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, loop := range loops {
		running.Go(func() { loop(ctx) })
	}
	r.onClose(func() { cancel(); running.Wait() })
}

// shutdownTimeout is how long requests in flight get to finish.
const shutdownTimeout = 20 * time.Second

// serve answers requests until the node closes, and returns its URL. If the listener breaks, failed gets the error.
func (r *resources) serve(listener net.Listener, handler http.Handler, failed chan<- error) (url string) {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 70 * time.Second, // until the body has come, wanted or not
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			failed <- err
		}
	}()
	r.closers = append(r.closers, func() error {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
	return "http://" + listener.Addr().String()
}
