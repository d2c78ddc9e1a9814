// Command onsale sells reserved seats. This package is flags and output;
// internal/node wires the parts together.
package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // a venue's zone must not depend on the machine

	"github.com/alecthomas/kong"
)

type cli struct {
	Demo         demoCmd         `cmd:"" help:"Serve a 50,000-seat show with sandbox payments and simulated fans."`
	Serve        serveCmd        `cmd:"" help:"Migrate the database and serve."`
	Plan         planCmd         `cmd:"" help:"Work with a venue's plan file."`
	Show         showCmd         `cmd:"" help:"Create or correct shows from a YAML file."`
	Codes        codesCmd        `cmd:"" help:"Generate, add, list and revoke a presale's codes."`
	Invitations  invitationsCmd  `cmd:"" help:"Let fans into a presale by their addresses."`
	Keys         keysCmd         `cmd:"" help:"Make, list and revoke staff keys."`
	SigningKeys  signingKeysCmd  `cmd:"" help:"Rotate the keys that sign tokens, tickets and checkpoints."`
	Webhooks     webhooksCmd     `cmd:"" help:"Add, list, test and remove the URLs to which events are posted."`
	Fans         fansCmd         `cmd:"" help:"Work with fans' personal data."`
	History      historyCmd      `cmd:"" help:"Print a seat's whole past, also from an export."`
	Map          mapCmd          `cmd:"" help:"Print the seat map as it stood at an instant, also from an export."`
	Audit        auditCmd        `cmd:"" help:"Replay the log and check the promises."`
	Export       exportCmd       `cmd:"" help:"Write events, orders, tickets or buyers to a file."`
	Settlement   settlementCmd   `cmd:"" help:"Print what a show has sold and taken, also from an export."`
	Rebuild      rebuildCmd      `cmd:"" help:"Build the SQL views anew from the log. Safe during a sale."`
	AfterRestore afterRestoreCmd `cmd:"" help:"Make a restored store safe: end all keys and sign-ins, and suspend sales."`
	Rehearse     rehearseCmd     `cmd:"" help:"Play a whole on-sale against a throwaway server, and write a report."`
	Ready        readyCmd        `cmd:"" help:"Exit 0 if a server on this machine is ready. For health checks."`

	Version   kong.VersionFlag `help:"Print the version." env:"-"`
	LogFormat string           `help:"How logs are written to standard error: text or json." enum:"text,json" default:"text"`
	LogLevel  slog.Level       `help:"The least level that is logged: debug, info, warn or error." default:"info"`
}

// version is set by `make dist`.
var version = "development"

// errReported ends the program with status 1 after a command has said why.
var errReported = errors.New("already reported")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], terminal{out: os.Stdout, remarks: os.Stderr}))
}

func run(ctx context.Context, args []string, t terminal) int {
	var c cli
	parser := kong.Must(&c,
		kong.Name("onsale"), kong.Description("Sells reserved seats, fairly and exactly once."),
		kong.DefaultEnvars("ONSALE"), kong.Writers(t.out, t.remarks), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(t), kong.Vars{"version": "onsale " + version},
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err == nil {
		err = checkShowFlag(command)
	}
	if err != nil {
		t.remark("onsale: %v\nRun with --help for the commands and their flags.", err)
		return 2
	}
	options := &slog.HandlerOptions{Level: c.LogLevel}
	slog.SetDefault(slog.New(slog.NewTextHandler(t.remarks, options)))
	if c.LogFormat == "json" {
		slog.SetDefault(slog.New(slog.NewJSONHandler(t.remarks, options)))
	}
	if err := command.Run(); err != nil {
		if !errors.Is(err, errReported) {
			t.remark("onsale: %v", err)
		}
		return 1
	}
	return 0
}

// checkShowFlag refuses an empty --show, as a script gives with an unset variable. It would stand for every show.
func checkShowFlag(command *kong.Context) error {
	for _, given := range command.Path {
		if given.Flag != nil && given.Flag.Name == "show" && command.FlagValue(given.Flag) == "" {
			return errors.New("--show is empty; give a show's id, or leave the flag out for every show")
		}
	}
	return nil
}
