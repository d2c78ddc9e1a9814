package main

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"strconv"

	"onsale/cmd/onsale/internal/node"
)

type demoCmd struct {
	serverFlags
	Crowd bool `help:"Have simulated fans join the line and buy." default:"true" negatable:""`
}

func (cmd demoCmd) Run(ctx context.Context, t terminal) error {
	c, err := cmd.config("demo")
	if err != nil {
		return err
	}
	if cmd.DatabaseURL != "" || cmd.Data != "" { // perhaps through a variable that was set for the real sale
		if err := cmd.write(ctx, func(s *node.Store) error { return s.CheckFitForDemo(ctx) }); err != nil {
			return err
		}
	}
	shownKey, signIn := "$ONSALE_ADMIN_KEY", "" // a key of the user's own is not printed
	c.Demo = true
	if c.AdminKey == "" {
		c.AdminKey = rand.Text()
		shownKey, signIn = c.AdminKey, "#key="+c.AdminKey
	}
	n, err := node.Start(ctx, c)
	if err != nil {
		return err
	}
	store := "--database-url URL"
	if c.DataDir != "" {
		store = "--data " + strconv.Quote(c.DataDir)
	}
	if err = n.OpenDemo(ctx); err == nil {
		err = t.printf(demoBanner, n.Origin, node.DemoShow, shownKey, store, os.Args[0], signIn)
	}
	if err != nil {
		return errors.Join(err, n.Close())
	}
	if cmd.Crowd {
		n.InviteCrowd()
	}
	return untilStopped(ctx, n)
}

const demoBanner = `
onsale is selling a stadium of 50,000 seats. Payments are pretend.

  Pick seats    %[1]s/shows/%[2]s
                (a private window is a second fan)
  Console       %[1]s/console%[6]s
  API           %[1]s/docs
  Operator key  %[3]s

In another terminal:

  %[5]s history %[2]s A1-1-1 %[4]s
  %[5]s audit %[4]s

Ctrl-C stops it. The sale goes on from here next time.
`
