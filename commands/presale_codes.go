package commands

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/show"
)

// Limits of a presale's codes.
const (
	MaxCodesInBatch = 1_000_000
	MaxPresaleCodes = 5_000_000 // in batches that are not revoked
	MaxCodeBatches  = 100_000
	MaxCodeUses     = 10_000_000
	MaxCodeLength   = 64
	maxLabelLength  = 200
)

// CodeBatch is the codes that one request added.
type CodeBatch struct {
	ID        int64
	Label     string
	Generated bool
	Uses      int // for each code
	Codes     int
	Used      int64
	CreatedAt time.Time
	RevokedAt *time.Time
}

// NewBatch is a batch to store.
type NewBatch struct {
	CodeBatch
	// Request and Content are digests of the request's key, and of what it asks for.
	Request, Content []byte
	Digests          []CodeDigest // sorted, each once
}

// PresaleCounts says how many fans may enter a presale, and how many codes it has.
type PresaleCounts struct {
	Codes, Unlocked, Invited int64
}

// CodeRecord is how one code stands.
type CodeRecord struct {
	Batch   CodeBatch
	Used    int
	Revoked bool
	Fans    []uuid.UUID // the first 100 who are in by it
}

// Revocation names codes to end, or a whole batch.
type Revocation struct {
	Codes []string
	Batch int64
	// LockOut also locks the presale again for the fans who are in by those codes alone. The codes get those uses back.
	LockOut bool
}

// Revoked counts what a revocation found.
type Revoked struct {
	Codes, LockedOut int64
}

// CodeStore keeps presales' codes as digests. A presale goes by its show.PhaseID.
type CodeStore interface {
	// Key returns the key of a presale's digests, and makes it the first time.
	Key(ctx context.Context, phaseID string) ([]byte, error)
	// Add stores all of a batch or none. It leaves out codes that the presale has, unless their batch
	// is revoked. A request that it has seen gets that request's batch.
	Add(ctx context.Context, phaseID string, b NewBatch) (CodeBatch, error)
	// Revoke ends some codes, and every code of a batch unless that is 0.
	Revoke(ctx context.Context, phaseID string, codes []CodeDigest, batch int64, lockOut bool) (Revoked, error)
	// Batches returns up to limit batches, newest first, before one unless that is 0.
	Batches(ctx context.Context, phaseID string, before int64, limit int) ([]CodeBatch, PresaleCounts, error)
	Find(ctx context.Context, phaseID string, code CodeDigest) (record CodeRecord, ok bool, err error)
}

// PresaleCodes is what staff do with a presale's codes. No error of its own repeats a code.
type PresaleCodes struct {
	Sales *Sales
	Store CodeStore
}

// CodeOrder asks for a batch, of given codes or of generated ones.
type CodeOrder struct {
	Codes    []string
	Generate int
	Uses     int
	Label    string
	// Generated says that the given codes came from GenerateCodes.
	Generated bool
	// A request with the same Key and Secret is a retry, and gets the same batch and the same generated
	// codes. Secret is stored nowhere, so nothing in the database can make those codes again.
	Key, Secret string
}

// AddedCodes answers a CodeOrder.
type AddedCodes struct {
	Batch CodeBatch
	Codes []string
	// Repeated counts codes that the list has more than once, and Known those that the presale had.
	Repeated, Known int
}

// Check refuses an order for what can be seen without the store.
func (o CodeOrder) Check() error {
	if (len(o.Codes) == 0) == (o.Generate == 0) {
		return domain.Refuse(domain.Invalid, "give either codes or how many to generate")
	}
	return cmp.Or(
		domain.CheckRange("the number of codes", len(o.Codes)+o.Generate, 1, MaxCodesInBatch),
		domain.CheckRange("uses", o.Uses, 1, MaxCodeUses),
		domain.CheckText("label", o.Label, maxLabelLength),
	)
}

// CheckCode refuses what cannot be a code. The refusal does not repeat it.
func CheckCode(typed string) error {
	switch code := domain.FoldCode(typed); {
	case code == "":
		return domain.Refuse(domain.Invalid, "a code is empty")
	case domain.CheckText("", typed, len(typed)) != nil, slices.ContainsFunc([]byte(code), func(b byte) bool { return b < ' ' }):
		return domain.Refuse(domain.Invalid, "a code holds a line break, a tab or a control character, or is not UTF-8")
	case domain.CheckText("", code, MaxCodeLength) != nil:
		return domain.Refuse(domain.Invalid, "a code is longer than %d characters", MaxCodeLength)
	}
	return nil
}

