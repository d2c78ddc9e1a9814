package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"onsale/adapters/files/listfile"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

type codesCmd struct {
	Generate codesGenerateCmd `cmd:"" help:"Make codes for a presale, and write them to a file this once."`
	Add      codesAddCmd      `cmd:"" help:"Add the codes in a CSV, TSV, text or xlsx file."`
	List     codesListCmd     `cmd:"" help:"List a presale's batches of codes, with their uses."`
	Revoke   codesRevokeCmd   `cmd:"" help:"End the codes in a file, or a whole batch."`
}

// presaleArgs name a presale.
type presaleArgs struct {
	Show    string `arg:"" help:"The show's id."`
	Presale string `arg:"" help:"The presale's id."`
}

// subject is what the record of staff's actions names. It is never a mistyped argument, which may be a code.
func (a presaleArgs) subject() string {
	if show.CheckID(a.Show) != nil {
		return ""
	}
	return a.Show
}

// columnFlag belongs to commands that read a list from a file.
type columnFlag struct {
	Column string `help:"The file's column, by its heading or its number from 1. Default: worked out from the file." placeholder:"NAME" env:"-"`
}

func (f columnFlag) readList(t terminal, path string, parse func([]byte, string) (listfile.List, error)) ([]string, error) {
	list, err := listfile.ReadFile(path, f.Column, parse)
	for _, warning := range list.Warnings {
		t.remark("warning: %s", warning)
	}
	return list.Items, err
}

// batchFlags belong to commands that add a batch.
type batchFlags struct {
	Uses  int    `help:"How many fans may use each code." default:"1" env:"-"`
	Label string `help:"A name for the batch, in the list." placeholder:"TEXT" env:"-"`
	reasonFlag
	storeFlags
}

func presaleCodes(store *node.Store) commands.PresaleCodes {
	return commands.PresaleCodes{Sales: store.Sales(), Store: postgres.PresaleCodes{Pool: store.Pool}}
}

func (f batchFlags) add(ctx context.Context, t terminal, to presaleArgs, order commands.CodeOrder) error {
	order.Uses, order.Label = f.Uses, f.Label
	return f.write(ctx, func(store *node.Store) error {
		return f.record(ctx, store, "addCodes", to.subject(), func(domain.Meta) error {
			added, err := presaleCodes(store).Add(ctx, to.Show, to.Presale, order)
			if err != nil {
				return err
			}
			return t.printf("Added batch %d. Codes: %d, uses of each: %d. Repeated in the list: %d, known before: %d.\n",
				added.Batch.ID, added.Batch.Codes, added.Batch.Uses, added.Repeated, added.Known)
		})
	})
}

type codesGenerateCmd struct {
	presaleArgs
	Count  int    `arg:"" help:"How many, up to 1,000,000."`
	Output string `help:"A new CSV file for them, which only you can read." required:"" short:"o" placeholder:"FILE" env:"-"`
	batchFlags
}

// Run writes the file first, so that no code is ever live without it.
func (cmd codesGenerateCmd) Run(ctx context.Context, t terminal) error {
	if err := domain.CheckRange("the count", cmd.Count, 1, commands.MaxCodesInBatch); err != nil {
		return err
	}
	var seed [32]byte
	_, _ = rand.Read(seed[:]) // it never fails
	codes := commands.GenerateCodes(seed, cmd.Count)
	if err := writeNewFile(cmd.Output, "code\n"+strings.Join(codes, "\n")+"\n"); err != nil {
		return err
	}
	switch err := cmd.add(ctx, t, cmd.presaleArgs, commands.CodeOrder{Codes: codes, Generated: true}); {
	case err == nil:
		return t.printf("They are in %s, and cannot be shown again.\n", cmd.Output)
	case domain.CodeOf(err) != "" && domain.CodeOf(err) != domain.Unavailable:
		return errors.Join(err, os.Remove(cmd.Output))
	default:
		return fmt.Errorf("%w\nThe codes are in %s, and may not have been added; add that file with onsale codes add, which adds none twice", err, cmd.Output)
	}
}

func writeNewFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists, and may be the only copy of other codes; name a new file", path)
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

type codesAddCmd struct {
	presaleArgs
	File string `arg:"" help:"The file, or - for standard input."`
	columnFlag
	batchFlags
}

func (cmd codesAddCmd) Run(ctx context.Context, t terminal) error {
	codes, err := cmd.readList(t, cmd.File, listfile.Codes)
	if err != nil {
		return err
	}
	return cmd.add(ctx, t, cmd.presaleArgs, commands.CodeOrder{Codes: codes})
}

type codesListCmd struct {
	presaleArgs
	storeFlags
}

func (cmd codesListCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		batches, n, err := presaleCodes(store).Batches(ctx, cmd.Show, cmd.Presale, 0, commands.MaxCodeBatches)
		if err != nil {
			return err
		}
		rows := [][]string{{"BATCH", "CODES", "USES EACH", "USED", "CREATED", "REVOKED", "LABEL"}}
		for _, b := range batches {
			revoked := "-"
			if b.RevokedAt != nil {
				revoked = b.RevokedAt.Format(time.RFC3339)
			}
			rows = append(rows, []string{
				strconv.FormatInt(b.ID, 10), strconv.Itoa(b.Codes), strconv.Itoa(b.Uses), strconv.FormatInt(b.Used, 10), b.CreatedAt.Format(time.RFC3339), revoked, b.Label,
			})
		}
		t.remark("Fans who are in by a code: %d, by invitation: %d.", n.Unlocked, n.Invited)
		return t.table(rows)
	})
}

type codesRevokeCmd struct {
	presaleArgs
	File    string `arg:"" optional:"" help:"A file of codes, or - for standard input."`
	Batch   int64  `help:"In place of a file: a batch's number." placeholder:"N" env:"-"`
	LockOut bool   `help:"Also lock out the fans who used them, unless they are invited." env:"-"`
	columnFlag
	reasonFlag
	storeFlags
}

func (cmd codesRevokeCmd) Run(ctx context.Context, t terminal) (err error) {
	revocation := commands.Revocation{Batch: cmd.Batch, LockOut: cmd.LockOut}
	if cmd.File != "" {
		if revocation.Codes, err = cmd.readList(t, cmd.File, listfile.Codes); err != nil {
			return err
		}
	}
	return cmd.write(ctx, func(store *node.Store) error {
		return cmd.record(ctx, store, "revokeCodes", cmd.subject(), func(domain.Meta) error {
			revoked, err := presaleCodes(store).Revoke(ctx, cmd.Show, cmd.Presale, revocation)
			if err != nil {
				return err
			}
			return t.printf("Revoked. Codes: %d, fans locked out: %d.\n", revoked.Codes, revoked.LockedOut)
		})
	})
}
