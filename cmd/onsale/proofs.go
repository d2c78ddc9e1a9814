package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"onsale/adapters/files/export"
	"onsale/adapters/postgres"
	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
	"onsale/projections/audit"
)

// proofFlags give the audit proofs to hold the log to.
type proofFlags struct {
	Proof  proofFiles `help:"Fail unless the log has the signed checkpoints in these files: fans' proofs, or an export's checkpoints." placeholder:"FILE..." env:"-" group:"Proofs"`
	LogKey string     `help:"The keys from GET /log-key. Default: those in the database." placeholder:"FILE" group:"Proofs"`
}

// proofFiles takes several files after one flag, as a shell's pattern gives them.
type proofFiles []string

// Decode stops at a word that is neither a file nor looks like a path, since that is the show's id.
func (files *proofFiles) Decode(ctx *kong.DecodeContext) error {
	isFile := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && !info.IsDir() || strings.ContainsAny(path, `./\`)
	}
	for more := true; more; more = ctx.Scan.Peek().IsValue() && isFile(ctx.Scan.Peek().String()) {
		var path string
		if err := ctx.Scan.PopValueInto("file", &path); err != nil {
			return err
		}
		*files = append(*files, path)
	}
	return nil
}

// readProofs adds the proofs and the keys to an audit. Without a database, the keys must be given.
func (f proofFlags) readProofs(t terminal, opts *audit.Options, hasDatabase bool) (err error) {
	switch {
	case f.LogKey != "":
		if opts.LogKeys, err = readAuditFile(f.LogKey, audit.ReadLogKeys); err != nil {
			return err
		}
	case len(f.Proof) > 0 && !hasDatabase:
		return errors.New("--proof needs --log-key, a file with what the server's /log-key gives")
	}
	var without []error
	for _, path := range f.Proof {
		switch proof, err := readAuditFile(path, audit.ReadProof); {
		case errors.Is(err, audit.ErrNoProof): // as most of a folder of mail has none
			without = append(without, err)
			t.remark("%s holds no proof, and is left out.", path)
		case err != nil:
			return err
		default:
			proof.Name = path
			opts.Proofs = append(opts.Proofs, proof)
		}
	}
	if len(opts.Proofs) == 0 && without != nil {
		return without[0]
	}
	return nil
}

// useStoredKeys gives an audit that has proofs but no keys those of the database.
func useStoredKeys(ctx context.Context, store *node.Store, opts *audit.Options) error {
	if len(opts.Proofs) == 0 || opts.LogKeys != nil {
		return nil
	}
	keys, err := postgres.LogKeys{Pool: store.Pool}.All(ctx, "")
	if err == nil {
		opts.LogKeys, err = audit.ReadLogKeys(strings.NewReader(strings.Join(keys, "\n")))
	}
	if err != nil {
		return fmt.Errorf("give --log-key, since the table log_keys cannot be used: %w", err)
	}
	return nil
}

// withCheckpoints runs an export, and writes its checkpoints beside it if they are asked for. They are
// signed first, so that the export contains them also during a sale.
func (cmd exportCmd) withCheckpoints(ctx context.Context, t terminal, run func() error) error {
	switch {
	case cmd.Checkpoints == "":
		return run()
	case cmd.Kind != export.Events:
		return errors.New("--checkpoints goes only with an export of events")
	case filepath.Clean(cmd.Checkpoints) == filepath.Clean(cmd.Output):
		return errors.New("--checkpoints needs a file of its own")
	}
	var signed string
	err := cmd.either(ctx,
		func(store *node.Store) (err error) { signed, err = store.SignedHeads(ctx, cmd.Show); return err },
		func(server *client.Client) (err error) { signed, err = server.Checkpoints(ctx, cmd.Show); return err })
	if err != nil {
		return err
	}
	err = export.ToFile(cmd.Checkpoints, func(w io.Writer) error {
		if _, err := io.WriteString(w, signed); err != nil {
			return err
		}
		return run() // inside, so that a failed export leaves an older pair of files as it was
	})
	if err == nil {
		t.remark("Wrote the checkpoints to %s.", cmd.Checkpoints)
	}
	return err
}
