package node

import "context"

func (w *wiring) clockAndKeys(ctx context.Context) (err error) {
	if w.keys, err = w.SigningKeys(ctx); err != nil {
		return err
	}
	w.Signer = w.keys.Signer(w.Clock.Now)
	w.loops = append(w.loops, w.Clock.Run, func(ctx context.Context) { w.heartbeat.Run(ctx, w.afterOutage) })
	return nil
}

// afterOutage moves the deadlines now, and not only when the first of them comes.
func (n *Node) afterOutage() {
	n.Sales.Writers.Nudge()
	n.Rooms.Lines.Nudge()
}
