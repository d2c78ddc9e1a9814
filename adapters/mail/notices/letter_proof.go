package notices

import (
	"context"
	"slices"

	"onsale/adapters/mail"
)

// proofBlocks returns the checkpoint that covers a letter's order, if the letter has tickets.
func (n *Notices) proofBlocks(ctx context.Context, l *letter) ([]mail.Block, error) {
	if n.Proof == nil || !slices.ContainsFunc(l.seats, func(s mail.Seat) bool { return s.Code != "" }) {
		return nil, nil
	}
	proof, err := n.Proof(ctx, &l.order)
	return []mail.Block{mail.Note(l.T("mail_proof.text")), mail.Verbatim(proof)}, err
}
