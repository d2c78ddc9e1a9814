package proofs

import (
	"context"
	"strings"
	"time"

	"onsale/commands"
	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

// Prover gives out the proofs of one node. It signs on its caller's goroutine, so a writer never does.
type Prover struct {
	Notary *Notary
	Live   *projections.Live
	Sales  *commands.Sales
	// VerifierKeys are all that the installation has ever had, the one that signs first.
	VerifierKeys []string
}

// A node's copy of a line may lack a join for as long as the feed takes to bring another node's events.
const (
	coverTries = 100
	coverPause = 20 * time.Millisecond
)

var errNotCovered = domain.Refuse(domain.Unavailable, "you have your place, but this server cannot sign for it yet; try again in a moment")

// OfPlace returns a checkpoint of a phase's line that covers this number, with no query.
func (p *Prover) OfPlace(ctx context.Context, phaseID string, number int) (string, error) {
	for range coverTries {
		c, err := p.Live.LineCheckpoint(ctx, phaseID)
		if err != nil {
			return "", err
		}
		if c.Version > 0 && c.Line.Joined >= number {
			return p.Notary.shared(ctx, &c)
		}
		if err := wait.For(ctx, coverPause); err != nil {
			return "", err
		}
	}
	return "", errNotCovered
}

// OfOrder returns a checkpoint that covers an order which this node's writer has just given out. It is
// empty for an order that never had tickets, so a hold costs no signature.
func (p *Prover) OfOrder(ctx context.Context, o *show.Order) (string, error) {
	if len(o.Tickets) == 0 {
		return "", nil
	}
	head, err := p.Sales.ConfirmedHead(ctx, show.Of(o.ID))
	if err != nil {
		return "", err
	}
	return p.Notary.shared(ctx, &readmodels.Checkpoint{Stream: domain.ShowStreams.Stream(show.Of(o.ID)), Head: head})
}

// OfShow returns the latest checkpoints of a show's streams, with an empty line between two of them.
func (p *Prover) OfShow(ctx context.Context, showID string) (string, error) {
	all, err := p.Live.Checkpoints(ctx, showID)
	if err != nil {
		return "", err
	}
	return joined(all, func(c readmodels.Checkpoint) (string, error) { return p.Notary.shared(ctx, &c) })
}

// KeysText returns the verifier keys, one a line.
func (p *Prover) KeysText() string { return strings.Join(p.VerifierKeys, "\n") + "\n" }
