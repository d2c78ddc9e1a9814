package node

import (
	"context"
	"errors"
	"fmt"

	"onsale/adapters/drand"
	"onsale/adapters/postgres"
	"onsale/adapters/proofs"
	"onsale/commands"
	"onsale/projections"
)

// Notary signs with the log's key, which it makes the first time. It also returns every public key that the
// log has had, the notary's first. They are stored before anything is signed, so none can be lost.
func (s *Store) Notary(ctx context.Context) (notary *proofs.Notary, verifierKeys []string, err error) {
	private, err := postgres.SigningKeys(ctx, s.Pool, proofs.LogKeys)
	if err != nil {
		return nil, nil, err
	}
	for _, key := range private {
		verifierKeys = append(verifierKeys, proofs.VerifierKey(key))
	}
	public := postgres.LogKeys{Pool: s.Pool}
	if err := public.Keep(ctx, verifierKeys); err != nil {
		return nil, nil, err
	}
	if verifierKeys, err = public.All(ctx, verifierKeys[0]); err != nil {
		return nil, nil, err
	}
	notary, err = proofs.NewNotary(private[0])
	return notary, verifierKeys, err
}

// SignedHeads returns a signed checkpoint of each stream of a show, or of all shows. It changes no data.
func (s *Store) SignedHeads(ctx context.Context, showID string) (string, error) {
	private, err := postgres.StoredSigningKeys(ctx, s.Pool, proofs.LogKeys)
	if err != nil {
		return "", fmt.Errorf("checkpoints need the log's key, which this login cannot read; export with --url instead: %w", err)
	}
	if len(private) == 0 {
		return "", errors.New("the log has no key yet; the first server that starts makes one")
	}
	notary, err := proofs.NewNotary(private[0])
	if err != nil {
		return "", err
	}
	heads, err := s.Exports().Checkpoints(ctx, showID)
	if err != nil {
		return "", err
	}
	return notary.SignAll(heads)
}

func newProver(ctx context.Context, s *Store, memory *projections.Live, sales *commands.Sales) (*proofs.Prover, error) {
	notary, verifierKeys, err := s.Notary(ctx)
	return &proofs.Prover{Notary: notary, Live: memory, Sales: sales, VerifierKeys: verifierKeys}, err
}

// newBeacon returns nil for a node that has none.
func newBeacon(address string) (commands.Beacon, error) {
	if address == "" {
		return nil, nil
	}
	return drand.NewRelay(address)
}
