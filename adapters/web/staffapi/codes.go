package staffapi

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/listfile"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
)

// maxListBytes has room for the most codes at their greatest length in ASCII, and for the largest file in base64.
const maxListBytes = 96 << 20

// pageSize is how many batches, invitations or bans one answer lists.
const pageSize = 1000

// codesAPI serves presales' codes. A code is only ever in a body, since proxies log paths and queries.
type codesAPI struct {
	codes commands.PresaleCodes
}

// PresaleInPath is the presale in a route's path.
type PresaleInPath struct {
	web.ShowPath
	PresaleID string `path:"presale" doc:"The presale's id."`
}

// Presale names it in the record of actions.
func (p PresaleInPath) Presale() string { return p.PresaleID }

// ListUpload is a list as somebody's spreadsheet has it.
type ListUpload struct {
	File   []byte `json:"file_base64,omitempty" doc:"In place of the list: a CSV, TSV, text or xlsx file that has it."`
	Column string `json:"column,omitempty" doc:"The file's column, by its heading or by its number from 1. Default: worked out from the file."`
}

// or returns the file's list if there is a file, and else the given one.
func (u ListUpload) or(given []string, read func(data []byte, column string) (listfile.List, error)) (listfile.List, error) {
	switch {
	case u.File == nil:
		return listfile.List{Items: given}, nil
	case len(given) > 0:
		return listfile.List{}, domain.Refuse(domain.Invalid, "give a list or file_base64, not both")
	}
	return read(u.File, u.Column)
}

// NewCodes asks for a batch of codes.
type NewCodes struct {
	Codes []string `json:"codes,omitempty" maxItems:"1000000" doc:"Case and padding do not matter."`
	ListUpload
	Generate int    `json:"generate,omitempty" doc:"In place of codes: how many to make, up to 1,000,000."`
	Uses     *int   `json:"uses,omitempty" doc:"How many fans may use each code. Default 1."`
	Label    string `json:"label,omitempty" doc:"For the list of batches."`
}

// CodeBatch is the codes that one request added.
type CodeBatch struct {
	ID        int64      `json:"id"`
	Label     string     `json:"label"`
	Generated bool       `json:"generated"`
	Uses      int        `json:"uses" doc:"How many fans may use each code."`
	Codes     int        `json:"codes"`
	Used      int64      `json:"used" doc:"Uses of all its codes so far."`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at,omitempty"`
}

// AddedCodes answers NewCodes.
type AddedCodes struct {
	Codes    []string  `json:"codes" doc:"As given, read or generated. Only digests are stored, so nothing can list them later."`
	Batch    CodeBatch `json:"batch"`
	Repeated int       `json:"repeated" doc:"Codes that the list has more than once. Each counts once."`
	Known    int       `json:"known" doc:"Codes that the presale had. They stay as they were."`
	Warnings []string  `json:"warnings,omitempty" doc:"What was skipped or assumed in the file."`
}

// CodeBatches is a page of a presale's batches, newest first.
type CodeBatches struct {
	Batches  []CodeBatch `json:"batches" doc:"Up to 1,000."`
	Codes    int64       `json:"codes" doc:"In all batches that are not revoked."`
	Unlocked int64       `json:"unlocked" doc:"Fans who are in by a code."`
	Invited  int64       `json:"invited"`
}

// CodeRevocation names codes to end, or a batch.
type CodeRevocation struct {
	Codes []string `json:"codes,omitempty" maxItems:"1000000"`
	ListUpload
	Batch   int64 `json:"batch,omitempty" doc:"In place of codes: a batch's id."`
	LockOut bool  `json:"lock_out,omitempty" doc:"Also lock out the fans who used them, unless they are invited."`
}

// RevokedCodes counts what a revocation found.
type RevokedCodes struct {
	Codes     int64 `json:"codes" doc:"Those that the presale has."`
	LockedOut int64 `json:"locked_out"`
}

// CodeQuestion asks about one code.
type CodeQuestion struct {
	Code string `json:"code"`
}