// Add stores a batch. When it returns, every node takes the codes.
func (c PresaleCodes) Add(ctx context.Context, showID, presaleID string, o CodeOrder) (added AddedCodes, err error) {
	if err := o.Check(); err != nil {
		return added, err
	}
	phaseID, err := c.Sales.presalePhase(ctx, showID, show.FindPresale{ID: presaleID, NotClosed: true})
	if err != nil {
		return added, err
	}
	key, err := c.Store.Key(ctx, phaseID)
	if err != nil {
		return added, err
	}
	if o.Key == "" {
		o.Key = rand.Text()
	}
	derive := func(purpose string) []byte {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(purpose + "\x00" + o.Secret + "\x00" + o.Key))
		return mac.Sum(nil)
	}
	if added.Codes = o.Codes; o.Generate > 0 {
		added.Codes = GenerateCodes([32]byte(derive("seed")), o.Generate)
	}
	batch := NewBatch{CodeBatch: CodeBatch{Label: o.Label, Generated: o.Generated || o.Generate > 0, Uses: o.Uses}, Request: derive("request")}
	if batch.Digests, err = digestAll(key, added.Codes); err != nil {
		return added, err
	}
	content := sha256.New()
	_ = binary.Write(content, binary.BigEndian, batch.Digests)                      // a hash takes any bytes
	batch.Content = content.Sum(binary.BigEndian.AppendUint64(nil, uint64(o.Uses))) //nolint:gosec // it is positive

	if added.Batch, err = c.Store.Add(ctx, phaseID, batch); err != nil {
		return added, err
	}
	added.Repeated, added.Known = len(added.Codes)-len(batch.Digests), len(batch.Digests)-added.Batch.Codes
	return added, wait.For(ctx, unlocksLease)
}

// digestAll returns the digests in order, each once.
func digestAll(key []byte, codes []string) ([]CodeDigest, error) {
	digests, d := make([]CodeDigest, len(codes)), newDigester(key)
	for i, code := range codes {
		if err := CheckCode(code); err != nil {
			return nil, domain.Refuse(domain.Invalid, "codes[%d]: %v", i, err)
		}
		digests[i] = d.of(canonicalCode(code))
	}
	slices.Sort(digests)
	return slices.Compact(digests), nil
}

// Revoke ends codes. Seats that fans hold or have bought stay theirs.
func (c PresaleCodes) Revoke(ctx context.Context, showID, presaleID string, r Revocation) (Revoked, error) {
	if (len(r.Codes) == 0) == (r.Batch == 0) {
		return Revoked{}, domain.Refuse(domain.Invalid, "give either codes or a batch")
	}
	phaseID, key, err := c.keyOf(ctx, showID, presaleID)
	if err != nil {
		return Revoked{}, err
	}
	digests, err := digestAll(key, r.Codes)
	if err != nil {
		return Revoked{}, err
	}
	revoked, err := c.Store.Revoke(ctx, phaseID, digests, r.Batch, r.LockOut)
	switch {
	case err != nil:
		return revoked, err
	case revoked.Codes == 0 && r.Batch == 0:
		return revoked, domain.Refuse(UnknownCode, "this presale has none of these codes")
	}
	return revoked, wait.For(ctx, unlocksLease)
}

// Batches lists a presale's batches, newest first.
func (c PresaleCodes) Batches(ctx context.Context, showID, presaleID string, before int64, limit int) ([]CodeBatch, PresaleCounts, error) {
	phaseID, err := c.Sales.presalePhase(ctx, showID, show.FindPresale{ID: presaleID})
	if err != nil {
		return nil, PresaleCounts{}, err
	}
	return c.Store.Batches(ctx, phaseID, before, limit)
}

// Find looks one code up, revoked or not.
func (c PresaleCodes) Find(ctx context.Context, showID, presaleID, typed string) (CodeRecord, error) {
	phaseID, key, err := c.keyOf(ctx, showID, presaleID)
	if err != nil {
		return CodeRecord{}, err
	}
	record, ok, err := c.Store.Find(ctx, phaseID, newDigester(key).of(canonicalCode(typed)))
	if err == nil && !ok {
		err = errUnknownCode
	}
	return record, err
}

func (c PresaleCodes) keyOf(ctx context.Context, showID, presaleID string) (phaseID string, key []byte, err error) {
	if phaseID, err = c.Sales.presalePhase(ctx, showID, show.FindPresale{ID: presaleID}); err == nil {
		key, err = c.Store.Key(ctx, phaseID)
	}
	return phaseID, key, err
}

// presalePhase returns the PhaseID of a presale that the log has now.
func (s *Sales) presalePhase(ctx context.Context, showID string, find show.FindPresale) (string, error) {
	_, err := Operate(ctx, s, bySystem, showID, find)
	return show.PhaseID(showID, find.ID), err
}
