// Package proofs signs checkpoints of the log, and chooses the one that a fan gets as their proof.
// A checkpoint is a signed note, as docs/proof.md specifies it.
package proofs

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"fmt"
	"strings"

	"github.com/maypok86/otter/v2"
	"golang.org/x/mod/sumdb/note"

	"onsale/domain"
	"onsale/readmodels"
)

// LogKeys is the purpose of the stored keys that sign checkpoints.
const LogKeys = "log"

// keyName is the same for every key. A signature names its key by a hash.
const keyName = "onsale"

// remembered is how many signed checkpoints a node keeps, at under 1 KiB each.
const remembered = 1024

// VerifierKey returns the public half of a stored key, as text.
func VerifierKey(stored []byte) string {
	public, _ := ed25519.NewKeyFromSeed(stored).Public().(ed25519.PublicKey)
	text, _ := note.NewEd25519VerifierKey(keyName, public) // it refuses only a key of another length
	return text
}

// Notary signs checkpoints with one key.
type Notary struct {
	signer note.Signer
	signed *otter.Cache[domain.Hash, string]
}

// NewNotary takes a stored key of 32 bytes.
func NewNotary(stored []byte) (*Notary, error) {
	private, _, err := note.GenerateKey(bytes.NewReader(stored), keyName)
	if err != nil {
		return nil, fmt.Errorf("read the log's key: %w", err)
	}
	signer, err := note.NewSigner(private)
	if err != nil {
		return nil, fmt.Errorf("read the log's key: %w", err)
	}
	return &Notary{signer: signer, signed: otter.Must(&otter.Options[domain.Hash, string]{MaximumSize: remembered})}, nil
}

// SignAll signs each checkpoint anew, and puts an empty line between two of them.
func (n *Notary) SignAll(all []readmodels.Checkpoint) (string, error) { return joined(all, n.sign) }

func joined(all []readmodels.Checkpoint, sign func(readmodels.Checkpoint) (string, error)) (_ string, err error) {
	signed := make([]string, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		signed[i], err = sign(all[i])
	}
	return strings.Join(signed, "\n"), err
}

func (n *Notary) sign(c readmodels.Checkpoint) (string, error) {
	signed, err := note.Sign(&note.Note{Text: c.Text()}, n.signer)
	return string(signed), err
}

// shared signs a head once for all who ask. Its hash settles everything else that the checkpoint says.
func (n *Notary) shared(ctx context.Context, c *readmodels.Checkpoint) (string, error) {
	if signed, ok := n.signed.GetIfPresent(c.Hash); ok {
		return signed, nil
	}
	wanted := *c // so that only a miss allocates
	return n.signed.Get(ctx, c.Hash, otter.LoaderFunc[domain.Hash, string](func(context.Context, domain.Hash) (string, error) { return n.sign(wanted) }))
}