// CodeRecord is how one code stands.
type CodeRecord struct {
	Batch   CodeBatch `json:"batch"`
	Used    int       `json:"used"`
	Revoked bool      `json:"revoked"`
	FanIDs  []string  `json:"fan_ids" doc:"The first 100 fans who are in by it."`
}

type presaleInput[T any] struct {
	PresaleInPath
	Body T
}

type newCodesInput struct {
	PresaleInPath
	web.Idempotent
	Body NewCodes
}

type batchesInput struct {
	PresaleInPath
	Before int64 `query:"before" doc:"The last id of the page before."`
}

// takesList lets a route's body be a long list.
func takesList(op huma.Operation) huma.Operation {
	op.MaxBodyBytes, op.BodyReadTimeout, op.Middlewares = maxListBytes, time.Minute, web.LargeBodiesInTurn()
	return op
}

func (a *codesAPI) codeRoutes(s *web.Server) {
	const path = "/admin/events/{id}/presales/{presale}/codes"
	web.Route(s, "POST "+path, web.Staff(), takesList(huma.Operation{
		OperationID: "addCodes", Summary: "Add or generate a presale's codes", DefaultStatus: http.StatusCreated,
		Description: "All are added, or none. A retry with the same staff key gets the same generated codes, and adds no more.",
	}), a.add)

	web.Route(s, "GET "+path, allStaff, huma.Operation{OperationID: "listCodeBatches", Summary: "List a presale's batches of codes, with their uses"},
		func(ctx context.Context, _ web.Caller, in *batchesInput) (*web.Body[CodeBatches], error) {
			batches, n, err := a.codes.Batches(ctx, in.ShowID, in.PresaleID, in.Before, pageSize)
			page := CodeBatches{Batches: make([]CodeBatch, len(batches)), Codes: n.Codes, Unlocked: n.Unlocked, Invited: n.Invited}
			for i, batch := range batches {
				page.Batches[i] = CodeBatch(batch)
			}
			return web.Reply(page), err
		})

	web.Route(s, "POST "+path+"/revoke", web.Staff(), takesList(huma.Operation{
		OperationID: "revokeCodes", Summary: "Revoke codes, or a batch", Description: "Seats that fans hold or have bought stay theirs.",
	}), func(ctx context.Context, _ web.Caller, in *presaleInput[CodeRevocation]) (*web.Body[RevokedCodes], error) {
		list, err := in.Body.or(in.Body.Codes, listfile.Codes)
		if err != nil {
			return nil, err
		}
		revoked, err := a.codes.Revoke(ctx, in.ShowID, in.PresaleID, commands.Revocation{Codes: list.Items, Batch: in.Body.Batch, LockOut: in.Body.LockOut})
		return web.Reply(RevokedCodes(revoked)), err
	})

	web.Route(s, "POST "+path+"/lookup", web.Staff(domain.Support), huma.Operation{OperationID: "lookUpCode", Summary: "See how one code stands"},
		func(ctx context.Context, _ web.Caller, in *presaleInput[CodeQuestion]) (*web.Body[CodeRecord], error) {
			found, err := a.codes.Find(ctx, in.ShowID, in.PresaleID, in.Body.Code)
			record := CodeRecord{Batch: CodeBatch(found.Batch), Used: found.Used, Revoked: found.Revoked, FanIDs: []string{}}
			for _, id := range found.Fans {
				record.FanIDs = append(record.FanIDs, id.String())
			}
			return web.Reply(record), err
		})
}

func (a *codesAPI) add(ctx context.Context, c web.Caller, in *newCodesInput) (*web.Body[AddedCodes], error) {
	list, err := in.Body.or(in.Body.Codes, listfile.Codes)
	if err != nil {
		return nil, err
	}
	added, err := a.codes.Add(ctx, in.ShowID, in.PresaleID, commands.CodeOrder{
		Codes: list.Items, Generate: in.Body.Generate, Uses: *cmp.Or(in.Body.Uses, new(1)), Label: in.Body.Label, Key: in.Key, Secret: web.Bearer(c.Request),
	})
	return web.Reply(AddedCodes{Codes: added.Codes, Batch: CodeBatch(added.Batch), Repeated: added.Repeated, Known: added.Known, Warnings: list.Warnings}), err
}
