package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"onsale/adapters/files/export"
	"onsale/projections/audit"
)

// stateFlags let an audit go on from its last run.
type stateFlags struct {
	State  string `help:"Read only the shows that have changed since the audits noted in this file, and note this one. The first run makes the file." placeholder:"FILE" group:"Going on"`
	Reread bool   `help:"With --state: read every show, changed or not." group:"Going on"`
}

// saveStateEvery bounds the work that a crash or kill -9 makes the next run repeat.
const saveStateEvery = 30 * time.Second

// useState reads the state into an audit's options. It makes a new file at once, so that a path
// that cannot be written shows before the audit and not after it.
func (cmd auditCmd) useState(opts *audit.Options) (err error) {
	if cmd.State == "" {
		if cmd.Reread {
			return errors.New("--reread goes only with --state; without that, every show is read")
		}
		return nil
	}
	for flag, path := range map[string]string{"--html": cmd.HTML, "--save-heads": cmd.SaveHeads} {
		if filepath.Clean(path) == filepath.Clean(cmd.State) {
			return fmt.Errorf("--state and %s need a file each", flag)
		}
	}
	state, err := readAuditFile(cmd.State, audit.ReadState)
	if errors.Is(err, fs.ErrNotExist) {
		state = &audit.State{}
		err = cmd.saveState(state)
	}
	saved := time.Now()
	opts.State, opts.Reread, opts.Release = state, cmd.Reread, version
	opts.AfterShow = func() error {
		if time.Since(saved) < saveStateEvery {
			return nil
		}
		defer func() { saved = time.Now() }()
		return cmd.saveState(state)
	}
	return err
}

// saveState does nothing in an audit without one.
func (f stateFlags) saveState(state *audit.State) error {
	if state == nil {
		return nil
	}
	if err := export.ToFile(f.State, state.Write); err != nil {
		return fmt.Errorf("save the state: %w", err)
	}
	return nil
}
