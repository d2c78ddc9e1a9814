package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"onsale/adapters/postgres/embedded"
	"onsale/cmd/onsale/internal/node"
)

// storeFlags belong to every command that reaches the store.
type storeFlags struct {
	DatabaseURL string `help:"A PostgreSQL server. Without it, onsale runs its own." placeholder:"URL" group:"Store"`
	Data        string `help:"Where onsale's own PostgreSQL keeps its data. Default: in the user's data directory." placeholder:"DIR" group:"Store"`
	PostgresBin string `help:"Where PostgreSQL's programs are, if they are not found." placeholder:"DIR" group:"Store"`
	ESDBURL     string `name:"esdb-url" help:"Keep the log in this EventStoreDB." placeholder:"URL" group:"Store"`
}

// config gives the embedded database's directory this name unless --data names one.
func (f storeFlags) config(dirName string) (c node.StoreConfig, err error) {
	c = node.StoreConfig{DatabaseURL: f.DatabaseURL, DataDir: f.Data, PostgresBin: f.PostgresBin, ESDBURL: f.ESDBURL}
	switch {
	case f.DatabaseURL != "" && f.Data != "":
		err = errors.New("give --database-url or --data, not both (each may also come from its ONSALE_ variable)")
	case f.DatabaseURL == "" && f.Data == "":
		c.DataDir, err = embedded.DefaultDir(dirName)
	}
	return c, err
}

// write opens the store for a command that changes it.
func (f storeFlags) write(ctx context.Context, work func(*node.Store) error) error {
	return f.with(ctx, false, work)
}

// read opens the store for a command that only looks. It makes no new database,
// so a mistyped directory is an error and not an empty log that passes its audit.
func (f storeFlags) read(ctx context.Context, work func(*node.Store) error) error {
	return f.with(ctx, true, work)
}

func (f storeFlags) with(ctx context.Context, readOnly bool, work func(*node.Store) error) error {
	c, err := f.config("data")
	if err != nil {
		return err
	}
	c.ReadOnly = readOnly
	if readOnly && c.DatabaseURL == "" {
		if files, _ := os.ReadDir(c.DataDir); len(files) == 0 {
			return fmt.Errorf("there is no onsale data in %s; name it with --data or --database-url", c.DataDir)
		}
	}
	store, err := node.OpenStore(ctx, c)
	if err != nil {
		return err
	}
	return errors.Join(work(store), store.Close())
}
