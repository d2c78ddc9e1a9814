package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"onsale/adapters/files/export"
	"onsale/adapters/payments/stripe"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain/money"
	"onsale/projections/audit"
)

type auditCmd struct {
	storeFlags
	stripeFlags
	proofFlags
	ledgerFlags
	stateFlags
	Show      string `arg:"" optional:"" help:"The show's id. Default: every show."`
	File      string `help:"Audit this file from onsale export events, and open no database." placeholder:"EXPORT"`
	Heads     string `help:"Fail if the log no longer has the heads in this file." placeholder:"FILE"`
	SaveHeads string `help:"Write each stream's head to this file, if the audit passes." placeholder:"FILE"`
	JSON      bool   `help:"Print the report as JSON."`
	HTML      string `help:"Also write the report to this file, as one page to hand on or print." placeholder:"FILE" env:"-"`
}

// ledgers returns the ledgers of the external processors whose keys are in the environment. The
// store adds the sandbox's ledger itself.
func (cmd auditCmd) ledgers() ([]audit.Ledger, error) {
	c := cmd.stripeConfig()
	if c.Key == "" {
		return nil, nil
	}
	account, err := stripe.Open(c)
	return []audit.Ledger{account}, err
}

func (cmd auditCmd) Run(ctx context.Context, t terminal) error {
	opts, err := cmd.options(t)
	if err != nil {
		return err
	}
	report, err := cmd.audit(ctx, opts)
	if err == nil {
		err = cmd.print(t, report, opts)
	}
	switch err = errors.Join(err, cmd.saveState(opts.State)); {
	case err != nil:
		return err
	case !report.OK():
		cmd.advise(t, report)
		return errReported
	case cmd.SaveHeads != "":
		return export.ToFile(cmd.SaveHeads, opts.Heads.After(report).Write)
	}
	return nil
}

func (cmd auditCmd) print(t terminal, report audit.Report, opts audit.Options) (err error) {
	if cmd.JSON {
		err = json.NewEncoder(t.out).Encode(report)
	} else {
		err = report.Print(t.out)
	}
	if err == nil && cmd.HTML != "" {
		err = cmd.writeHTML(report, opts)
	}
	cmd.adviseOnPeriod(t, report)
	return err
}

func (cmd auditCmd) options(t terminal) (opts audit.Options, err error) {
	opts = audit.Options{ShowID: cmd.Show, FormatMoney: money.Format, Now: time.Now}
	if err := cmd.checkHTMLPath(); err != nil {
		return opts, err
	}
	if opts.Statement, err = cmd.statement(); err == nil && (opts.Statement == nil || opts.Statement.Processor != "stripe") {
		opts.Ledgers, err = cmd.ledgers()
	}
	if err == nil && cmd.Heads != "" {
		opts.Heads, err = readAuditFile(cmd.Heads, audit.ReadHeads)
	}
	if err == nil {
		err = cmd.readProofs(t, &opts, cmd.File == "")
	}
	if err == nil {
		err = cmd.useState(&opts)
	}
	return opts, err
}

func (cmd auditCmd) audit(ctx context.Context, opts audit.Options) (report audit.Report, err error) {
	if cmd.File == "" {
		err = cmd.read(ctx, func(store *node.Store) (err error) {
			if err = useStoredKeys(ctx, store, &opts); err == nil {
				report, err = store.Audit(ctx, opts)
			}
			return err
		})
		return report, err
	}
	log, err := openExport(ctx, cmd.File)
	if err != nil {
		return report, err
	}
	report, err = audit.Run(ctx, log, opts)
	return report, errors.Join(err, log.Close())
}

func (cmd auditCmd) advise(t terminal, report audit.Report) {
	broken := func(rule audit.Rule) bool {
		return slices.ContainsFunc(report.Findings, func(f audit.Finding) bool { return f.Rule == rule })
	}
	if cmd.File != "" && broken(audit.HashChain) {
		t.remark("If the file has been through a JSON tool or an editor, that may have re-formatted or re-encoded the bytes that are hashed.")
	}
	if broken(audit.ViewDiffers) {
		t.remark("If the log is sound, onsale rebuild makes the views anew from it, and with --show ID those of one show.")
	}
	if cmd.SaveHeads != "" {
		t.remark("No heads were saved, since the audit failed.")
	}
}

func readAuditFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return content, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if content, err = read(file); err != nil {
		return content, fmt.Errorf("%s: %w", path, err)
	}
	return content, nil
}
