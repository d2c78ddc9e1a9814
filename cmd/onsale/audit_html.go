package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"onsale/adapters/files/export"
	"onsale/projections/audit"
)

// inputFile is a file that the audit reads.
type inputFile struct{ role, path string }

func (cmd auditCmd) inputFiles() (files []inputFile) {
	add := func(role string, paths ...string) {
		for _, path := range paths {
			if path != "" {
				files = append(files, inputFile{role, path})
			}
		}
	}
	add("The log", cmd.File)
	add("Saved heads", cmd.Heads)
	add("The log's public keys", cmd.LogKey)
	add("Proof", cmd.Proof...)
	add("Processor's report", cmd.Ledger...)
	return files
}

// checkHTMLPath keeps the report from replacing the evidence.
func (cmd auditCmd) checkHTMLPath() error {
	target, err := os.Stat(cmd.HTML)
	for _, file := range cmd.inputFiles() {
		if info, _ := os.Stat(file.path); err == nil && info != nil && os.SameFile(info, target) {
			return fmt.Errorf("--html %s would replace a file that the audit reads; choose another name", cmd.HTML)
		}
	}
	return nil
}

// writeHTML gives no address of a database, since the page is handed on.
func (cmd auditCmd) writeHTML(report audit.Report, opts audit.Options) error {
	made := audit.Provenance{Program: "onsale " + version, At: time.Now(), ShowID: cmd.Show}
	if cmd.File == "" {
		made.Inputs = append(made.Inputs, audit.Input{Role: "The log", Name: "The installation's own store, with its views"})
	}
	if cmd.State != "" { // it has no digest, since the audit changes it
		made.Inputs = append(made.Inputs, audit.Input{Role: "The state of earlier audits", Name: filepath.Base(cmd.State)})
	}
	for _, ledger := range opts.Ledgers {
		made.Inputs = append(made.Inputs, audit.Input{Role: "Processor's ledger", Name: "The account at " + ledger.Name() + ", read with its key"})
	}
	for _, file := range cmd.inputFiles() {
		digest, err := fileDigest(file.path)
		if err != nil {
			return err
		}
		made.Inputs = append(made.Inputs, audit.Input{Role: file.role, Name: filepath.Base(file.path), SHA256: digest})
	}
	return export.ToFile(cmd.HTML, func(w io.Writer) error { return report.WriteHTML(w, made) })
}

// fileDigest returns "" for a pipe, which cannot be read twice.
func fileDigest(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", err
	}
	return readAuditFile(path, func(file io.Reader) (string, error) {
		sum := sha256.New()
		_, err := io.Copy(sum, file)
		return hex.EncodeToString(sum.Sum(nil)), err
	})
}
