package node

import (
	"context"

	"onsale/adapters/files/export"
	"onsale/adapters/messaging/nats"
)

// BrokerConfig says where events are published.
type BrokerConfig struct {
	NATSURL string // empty for nowhere
}

// Exports returns the source of exports.
func (s *Store) Exports() export.Store {
	return export.Store{Log: s.Log, Views: s.Views, CatchUp: s.Runner().CatchUp}
}

func (w *wiring) analytics(context.Context) error {
	if w.config.Broker.NATSURL == "" {
		return nil
	}
	publisher, err := nats.NewPublisher(w.config.Broker.NATSURL)
	if err != nil {
		return err
	}
	w.onClose(publisher.Close)
	w.loops, w.reactions = append(w.loops, publisher.Prepare), append(w.reactions, publisher.Reaction())
	return nil
}
